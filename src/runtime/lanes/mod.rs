//! Vectors of 32-bit lanes that can be filled from scattered places.
//!
//! `fearless_simd` has no gather. It also passes over AVX-512 unless the processor reports XSAVES, which some
//! virtual machines hide.

mod instruction_set;
mod level;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use instruction_set::{InstructionSet, Lanes, MAX_LANES, Stored};
pub use level::Level;
pub(crate) use level::with_instructions;
pub use portable::SCALAR;

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::{at_every_level, seeded};

    fn check<S: InstructionSet>(simd: S, a: [u32; MAX_LANES], b: [u32; MAX_LANES]) {
        let agree = |found: Lanes<S>, count: usize, expected: &dyn Fn(usize) -> u32| {
            let mut lanes = [0; MAX_LANES];
            simd.store(found, &mut lanes);
            assert_eq!(lanes[..count], (0..count).map(expected).collect::<Vec<_>>());
        };
        let (first, second, all) = (simd.load(&a), simd.load(&b), S::LANES);
        agree(simd.count_ones(first), all, &|i| a[i].count_ones());
        agree(first << (second & 63), all, &|i| a[i].unbounded_shl(b[i] & 63));
        agree(simd.pick(&a, second & (all as u32 - 1)), all, &|i| a[b[i] as usize % all]);
        let wide: [u32; 32] = from_fn(|i| [a, b][i % 2][i / 2]);
        agree(simd.pick_wide(&wide, second), all, &|i| wide[b[i] as usize % 32]);

        let bytes: [u8; 32] = from_fn(|i| a[i / 2].to_le_bytes()[i % 2]);
        agree(simd.pick_byte(&bytes, second & 31), all, &|i| bytes[b[i] as usize % 32].into());
        let word_at = |offset: u32| u32::from_le_bytes(from_fn(|i| bytes[offset.min(28) as usize + i]));
        agree(simd.gather(&bytes, second & 31), all, &|i| word_at(b[i] & 31));
        agree(simd.gather(&bytes, second), all, &|i| word_at(b[i]));

        let less = simd.less(first >> 1, second >> 1);
        let chosen: Vec<usize> = (0..all).filter(|&i| a[i] >> 1 < b[i] >> 1).collect();
        agree(simd.select(less, first, second), all, &|i| if chosen.contains(&i) { a[i] } else { b[i] });
        agree(simd.places_of(simd.bits(less)), chosen.len(), &|i| chosen[i] as u32);
    }

    at_every_level!(each_lane_gets_what_plain_arithmetic_gives);
    fn each_lane_gets_what_plain_arithmetic_gives(level: Level) {
        proptest!(seeded(500), |(a: [u32; MAX_LANES], b: [u32; MAX_LANES])| {
            with_instructions!(level, |simd| check(simd, a, b));
        });
    }
}

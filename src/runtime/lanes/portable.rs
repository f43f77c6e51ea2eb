//! [`InstructionSet`] in plain loops over arrays, which the compiler vectorizes as far as the processor allows.

use super::instruction_set::PLACES;
use super::{InstructionSet, Lanes, MAX_LANES};

#[derive(Clone, Copy, Debug)]
pub struct Portable<const LANES: usize = 8>;

/// One lane, which turns vector code into scalar code. Its `pick` takes any place below [`MAX_LANES`].
pub const SCALAR: Portable<1> = Portable;

impl<const LANES: usize> Portable<LANES> {
    #[inline(always)]
    fn lanes(self, value: impl Fn(usize) -> u32) -> Lanes<Self> {
        let mut lanes = [0; LANES];
        for (lane, slot) in lanes.iter_mut().enumerate() {
            *slot = value(lane);
        }
        Lanes(lanes, self)
    }
}

/// Keeps each kernel a function of its own. The compiler takes far longer over one function that holds them all.
#[inline(never)]
fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}

macro_rules! lane_by_lane {
    ($($method:ident = $operation:expr),*) => {$(
        #[inline(always)]
        fn $method(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self> {
            self.lanes(|lane| $operation(a.0[lane], b.0[lane]))
        }
    )*};
}

impl<const LANES: usize> InstructionSet for Portable<LANES> {
    type Raw = [u32; LANES];
    type Mask = [u32; LANES];
    const LANES: usize = LANES;

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        // Baseline x86-64 lacks POPCNT. Only scalar code gets a second copy with it, because a second copy of the
        // vector kernels takes a fifth of the time to compile the crate, and few processors would run it.
        #[cfg(target_arch = "x86_64")]
        if const { LANES == 1 }
            && let Some(simd) = crate::runtime::simd_level().as_sse4_2()
        {
            return fearless_simd::Simd::vectorize(simd, work);
        }
        out_of_line(work)
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Lanes<Self> {
        Lanes([value; LANES], self)
    }

    #[inline(always)]
    fn load(self, values: &[u32]) -> Lanes<Self> {
        Lanes(*values.first_chunk().expect("a whole vector"), self)
    }

    #[inline(always)]
    fn store(self, values: Lanes<Self>, out: &mut [u32]) {
        out[..LANES].copy_from_slice(&values.0);
    }

    #[inline(always)]
    fn gather(self, bytes: &[u8], offsets: Lanes<Self>) -> Lanes<Self> {
        let last = bytes.len().checked_sub(4).expect("four bytes");
        self.lanes(|lane| {
            let offset = last.min(offsets.0[lane] as usize);
            u32::from_le_bytes(*bytes[offset..].first_chunk().expect("four bytes"))
        })
    }

    #[inline(always)]
    fn permute(self, values: Lanes<Self>, places: Lanes<Self>) -> Lanes<Self> {
        self.lanes(|lane| values.0[places.0[lane] as usize % LANES])
    }

    #[inline(always)]
    fn pick(self, values: &[u32], places: Lanes<Self>) -> Lanes<Self> {
        let values = &values[..if LANES == 1 { MAX_LANES } else { LANES }];
        self.lanes(|lane| values[places.0[lane] as usize % values.len()])
    }

    #[inline(always)]
    fn pick_byte(self, table: &[u8; 32], places: Lanes<Self>) -> Lanes<Self> {
        self.lanes(|lane| table[places.0[lane] as usize % 32].into())
    }

    #[inline(always)]
    fn places_of(self, bits: u32) -> Lanes<Self> {
        self.lanes(|lane| PLACES[bits as usize % 256] >> (4 * lane) & 7)
    }

    #[inline(always)]
    fn count_ones(self, a: Lanes<Self>) -> Lanes<Self> {
        self.lanes(|lane| a.0[lane].count_ones())
    }

    lane_by_lane! {
        add = u32::wrapping_add, sub = u32::wrapping_sub, mul = u32::wrapping_mul,
        bitand = std::ops::BitAnd::bitand, bitor = std::ops::BitOr::bitor, bitxor = std::ops::BitXor::bitxor,
        shl = u32::unbounded_shl, shr = u32::unbounded_shr, min = u32::min, max = u32::max
    }

    #[inline(always)]
    fn less(self, a: Lanes<Self>, b: Lanes<Self>) -> Self::Mask {
        self.lanes(|lane| u32::from(a.0[lane].cast_signed() < b.0[lane].cast_signed()).wrapping_neg()).0
    }

    #[inline(always)]
    fn select(self, mask: Self::Mask, if_set: Lanes<Self>, if_clear: Lanes<Self>) -> Lanes<Self> {
        self.lanes(|lane| if_set.0[lane] & mask[lane] | if_clear.0[lane] & !mask[lane])
    }

    #[inline(always)]
    fn bits(self, mask: Self::Mask) -> u32 {
        self.lanes(|lane| mask[lane] & 1 << lane).0.iter().fold(0, |bits, bit| bits | bit)
    }
}

impl Lanes<Portable<1>> {
    /// The value of the one lane.
    #[inline(always)]
    pub fn value(self) -> u32 {
        self.0[0]
    }
}

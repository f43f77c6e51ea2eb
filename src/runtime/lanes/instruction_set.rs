//! The vector operations that an instruction set must provide, and the vector type built on them.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

pub const MAX_LANES: usize = 16;

/// By a byte, the places of its set bits, four bits each.
pub(super) static PLACES: [u32; 256] = {
    let (mut places, mut byte) = ([0; 256], 1usize);
    while byte < 256 {
        places[byte] = places[byte & (byte - 1)] << 4 | byte.trailing_zeros();
        byte += 1;
    }
    places
};

/// A value of such a type proves that the processor has its instructions.
pub trait InstructionSet: Copy {
    type Raw: Copy;
    /// A flag for each lane.
    type Mask: Copy;
    const LANES: usize;
    /// Whether [`Self::pick_wide`] and [`Self::count_ones`] are one instruction each. Many of them then take less
    /// time than a gather.
    const HAS_WIDE_PICK: bool = false;

    /// Runs `work` with the instructions enabled. They reach only the code that is inlined into it.
    fn enable<T>(self, work: impl FnOnce() -> T) -> T;

    fn splat(self, value: u32) -> Lanes<Self>;
    /// Loads the first [`Self::LANES`] of `values`.
    fn load(self, values: &[u32]) -> Lanes<Self>;
    fn store(self, values: Lanes<Self>, out: &mut [u32]);
    /// The four bytes at each offset. An offset past the last four bytes reads those.
    fn gather(self, bytes: &[u8], offsets: Lanes<Self>) -> Lanes<Self>;
    /// For each lane, the lane of `values` at that place, which must be below [`Self::LANES`].
    fn permute(self, values: Lanes<Self>, places: Lanes<Self>) -> Lanes<Self>;
    /// For each lane, the byte of `table` at that place, which must be below 32.
    fn pick_byte(self, table: &[u8; 32], places: Lanes<Self>) -> Lanes<Self>;
    /// The places of the set bits, in rising order. The lanes after them mean nothing.
    fn places_of(self, bits: u32) -> Lanes<Self>;
    fn count_ones(self, a: Lanes<Self>) -> Lanes<Self>;

    fn add(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self>;
    fn sub(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self>;
    fn mul(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self>;
    fn bitand(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self>;
    fn bitor(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self>;
    fn bitxor(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self>;
    /// A shift by 32 or more gives zero, here and to the right.
    fn shl(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self>;
    fn shr(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self>;
    fn min(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self>;
    fn max(self, a: Lanes<Self>, b: Lanes<Self>) -> Lanes<Self>;

    /// Flags the lanes where `a < b`. Both must be below 2^31.
    fn less(self, a: Lanes<Self>, b: Lanes<Self>) -> Self::Mask;
    fn select(self, mask: Self::Mask, if_set: Lanes<Self>, if_clear: Lanes<Self>) -> Lanes<Self>;
    /// The flags as bits, the first lane lowest.
    fn bits(self, mask: Self::Mask) -> u32;

    /// For each lane, the value at that place, which must be below [`Self::LANES`].
    #[inline(always)]
    fn pick(self, values: &[u32], places: Lanes<Self>) -> Lanes<Self> {
        self.permute(self.load(values), places)
    }

    /// For each lane, the value at that place modulo 32.
    #[inline(always)]
    fn pick_wide(self, values: &[u32; 32], places: Lanes<Self>) -> Lanes<Self> {
        let mut lanes = [0; MAX_LANES];
        self.store(places, &mut lanes);
        self.load(&lanes.map(|place| values[place as usize % 32]))
    }
}

/// A vector of 32-bit lanes. Its operators wrap, and take another vector or one number for all lanes.
#[derive(Clone, Copy)]
pub struct Lanes<S: InstructionSet>(pub(super) S::Raw, pub(super) S);

/// A vector in memory, on a cache line of its own.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Stored(pub [u32; MAX_LANES]);

impl Stored {
    #[inline(always)]
    pub fn get<S: InstructionSet>(&self, simd: S) -> Lanes<S> {
        simd.load(&self.0)
    }

    #[inline(always)]
    pub fn set<S: InstructionSet>(&mut self, simd: S, values: Lanes<S>) {
        simd.store(values, &mut self.0);
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: InstructionSet> $operator for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.1.$method(self, other)
            }
        }

        impl<S: InstructionSet> $operator<u32> for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: u32) -> Self {
                self.1.$method(self, self.1.splat(other))
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul, BitAnd bitand, BitOr bitor, BitXor bitxor, Shl shl, Shr shr);

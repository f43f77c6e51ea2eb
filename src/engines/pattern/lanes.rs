//! Reads the table entry after a move, for one move in each lane of a vector. Scalar code uses a single lane.

use super::build::Group;
use super::layouts::LOW_BITS;
use super::orders::MAX_TILES;
use super::sections::{BIT_SHIFTS, FIRST_ROW_SHIFT, HIGH_RANKS, LOW_RANKS, REGION_BITS, SHIFTS, Sections};
use super::table::Placement;
use crate::runtime::lanes::{InstructionSet, Lanes, MAX_LANES, SCALAR, Stored};
use crate::runtime::prefetch_at;

/// Index tables up to this size stay in the cache, and are not worth prefetching.
const CACHED_BYTES: usize = 1 << 20;

/// For each `k` from 1 on and each `n`, the number of ways to choose `k` of `n` things.
static BINOMIALS: [[u32; 32]; MAX_TILES] = {
    let (mut table, mut index) = ([[0; 32]; MAX_TILES], 0);
    while index < 32 * MAX_TILES {
        let (row, n) = (index / 32, index % 32);
        if n > 0 {
            table[row][n] = table[row][n - 1] + if row == 0 { 1 } else { table[row - 1][n - 1] };
        }
        index += 1;
    }
    table
};

/// The tables of some groups, such as those of one view.
pub struct LaneTables<'a> {
    sections: &'a [u8],
    has_whole_shifts: bool,
    bits: &'a [u8],
    /// The tiles of the largest group.
    most_tiles: usize,
    /// This array and the rest are indexed by group.
    section: [u32; MAX_LANES],
    first_word: [u32; MAX_LANES],
    set_bytes: [u32; MAX_LANES],
    first_bit: [u32; MAX_LANES],
    column_bits: [u32; MAX_LANES],
}

/// In each lane, the cells that a group occupies and the order of its tiles.
#[derive(Clone, Copy)]
pub struct Placements<S: InstructionSet> {
    pub occupied: Lanes<S>,
    pub orders: Lanes<S>,
}

/// One vector of lookups in progress. Each of the three stages may miss the cache, so a caller takes many
/// vectors through one stage before it starts the next.
#[derive(Clone, Default)]
pub struct Lookups {
    pub groups: Stored,
    /// The order before the move. The second stage replaces it by the XOR of the orders before and after.
    pub orders: Stored,
    /// The offsets of the row word and of the shift, and where the blank's region lies in that word.
    row_words: Stored,
    shifts: Stored,
    region_shifts: Stored,
    /// The bit index of each entry. The third stage replaces it by a value whose lowest bit is the stored
    /// bit.
    pub bits: Stored,
}

/// One scalar lookup in progress.
#[derive(Clone, Copy, Default)]
pub struct Lookup {
    /// The placement after the move. Its entry is the old one until the lookup is finished.
    pub placement: Placement,
    pub group: u32,
    row_word: u32,
    shift: u32,
    region_shift: u32,
    bit: u32,
}

impl<'a> LaneTables<'a> {
    /// The tables of the groups with these indices.
    pub(super) fn new(
        sections: &'a Sections,
        bits: &'a [u8],
        groups: &[Group],
        indices: impl Iterator<Item = usize>,
    ) -> Self {
        let (has_whole_shifts, none) = (sections.has_whole_shifts, [0; MAX_LANES]);
        let mut tables = Self {
            sections: &sections.bytes,
            has_whole_shifts,
            bits,
            most_tiles: 0,
            section: none,
            first_word: none,
            set_bytes: none,
            first_bit: none,
            column_bits: none,
        };
        for (lane, index) in indices.enumerate() {
            let section = sections.by_group[index];
            tables.most_tiles = tables.most_tiles.max(groups[index].homes.count_ones() as usize);
            tables.section[lane] = section.start;
            tables.first_word[lane] = section.first_word;
            tables.set_bytes[lane] = section.set_bytes;
            tables.first_bit[lane] = 8 * groups[index].bytes.start as u32;
            tables.column_bits[lane] = groups[index].numbering.0.column_bits() as u32;
        }
        tables
    }

    /// First stage: slides the group's tile on `from` into the blank on `to`. Returns the new occupied cells.
    #[inline(always)]
    pub fn slide<S: InstructionSet>(
        &self,
        simd: S,
        groups: Lanes<S>,
        before: Placements<S>,
        (from, to): (Lanes<S>, Lanes<S>),
        lookups: &mut Lookups,
    ) -> Lanes<S> {
        let (old_cell, new_cell) = (simd.splat(1) << from, simd.splat(1) << to);
        let occupied = before.occupied ^ old_cell ^ new_cell;
        let old_place = simd.count_ones(before.occupied & (old_cell - 1));
        let new_place = simd.count_ones(occupied & (new_cell - 1));
        let (bytes, section) = (self.sections, simd.pick(&self.section, groups));
        let free_place = simd.count_ones((old_cell - 1) & (occupied ^ u32::MAX));
        let shift_row = if self.has_whole_shifts { before.orders } else { before.orders >> 5 };
        lookups.groups.set(simd, groups);
        lookups.orders.set(simd, before.orders);
        lookups.row_words.set(simd, self.words_of(simd, groups, occupied) + (free_place & !3));
        lookups.region_shifts.set(simd, ((free_place & 3) << 1) + (free_place & 3));
        lookups.shifts.set(simd, section + SHIFTS + (((shift_row << 6) + (old_place << 3) + new_place) << 1));
        if bytes.len() > CACHED_BYTES {
            for &offset in &lookups.row_words.0[..S::LANES] {
                prefetch_at(bytes, offset as usize);
            }
        }
        occupied
    }

    /// The offset of the row words of each set of cells. They lie in the order of the sets' ranks.
    #[inline(always)]
    fn words_of<S: InstructionSet>(&self, simd: S, groups: Lanes<S>, occupied: Lanes<S>) -> Lanes<S> {
        if !S::HAS_WIDE_PICK {
            let (bytes, section) = (self.sections, simd.pick(&self.section, groups));
            let high = simd.gather(bytes, section + HIGH_RANKS + (occupied >> (LOW_BITS as u32) << 2));
            let low = simd.gather(bytes, section + LOW_RANKS + ((occupied & ((1 << LOW_BITS) - 1)) << 1));
            return high + (low & 0xffff);
        }
        // In the combinatorial number system, a set's `k`th cell `n` adds `n` choose `k` to its rank. A smaller
        // group runs out of cells early. Its next cell is then 32, which counts as 0 and adds nothing.
        let (mut rest, mut rank) = (occupied, simd.splat(0));
        for binomials in &BINOMIALS[..self.most_tiles] {
            let cell = simd.count_ones((rest - 1) & (rest ^ u32::MAX));
            (rest, rank) = (rest & (rest - 1), rank + simd.pick_wide(binomials, cell));
        }
        simd.pick(&self.first_word, groups) + rank * simd.pick(&self.set_bytes, groups)
    }

    /// Second stage: computes the new orders and the bit indices of the entries.
    #[inline(always)]
    pub fn locate<S: InstructionSet>(&self, simd: S, lookups: &mut Lookups) {
        let (bytes, groups, before) = (self.sections, lookups.groups.get(simd), lookups.orders.get(simd));
        let (mut after, word) = (
            simd.gather(bytes, lookups.shifts.get(simd)) & 0xffff,
            simd.gather(bytes, lookups.row_words.get(simd)),
        );
        if !self.has_whole_shifts {
            // The bit shifts are the same in every section, so those of the first are used.
            after = after & !31 | simd.gather(bytes, ((after & 15) << 5) + (before & 31) + BIT_SHIFTS) & 31;
        }
        let row =
            (word >> FIRST_ROW_SHIFT) + (word >> lookups.region_shifts.get(simd) & ((1 << REGION_BITS) - 1));
        // An order is `32 * word + bit`, but its column is `24 * word + bit`.
        let column = (after - (after >> 5 << 3)) * simd.pick(&self.column_bits, groups);
        lookups.orders.set(simd, before ^ after);
        lookups.bits.set(simd, simd.pick(&self.first_bit, groups) + column + row);
    }

    #[inline(always)]
    pub fn prefetch<S: InstructionSet>(&self, lookups: &Lookups) {
        for &number in &lookups.bits.0[..S::LANES] {
            prefetch_at(self.bits, number as usize / 8);
        }
    }

    /// Third stage: reads the entries' bits.
    #[inline(always)]
    pub fn read<S: InstructionSet>(&self, simd: S, lookups: &mut Lookups) {
        let numbers = lookups.bits.get(simd);
        lookups.bits.set(simd, simd.gather(self.bits, numbers >> 5 << 2) >> (numbers & 31));
    }

    /// The first stage for one move.
    #[inline(always)]
    pub fn start(&self, group: usize, before: Placement, (from, to): (usize, usize)) -> Lookup {
        let (lane, mut lookups) = (|value: usize| SCALAR.splat(value as u32), Lookups::default());
        let placements =
            Placements { occupied: SCALAR.splat(before.occupied), orders: lane(before.order.0.into()) };
        let occupied =
            self.slide(SCALAR, lane(group), placements, (lane(from), lane(to)), &mut lookups).value();
        let (row_word, shift, region_shift) =
            (lookups.row_words.0[0], lookups.shifts.0[0], lookups.region_shifts.0[0]);
        Lookup {
            placement: Placement { occupied, ..before },
            group: group as u32,
            row_word,
            shift,
            region_shift,
            bit: 0,
        }
    }

    /// The second stage for many moves. The prefetches have a loop of their own, because one that misses the TLB
    /// holds up the instructions after it, so that only those close together overlap.
    #[inline(always)]
    pub fn locate_all<T>(&self, items: &mut [T], lookup_of: impl Fn(&mut T) -> &mut Lookup) {
        for lookup in items.iter_mut().map(&lookup_of) {
            let mut lookups = Lookups::default();
            (lookups.groups.0[0], lookups.orders.0[0]) = (lookup.group, lookup.placement.order.0.into());
            (lookups.row_words.0[0], lookups.shifts.0[0]) = (lookup.row_word, lookup.shift);
            lookups.region_shifts.0[0] = lookup.region_shift;
            self.locate(SCALAR, &mut lookups);
            lookup.placement.order.0 ^= lookups.orders.0[0] as u16;
            lookup.bit = lookups.bits.0[0];
        }
        for lookup in items.iter_mut().map(&lookup_of) {
            prefetch_at(self.bits, lookup.bit as usize / 8);
        }
    }

    /// Updates the lookup's entry, and returns whether the move lowered it by 1. Otherwise it raised it by 1.
    #[inline(always)]
    pub fn finish(&self, lookup: &mut Lookup) -> bool {
        let stored = u16::from(self.bits[lookup.bit as usize / 8]) >> (lookup.bit % 8);
        let raised = lookup.placement.moves.wrapping_add(1);
        let falls = (stored ^ raised >> 1) & 1;
        lookup.placement.moves = raised.wrapping_sub(2 * falls);
        falls == 1
    }
}

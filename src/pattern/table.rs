//! Reads one group's table.
//!
//! The bit stored is the second lowest of the entry. A neighbour's entry is one more or one less, and
//! those two differ in just that bit, so a search carries the full value along from its root.

use super::layouts::{Layout, Layouts, place_of};
use super::orders::{Order, Orders, WordShift};
use crate::runtime::prefetch;

/// Where a group's tiles stand, and the table's entry for that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct Placement {
    occupied: u32,
    order: Order,
    moves: u16,
}

impl Placement {
    /// Which of a board's groups has the tile on `cell`.
    #[inline(always)]
    pub fn holder<const GROUPS: usize>(groups: &[Self; GROUPS], cell: usize) -> usize {
        (1..GROUPS)
            .map(|group| group * (groups[group].occupied >> cell & 1) as usize)
            .sum::<usize>()
            .min(GROUPS - 1)
    }

    /// The fewest moves of the group's tiles that bring them home.
    #[inline(always)]
    pub fn moves(self) -> u16 {
        self.moves
    }
}

/// A lookup's first step: the two small-table entries that its address depends on, on their way.
#[derive(Clone, Copy)]
pub struct Location<'a> {
    /// The new cells, but still the old order and entry.
    moved: Placement,
    shift: &'a WordShift,
    layout: &'a Layout,
}

impl Location<'_> {
    pub const IDLE: Self = Self { moved: Probe::IDLE.moved, shift: &WordShift::NONE, layout: &Layout::NONE };
}

/// A lookup's second step: the byte itself, on its way.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    /// The new cells and order, but still the old entry.
    moved: Placement,
    byte: &'a u8,
}

impl Probe<'_> {
    pub const IDLE: Self =
        Self { moved: Placement { occupied: 0, order: Order::SORTED, moves: 0 }, byte: &0 };

    /// The new placement, and the change of its entry: 1 or -1.
    #[inline(always)]
    pub fn finish(self) -> (Placement, i16) {
        let stored = u16::from(self.byte >> self.moved.order.bit_in_byte());
        let falls = (stored ^ (self.moved.moves + 1) >> 1) & 1;
        let change = 1 - 2 * falls as i16;
        (Placement { moves: self.moved.moves.wrapping_add_signed(change), ..self.moved }, change)
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub(super) homes: u32,
    pub(super) goal_blank: usize,
    pub(super) layouts: &'a Layouts,
    pub(super) orders: &'a Orders,
    pub(super) bits: &'a [u8],
}

impl<'a> Table<'a> {
    /// Begins the lookup for the group's tile on `from` sliding into the blank on `to`.
    #[inline(always)]
    pub fn locate(&self, placement: Placement, from: usize, to: usize) -> Location<'a> {
        let occupied = placement.occupied ^ 1 << from ^ 1 << to;
        let shift = self.orders.word_shift(
            placement.order,
            place_of(placement.occupied, from),
            place_of(occupied, to),
        );
        let layout = self.layouts.layout(occupied);
        prefetch(shift);
        prefetch(layout);
        Location { moved: Placement { occupied, ..placement }, shift, layout }
    }

    /// Goes on with a lookup. `from` is the same cell again, where the blank is now.
    #[inline(always)]
    pub fn probe(&self, Location { moved, shift, layout }: Location<'a>, from: usize) -> Probe<'a> {
        let order = self.orders.shifted(moved.order, *shift);
        let byte = self.byte(layout.row(from), order);
        prefetch(byte);
        Probe { moved: Placement { order, ..moved }, byte }
    }

    #[inline(always)]
    fn byte(&self, row: usize, order: Order) -> &'a u8 {
        &self.bits[row * self.orders.row_bytes() + order.byte()]
    }

    /// With only the two low bits of the entry right, which is enough to tell which way a move changes it.
    pub(super) fn rough_placement(&self, homes: &[u8], blank: usize) -> Placement {
        let (mut occupied, mut sequence) = (0, smallvec::SmallVec::<[u8; 8]>::new());
        for (cell, &home) in homes.iter().enumerate().filter(|&(_, &home)| self.homes >> home & 1 == 1) {
            occupied |= 1 << cell;
            sequence.push(place_of(self.homes, home.into()) as u8);
        }
        let order = Orders::order_of(&sequence);
        let second_bit =
            u16::from(self.byte(self.layouts.row(occupied, blank), order) >> order.bit_in_byte() & 1);
        // The high bit keeps a walk downhill from going below zero.
        let moves = 1 << 15 | second_bit << 1 | u16::from(self.layouts.sets.is_odd(occupied ^ self.homes));
        Placement { occupied, order, moves }
    }

    /// Looks a board up from scratch, by walking downhill to the goal. `homes` is by cell, as in a problem.
    pub fn placement(&self, homes: &[u8], blank: usize) -> Placement {
        let start = self.rough_placement(homes, blank);
        let walk = std::iter::successors(Some((start, blank)), |&(placement, blank)| {
            let at_goal = placement.occupied == self.homes
                && placement.order == Order::SORTED
                && self.layouts.sets.region(self.homes, blank) >> self.goal_blank & 1 == 1;
            if at_goal {
                None
            } else {
                self.neighbours(placement, blank).find(|(next, _)| next.moves < placement.moves)
            }
        });
        Placement { moves: walk.take(1 << 10).count() as u16 - 1, ..start }
    }

    /// The placement after each move of one of the group's tiles, with the blank's new cell.
    pub(super) fn neighbours(
        &self,
        placement: Placement,
        blank: usize,
    ) -> impl Iterator<Item = (Placement, usize)> {
        let sets = self.layouts.sets;
        let moves = sets.moves_into(placement.occupied, sets.region(placement.occupied, blank));
        // All the lookups start before the first is read.
        let probes: smallvec::SmallVec<[_; 16]> =
            moves.map(|(from, to)| (self.probe(self.locate(placement, from, to), from), from)).collect();
        probes.into_iter().map(|(probe, blank)| (probe.finish().0, blank))
    }
}

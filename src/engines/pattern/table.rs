//! Reads the groups' tables, which store one bit per entry (after Breyer and Korf 2010; Clausecker and
//! Reinefeld 2019).
//!
//! The stored bit is the second lowest of the entry. After a move the entry is one more or one less, and
//! those two values differ in that bit. So a search that knows the full entry at its root can update it move
//! by move.

use super::layouts::{Layouts, place_of};
use super::orders::{Orders, TileOrder};

/// The positions of a group's tiles, and the table's entry for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct Placement {
    pub(super) occupied: u32,
    pub(super) order: TileOrder,
    pub(super) moves: u16,
}

impl Placement {
    /// The index of the group that has the tile on `cell`.
    #[inline(always)]
    pub fn holder<const GROUPS: usize>(groups: &[Self; GROUPS], cell: usize) -> usize {
        (1..GROUPS)
            .map(|group| group * (groups[group].occupied >> cell & 1) as usize)
            .sum::<usize>()
            .min(GROUPS - 1)
    }

    /// The table's entry: the fewest moves of the group's tiles that bring them to their goal cells.
    #[inline(always)]
    pub fn moves(self) -> u16 {
        self.moves
    }

    /// The occupied cells and the index of the order, for the SIMD lookups.
    pub fn parts(self) -> (u32, u16) {
        (self.occupied, self.order.0)
    }
}

/// One group's table, with the index tables that are needed to read it.
#[derive(Clone, Copy)]
pub struct GroupTable<'a> {
    /// The group's index among all those of its database.
    pub(super) index: usize,
    /// The goal cells of the group's tiles, as a bit set.
    pub(super) homes: u32,
    pub(super) goal_blank: usize,
    pub(super) layouts: &'a Layouts,
    pub(super) column_bits: usize,
    pub(super) bits: &'a [u8],
}

impl GroupTable<'_> {
    /// The placement of a board, with only the two low bits of its entry correct. That is enough to tell
    /// whether a move raises or lowers the entry.
    pub(super) fn placement_mod_4(&self, homes: &[u8], blank: usize) -> Placement {
        let (mut occupied, mut sequence) = (0, smallvec::SmallVec::<[u8; 8]>::new());
        for (cell, &home) in homes.iter().enumerate().filter(|&(_, &home)| self.homes >> home & 1 == 1) {
            occupied |= 1 << cell;
            sequence.push(place_of(self.homes, home.into()) as u8);
        }
        let order = Orders::order_of(&sequence);
        let number = order.column() * self.column_bits + self.layouts.row(occupied, blank);
        let second_bit = u16::from(self.bits[number / 8] >> (number % 8) & 1);
        // The high bit is set so that a descent cannot take the value below zero.
        let moves = 1 << 15 | second_bit << 1 | u16::from(self.layouts.sets.is_odd(occupied ^ self.homes));
        Placement { occupied, order, moves }
    }

    /// Whether this is the placement whose entry is zero.
    pub(super) fn is_goal(&self, placement: Placement, blank: usize) -> bool {
        placement.occupied == self.homes
            && placement.order == TileOrder::SORTED
            && self.layouts.sets.region(self.homes, blank) >> self.goal_blank & 1 == 1
    }
}

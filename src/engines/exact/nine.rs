//! Looks up one 3x3 pair directly from unvalidated cells. This is the fast path of a single call, and the
//! scalar version of the 3x3 kernel.

use super::{ExactTable, INVALID, UNSOLVABLE};
use crate::puzzle::Shape;

/// The number of table entries for each cell of the blank: 8! / 2.
pub(super) const ORDERS: usize = 20_160;

#[inline]
pub(super) fn table(goal_blank: usize) -> &'static ExactTable {
    ExactTable::get(Shape::THREE_BY_THREE, goal_blank).expect("3x3 has tables")
}

/// The distance, or [`UNSOLVABLE`]. It is [`INVALID`] unless each board holds 1 to 8 and a blank, 0 or 9.
#[inline]
pub fn distance(start: &[u8; 9], goal: &[u8; 9]) -> i16 {
    entry(start, goal).map_or_else(|code| code, |(table, index)| table.entries()[index].into())
}

/// Whether the pair has a solution; None if it is not valid. It needs no table.
#[inline]
pub fn is_solvable(start: &[u8; 9], goal: &[u8; 9]) -> Option<bool> {
    locate(start, goal).map_or_else(|code| (code == UNSOLVABLE).then_some(false), |_| Some(true))
}

/// The pair's table and its index in it, or the code if it has no distance.
#[inline]
pub(super) fn entry(start: &[u8; 9], goal: &[u8; 9]) -> Result<(&'static ExactTable, usize), i16> {
    locate(start, goal).map(|(goal_blank, index)| (table(goal_blank), index))
}

/// The cell of the goal's blank and the pair's index in the table for that, or the code if it has no distance.
#[inline(always)]
fn locate(start: &[u8; 9], goal: &[u8; 9]) -> Result<(usize, usize), i16> {
    const BLANK_NIBBLES: u64 = 15 | 15 << 36;
    if !(is_board(start) && is_board(goal)) {
        return Err(INVALID);
    }
    // Nibble t holds the cell of tile t in the start. The blank's cell is in nibble 0 or 9, and the remainder
    // below adds those two.
    let cells: u64 = (0..9).map(|cell| (cell as u64) << (4 * start[cell])).sum();
    let blank = ((cells & BLANK_NIBBLES) % ((1 << 36) - 1)) as usize;

    // Computes the digits of the rank from the goal's last tile backwards, and skips the blank without a
    // branch. Nibble c of `before` counts the tiles seen so far that the start has before cell c.
    const WEIGHTS: [u64; 9] = [0, 1, 2, 6, 24, 120, 720, 5040, 0];
    let (mut before, mut rank, mut inversions, mut goal_blank, mut higher) = (0u64, 0, 0, 0, 0);
    for home in (0..9).rev() {
        let is_tile = goal[home].wrapping_sub(1) < 8;
        let if_tile = u64::from(is_tile).wrapping_neg();
        let shift = 4 * (cells >> (4 * goal[home]) & 15);
        let digit = before >> shift & 15 & if_tile;
        rank += digit * WEIGHTS[higher];
        inversions += digit;
        before += 0x1_1111_1110 << shift & if_tile;
        goal_blank += home & !if_tile as usize;
        higher += usize::from(is_tile);
    }
    if inversions % 2 == 0 { Ok((goal_blank, blank * ORDERS + rank as usize / 2)) } else { Err(UNSOLVABLE) }
}

#[inline]
fn is_board(cells: &[u8; 9]) -> bool {
    const TILES: u32 = 0b1_1111_1110;
    let seen = cells.iter().fold(0u32, |seen, &cell| seen | 1 << cell.min(10));
    seen == TILES | 1 || seen == TILES | 1 << 9
}

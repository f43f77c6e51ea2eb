//! One 3x3 pair, straight from unchecked cells: the quick single call, and the kernel's portable twin.

use super::{ExactTable, INVALID, UNSOLVABLE};
use crate::puzzle::Shape;

/// The entries of a table that share one blank cell: 8! / 2.
pub(super) const ORDERS: usize = 20_160;

pub(super) fn entries(goal_blank: usize) -> &'static [u8] {
    ExactTable::get(Shape::THREE_BY_THREE, goal_blank).map_or(&[], ExactTable::entries)
}

/// The distance, [`UNSOLVABLE`], or [`INVALID`] unless each board holds 1 to 8 and a blank, 0 or 9.
#[inline]
pub fn distance(start: &[u8; 9], goal: &[u8; 9]) -> i16 {
    const GOAL_BLANK_NIBBLES: u64 = 15 | 15 << 36;
    if !(is_board(start) && is_board(goal)) {
        return INVALID;
    }
    // Nibble t holds the cell of tile t in the goal; the blank's is nibble 0 or nibble 9.
    let homes: u64 = (0..9).map(|cell| (cell as u64) << (4 * goal[cell])).sum();
    let goal_blank = ((homes & GOAL_BLANK_NIBBLES) % ((1 << 36) - 1)) as usize;

    // From the last cell back, as in the table's own ranking, but skipping the blank without a branch.
    const WEIGHTS: [u64; 9] = [0, 1, 2, 6, 24, 120, 720, 5040, 0];
    let (mut smaller, mut rank, mut inversions, mut blank, mut later) = (0u64, 0, 0, 0, 0);
    for cell in (0..9).rev() {
        let is_tile = start[cell].wrapping_sub(1) < 8;
        let if_tile = u64::from(is_tile).wrapping_neg();
        let shift = 4 * (homes >> (4 * start[cell]) & 15);
        let digit = smaller >> shift & 15 & if_tile;
        rank += digit * WEIGHTS[later];
        inversions += digit;
        smaller += 0x1_1111_1110 << shift & if_tile;
        blank += cell & !if_tile as usize;
        later += usize::from(is_tile);
    }
    let entry = entries(goal_blank)[blank * ORDERS + rank as usize / 2];
    if inversions % 2 == 0 { entry.into() } else { UNSOLVABLE }
}

#[inline]
fn is_board(cells: &[u8; 9]) -> bool {
    const TILES: u32 = 0b1_1111_1110;
    let seen = cells.iter().fold(0u32, |seen, &cell| seen | 1 << cell.min(10));
    seen == TILES | 1 || seen == TILES | 1 << 9
}

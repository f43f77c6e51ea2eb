//! Places: a cell's row and column in one byte, with the row in its high half. They sort in reading order.

use crate::puzzle::Shape;

/// The most rows or columns that a place can tell apart.
pub const MAX_SIDE: usize = 16;
/// What each of [`Move::ALL`](crate::puzzle::Move::ALL) adds to the blank's place, modulo 256.
pub const OFFSETS: [u8; 4] = [16, 255, 1, 240];

pub fn place_of(shape: Shape, cell: usize) -> u8 {
    let (row, col) = shape.row_and_col(cell);
    (row << 4 | col) as u8
}

/// The Manhattan distance between two places.
#[inline(always)]
pub fn steps_between(from: u8, to: u8) -> u8 {
    (from >> 4).abs_diff(to >> 4) + (from & 15).abs_diff(to & 15)
}

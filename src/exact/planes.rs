//! A block of 3x3 boards laid out for the vector kernel: one plane of bytes for each cell.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x32, u8x16, u8x32};

use crate::puzzle::{Move, Shape};

/// Boards in a block. Starts and goals together stay in the first-level cache.
pub const PLANE_ROWS: usize = 128;
pub(super) const LANES: usize = 32;

/// `cells[c][r]` is cell `c` of board `r`. Nothing in it has been checked.
#[derive(Clone)]
#[repr(align(64))]
pub struct Planes {
    pub cells: [[u8; PLANE_ROWS]; 9],
}

impl Default for Planes {
    fn default() -> Self {
        Self { cells: [[0; PLANE_ROWS]; 9] }
    }
}

impl Planes {
    pub fn board(&self, row: usize) -> [u8; 9] {
        std::array::from_fn(|cell| self.cells[cell][row])
    }

    /// Takes up to [`PLANE_ROWS`] boards that lie one after another.
    pub fn fill(&mut self, boards: &[u8]) {
        let (groups, rest) = boards.as_chunks::<{ 9 * LANES }>();
        dispatch!(Level::new(), simd => self.fill_groups(simd, groups));
        for (index, &value) in rest.iter().enumerate() {
            self.cells[index % 9][groups.len() * LANES + index / 9] = value;
        }
    }

    /// Writes these boards with the blank moved, or unchanged where it cannot go that way.
    pub fn slide_into(&self, step: Move, moved: &mut Self) {
        moved.cells = self.cells;
        for cell in 0..9 {
            let Some(next) = Shape::THREE_BY_THREE.neighbour(cell, step) else { continue };
            let Ok([moved_here, moved_there]) = moved.cells.get_disjoint_mut([cell, next]) else { continue };
            let (here, there) = (&self.cells[cell], &self.cells[next]);
            dispatch!(Level::new(), _simd => {
                for row in 0..PLANE_ROWS {
                    let is_blank = here[row] == 0 || here[row] == 9;
                    let swap = (here[row] ^ there[row]) & u8::from(is_blank).wrapping_neg();
                    moved_here[row] ^= swap;
                    moved_there[row] ^= swap;
                }
            });
        }
    }

    /// Sixteen boards fill nine 16-byte vectors, and because 9 and 16 share no factor, each lane holds
    /// every cell once across those nine. Rotating each lane's nine bytes by its own amount, in four
    /// masked steps, gathers each cell in one vector; a shuffle then puts its boards in order.
    #[inline(always)]
    fn fill_groups<S: Simd>(&mut self, simd: S, groups: &[[u8; 9 * LANES]]) {
        const LANE_ROTATION: [u8; LANES] = lane_table(1, 0, 9);
        const BOARD_ORDER: [[u8; LANES]; 9] = {
            let (mut tables, mut cell) = ([[0; LANES]; 9], 0);
            while cell < 9 {
                tables[cell] = lane_table(9, cell, 16);
                cell += 1;
            }
            tables
        };
        let rotation = u8x32::load_array(simd, LANE_ROTATION);
        let rotates_by = [1, 2, 4, 8].map(
            #[inline(always)]
            |places: u8| (rotation & places).simd_eq(places),
        );
        for (index, group) in groups.iter().enumerate() {
            let mut vectors = [u8x32::splat(simd, 0); 9];
            for vector in 0..9 {
                let low = u8x16::from_slice(simd, &group[16 * vector..][..16]);
                let high = u8x16::from_slice(simd, &group[16 * (9 + vector)..][..16]);
                vectors[16 * vector % 9] = low.combine(high);
            }
            vectors = rotate::<S, 1>(vectors, rotates_by[0]);
            vectors = rotate::<S, 2>(vectors, rotates_by[1]);
            vectors = rotate::<S, 4>(vectors, rotates_by[2]);
            vectors = rotate::<S, 8>(vectors, rotates_by[3]);
            for cell in 0..9 {
                let plane =
                    vectors[cell].swizzle_dyn_within_blocks(u8x32::load_array(simd, BOARD_ORDER[cell]));
                plane.store_slice(&mut self.cells[cell][index * LANES..][..LANES]);
            }
        }
    }
}

#[inline(always)]
fn rotate<S: Simd, const PLACES: usize>(vectors: [u8x32<S>; 9], lanes: mask8x32<S>) -> [u8x32<S>; 9] {
    let mut rotated = vectors;
    for cell in 0..9 {
        rotated[cell] = lanes.select(vectors[(cell + 9 - PLACES) % 9], vectors[cell]);
    }
    rotated
}

/// `(factor * lane + offset) % modulus` for the lanes of each 16-byte half.
const fn lane_table(factor: usize, offset: usize, modulus: usize) -> [u8; LANES] {
    let (mut table, mut lane) = ([0; LANES], 0);
    while lane < LANES {
        table[lane] = ((factor * (lane % 16) + offset) % modulus) as u8;
        lane += 1;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn planes_hold_the_boards_they_were_filled_with() {
        for rows in [0, 1, 31, 32, 33, 100, PLANE_ROWS] {
            let boards: Vec<u8> = (0..9 * rows).map(|index| (index * 7 % 251) as u8).collect();
            let mut planes = Planes::default();
            planes.fill(&boards);
            assert_eq!((0..rows).flat_map(|row| planes.board(row)).collect::<Vec<_>>(), boards);
        }
    }
}

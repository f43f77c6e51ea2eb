//! A batch of small boards as a structure of arrays, for the SIMD kernels: one *plane* of bytes for each
//! cell.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u8x32};

use crate::puzzle::{Move, Shape};
use crate::runtime::{prefetch, simd_level};

/// The boards in one batch. At this size, starts and goals together fit in the L1 cache.
pub const PLANE_ROWS: usize = 128;
pub(super) const LANES: usize = 32;
/// A board is read with one load of this many bytes, which includes whatever follows it.
const LOAD_BYTES: usize = 16;

/// `cells[c][r]` is cell `c` of board `r`. Boards may have fewer than `CELLS` cells, and are not validated.
#[derive(Clone)]
#[repr(align(64))]
pub struct Planes<const CELLS: usize = 9> {
    pub cells: [[u8; PLANE_ROWS]; CELLS],
}

impl Default for Planes {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const CELLS: usize> Planes<CELLS> {
    pub const EMPTY: Self = Self { cells: [[0; PLANE_ROWS]; CELLS] };

    #[inline]
    pub fn board(&self, row: usize) -> [u8; CELLS] {
        std::array::from_fn(|cell| self.cells[cell][row])
    }

    #[inline]
    pub fn set_board(&mut self, row: usize, cells: &[u8]) {
        self.cells.iter_mut().zip(cells).for_each(|(plane, &cell)| plane[row] = cell);
    }

    /// Loads up to [`PLANE_ROWS`] concatenated boards of `CELLS` cells each.
    pub fn fill(&mut self, boards: &[u8]) {
        self.fill_from(boards, CELLS, boards.len() / CELLS);
    }

    /// Loads the first `rows` of concatenated boards of `cells` cells each, and prefetches the following
    /// ones.
    pub fn fill_from(&mut self, boards: &[u8], cells: usize, rows: usize) {
        let filled = rows / LANES * LANES;
        // The two branches do the same, but the first is compiled with constant offsets.
        if cells == CELLS {
            dispatch!(simd_level(), simd => self.fill_groups(simd, boards, CELLS, filled));
        } else {
            dispatch!(simd_level(), simd => self.fill_groups(simd, boards, cells, filled));
        }
        for row in filled..rows {
            self.set_board(row, &boards[row * cells..][..cells]);
        }
    }

    /// Copies the boards to `moved` with the move `step` made. A board on which it is illegal is copied
    /// unchanged.
    pub fn slide_into(&self, shape: Shape, step: Move, moved: &mut Self) {
        let cells = shape.cells();
        moved.cells = self.cells;
        dispatch!(simd_level(), _simd => {
            for cell in 0..cells {
                let Some(next) = shape.neighbour(cell, step) else { continue };
                let Ok([moved_here, moved_there]) = moved.cells.get_disjoint_mut([cell, next]) else { continue };
                // Works on copies: with references the compiler must assume aliasing, and does not vectorize.
                let (here, there, highest) = (self.cells[cell], self.cells[next], cells as u8);
                let (mut new_here, mut new_there) = (*moved_here, *moved_there);
                for row in 0..PLANE_ROWS {
                    let is_blank = (here[row] == 0) | (here[row] == highest);
                    let swap = (here[row] ^ there[row]) & u8::from(is_blank).wrapping_neg();
                    new_here[row] ^= swap;
                    new_there[row] ^= swap;
                }
                (*moved_here, *moved_there) = (new_here, new_there);
            }
        });
    }

    /// Loads whole groups of [`LANES`] boards. Each half of a vector is loaded with one board, and four
    /// perfect shuffles transpose the 16 by 16 bytes.
    #[inline(always)]
    fn fill_groups<S: Simd>(&mut self, simd: S, boards: &[u8], cells: usize, rows: usize) {
        let span = (LANES - 1) * cells + cells.next_multiple_of(LOAD_BYTES);
        let mut padded;
        for first in (0..rows / LANES).map(|group| group * LANES) {
            let rest = &boards[first * cells..];
            let group = if rest.len() >= span {
                &rest[..span]
            } else {
                padded = [0; 2 * LANES * LOAD_BYTES];
                padded[..rest.len()].copy_from_slice(rest);
                &padded[..span]
            };
            for line in 0..(LANES * cells).div_ceil(64) {
                if let Some(later) = rest.get(PLANE_ROWS * cells + 64 * line) {
                    prefetch(later);
                }
            }
            for (first_cell, planes) in (0..cells).step_by(LOAD_BYTES).zip(self.cells.chunks_mut(LOAD_BYTES))
            {
                let mut vectors = [u8x32::splat(simd, 0); 16];
                for (row, vector) in vectors.iter_mut().enumerate() {
                    let low = u8x16::from_slice(simd, &group[row * cells + first_cell..][..LOAD_BYTES]);
                    let high =
                        u8x16::from_slice(simd, &group[(row + 16) * cells + first_cell..][..LOAD_BYTES]);
                    *vector = low.combine(high);
                }
                let vectors = shuffle(shuffle(shuffle(shuffle(vectors))));
                for (vector, plane) in vectors.iter().zip(planes) {
                    vector.store_slice(&mut plane[first..][..LANES]);
                }
            }
        }
    }
}

#[inline(always)]
fn shuffle<S: Simd>(vectors: [u8x32<S>; 16]) -> [u8x32<S>; 16] {
    let mut shuffled = vectors;
    for index in 0..8 {
        (shuffled[2 * index], shuffled[2 * index + 1]) =
            interleave_halves(vectors[index], vectors[index + 8]);
    }
    shuffled
}

/// Interleaves the bytes within each half of the vectors.
#[inline(always)]
fn interleave_halves<S: Simd>(first: u8x32<S>, second: u8x32<S>) -> (u8x32<S>, u8x32<S>) {
    // AVX2 does this in two instructions, which the compiler does not find by itself.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = first.simd.level().as_avx2() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn unpack(avx2: Avx2, first: [u8; 32], second: [u8; 32]) -> [[u8; 32]; 2] {
                use std::arch::x86_64::{_mm256_unpackhi_epi8, _mm256_unpacklo_epi8};
                let (first, second) =
                    (u8x32::load_array(avx2, first).into(), u8x32::load_array(avx2, second).into());
                let (low, high) = (_mm256_unpacklo_epi8(first, second), _mm256_unpackhi_epi8(first, second));
                [u8x32::simd_from(avx2, low).to_array(), u8x32::simd_from(avx2, high).to_array()]
            }
        );
        let [low, high] = unpack(avx2, first.to_array(), second.to_array());
        return (u8x32::load_array(first.simd, low), u8x32::load_array(first.simd, high));
    }
    let (first, second) = (first.split(), second.split());
    let (low, high) = (first.0.interleave(second.0), first.1.interleave(second.1));
    (low.0.combine(high.0), low.1.combine(high.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn planes_hold_the_boards_they_were_filled_with() {
        for cells in [4, 6, 9, 10, 12, 16, 17, 25, 32] {
            for (rows, more) in
                [(0, 0), (1, 9), (31, 0), (32, 0), (32, 1), (33, 0), (100, 2), (PLANE_ROWS, 500)]
            {
                let boards: Vec<u8> =
                    (0..cells * (rows + more)).map(|index| (index * 7 % 251) as u8).collect();
                let mut planes = Planes::<32>::EMPTY;
                planes.fill_from(&boards, cells, rows);
                let held = (0..cells * rows).map(|index| planes.cells[index % cells][index / cells]);
                assert_eq!(held.collect::<Vec<_>>(), boards[..cells * rows]);
            }
        }
    }
}

//! Solvability and the table-free lower bounds for a block of pairs at once, on any shape of up to 32 cells.
//!
//! Every loop runs over one plane of bytes, a pair in each, so the compiler turns it into vector code for
//! whichever instruction set the processor has. [`super::lower_bounds`] gives the same numbers for one board.

use std::array::from_fn;

use fearless_simd::dispatch;

use super::places::{place_of, steps_between};
use crate::engines::exact::{PLANE_ROWS, Planes};
use crate::puzzle::Shape;
use crate::runtime::simd_level;

/// A set of this many tiles fits 32 bits.
pub const MAX_HOMES_CELLS: usize = 32;

/// A byte for each pair of a block.
type Plane = [u8; PLANE_ROWS];

/// For each pair of a block and each cell of its start, the [place](super::places) that the cell's tile has in the goal.
///
/// The results for a pair that is not valid mean nothing.
///
/// ```
/// # use jiugong::{engines::{exact::Planes, homes::Homes}, puzzle::Shape};
/// let (mut starts, mut goals) = (Planes::<4>::EMPTY, Planes::<4>::EMPTY);
/// starts.set_board(0, &[0, 1, 3, 2]);
/// goals.set_board(0, &[1, 2, 3, 0]);
/// let homes = Homes::new(Shape::new(2, 2).unwrap(), &starts, &goals);
/// assert_eq!((homes.is_valid[0], homes.is_valid[1]), (true, false));
/// assert_eq!((homes.is_solvable()[0], homes.manhattan()[0]), (true, 2));
/// ```
pub struct Homes {
    shape: Shape,
    homes: [Plane; MAX_HOMES_CELLS],
    /// The place of the goal's blank.
    goal_blank: Plane,
    /// Whether both boards have each tile once, and a blank.
    pub is_valid: [bool; PLANE_ROWS],
}

impl Homes {
    /// Whether the rows and columns of this shape fit a place. A single row or column has other rules for solvability.
    pub fn covers(shape: Shape) -> bool {
        shape.cells() <= MAX_HOMES_CELLS && !shape.is_line()
    }

    /// The shape must be one that it [covers](Homes::covers). Among n cells, 0 and n both mean the blank.
    pub fn new<const CELLS: usize>(shape: Shape, starts: &Planes<CELLS>, goals: &Planes<CELLS>) -> Self {
        let cells = shape.cells();
        let mut block = Self {
            shape,
            homes: [[0; PLANE_ROWS]; MAX_HOMES_CELLS],
            goal_blank: [0; PLANE_ROWS],
            is_valid: [true; PLANE_ROWS],
        };
        let places: [u8; MAX_HOMES_CELLS] = from_fn(|cell| place_of(shape, cell));
        dispatch!(simd_level(), _simd => {
            let mut goal = [[0; PLANE_ROWS]; CELLS];
            copy_checked(&goals.cells[..cells], &mut goal, &mut block.is_valid);
            copy_checked(&starts.cells[..cells], &mut block.homes, &mut block.is_valid);
            block.goal_blank = find(&[0; PLANE_ROWS], &goal[..cells], &places);
            for tiles in &mut block.homes[..cells] {
                *tiles = find(tiles, &goal[..cells], &places);
            }
        });
        block
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// One pair's homes, as places.
    #[inline]
    pub(super) fn places_of(&self, pair: usize) -> impl Iterator<Item = u8> {
        self.planes().iter().map(move |homes| homes[pair])
    }

    /// The place of the blank in one pair's goal.
    pub(super) fn goal_blank(&self, pair: usize) -> u8 {
        self.goal_blank[pair]
    }

    /// Each pair's homes, and the cell of its goal's blank, with cells numbered in reading order. A pair that is
    /// not valid has no such cell.
    pub fn boards(&self) -> ([[u8; MAX_HOMES_CELLS]; PLANE_ROWS], [Option<u8>; PLANE_ROWS]) {
        let cols = self.shape.cols() as u8;
        let cells_of = |mut places: Plane| {
            places.iter_mut().for_each(|place| *place = (*place >> 4) * cols + (*place & 15));
            places
        };
        let mut boards = [[0; MAX_HOMES_CELLS]; PLANE_ROWS];
        for (cell, &homes) in self.planes().iter().enumerate() {
            let homes = cells_of(homes);
            for pair in 0..PLANE_ROWS {
                boards[pair][cell] = homes[pair];
            }
        }
        let goal_blanks = cells_of(self.goal_blank);
        (boards, from_fn(|pair| self.is_valid[pair].then_some(goal_blanks[pair])))
    }

    fn planes(&self) -> &[Plane] {
        &self.homes[..self.shape.cells()]
    }

    /// A move swaps two cells and takes the blank one step. So a pair is solvable if its number of inversions,
    /// the blank counted as a tile, is even or odd as the blank's distance from its place is.
    pub fn is_solvable(&self) -> [bool; PLANE_ROWS] {
        let mut parity = [0u8; PLANE_ROWS];
        dispatch!(simd_level(), _simd => {
            for (cell, homes) in self.planes().iter().enumerate() {
                for later in &self.planes()[cell + 1..] {
                    for pair in 0..PLANE_ROWS {
                        parity[pair] ^= all_if(later[pair] < homes[pair]);
                    }
                }
                let place = place_of(self.shape, cell);
                for pair in 0..PLANE_ROWS {
                    parity[pair] ^= steps_between(place, homes[pair]) & all_if(homes[pair] == self.goal_blank[pair]);
                }
            }
        });
        parity.map(|parity| parity & 1 == 0)
    }

    pub fn misplaced(&self) -> [i16; PLANE_ROWS] {
        self.sum_over_tiles(
            #[inline(always)]
            |place, home| u8::from(place != home),
        )
    }

    pub fn manhattan(&self) -> [i16; PLANE_ROWS] {
        self.sum_over_tiles(steps_between)
    }

    /// Manhattan distance, plus two moves for each tile that must leave its row or column to let others pass.
    pub fn linear_conflict(&self) -> [i16; PLANE_ROWS] {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let mut must_leave = [0u8; PLANE_ROWS];
        dispatch!(simd_level(), _simd => {
            for row in 0..rows {
                self.count_conflicts((row * cols, 1, cols), 0xf0, &mut must_leave);
            }
            for col in 0..cols {
                self.count_conflicts((col, cols, rows), 0x0f, &mut must_leave);
            }
        });
        let manhattan = self.manhattan();
        from_fn(|pair| manhattan[pair] + 2 * i16::from(must_leave[pair]))
    }

    /// Adds the tiles that belong in this line but are not in a longest increasing subsequence of those.
    /// The line's cells are `length` from `first` on, `stride` apart, and their places agree in the bits of `half`.
    #[inline(always)]
    fn count_conflicts(
        &self,
        (first, stride, length): (usize, usize, usize),
        half: u8,
        must_leave: &mut Plane,
    ) {
        let line = place_of(self.shape, first) & half;
        // For each cell, the longest increasing subsequence that ends there; 0 if its tile belongs elsewhere.
        let mut ending = [[0u8; PLANE_ROWS]; MAX_HOMES_CELLS / 2];
        let mut longest = [0u8; PLANE_ROWS];
        for index in 0..length {
            let homes = &self.homes[first + index * stride];
            let mut before = [0u8; PLANE_ROWS];
            for (earlier, ending) in ending[..index].iter().enumerate() {
                let earlier = &self.homes[first + earlier * stride];
                for pair in 0..PLANE_ROWS {
                    before[pair] = before[pair].max(ending[pair] & all_if(earlier[pair] < homes[pair]));
                }
            }
            for pair in 0..PLANE_ROWS {
                let belongs =
                    all_if(homes[pair] & half == line) & all_if(homes[pair] != self.goal_blank[pair]);
                before[pair] = (before[pair] + 1) & belongs;
                longest[pair] = longest[pair].max(before[pair]);
                must_leave[pair] += belongs & 1;
            }
            ending[index] = before;
        }
        for pair in 0..PLANE_ROWS {
            must_leave[pair] -= longest[pair];
        }
    }

    /// The sum of `cost(place, home)` over the tiles of each start.
    #[inline(always)]
    fn sum_over_tiles(&self, cost: impl Fn(u8, u8) -> u8) -> [i16; PLANE_ROWS] {
        let mut sums = [0i16; PLANE_ROWS];
        dispatch!(simd_level(), _simd => {
            for (cell, homes) in self.planes().iter().enumerate() {
                let place = place_of(self.shape, cell);
                for pair in 0..PLANE_ROWS {
                    sums[pair] += i16::from(cost(place, homes[pair]) & all_if(homes[pair] != self.goal_blank[pair]));
                }
            }
        });
        sums
    }
}

/// All bits or none, which is how vector instructions give the result of a comparison.
#[inline(always)]
fn all_if(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}

/// Copies boards with 0 for every blank, and clears `is_valid` for those that lack a tile or the blank.
#[inline(always)]
fn copy_checked(boards: &[Plane], copies: &mut [Plane], is_valid: &mut [bool; PLANE_ROWS]) {
    let cells = boards.len() as u8;
    let (mut seen, mut largest) = ([0u32; PLANE_ROWS], [0u8; PLANE_ROWS]);
    for (values, copy) in boards.iter().zip(copies) {
        let mut tiles = [0; PLANE_ROWS];
        for pair in 0..PLANE_ROWS {
            largest[pair] = largest[pair].max(values[pair]);
            tiles[pair] = values[pair] & all_if(values[pair] != cells);
        }
        for pair in 0..PLANE_ROWS {
            seen[pair] |= 1 << (tiles[pair] % 32);
        }
        *copy = tiles;
    }
    for pair in 0..PLANE_ROWS {
        is_valid[pair] &= (seen[pair] == u32::MAX >> (32 - cells)) & (largest[pair] <= cells);
    }
}

/// For each pair, the place that its entry of `tiles` has in its goal.
#[inline(always)]
fn find(tiles: &Plane, goal: &[Plane], places: &[u8]) -> Plane {
    let mut found = [0; PLANE_ROWS];
    for (wanted, &place) in goal.iter().zip(places) {
        for pair in 0..PLANE_ROWS {
            found[pair] |= place & all_if(tiles[pair] == wanted[pair]);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engines::lower_bounds::Geometry;
    use crate::puzzle::{Board, Pair};
    use crate::testing::{boards, seeded};

    fn blocks_of_pairs() -> impl Strategy<Value = Vec<(Board, Board)>> {
        let shapes = (2..=16usize).prop_flat_map(|rows| (Just(rows), 2..=MAX_HOMES_CELLS / rows));
        shapes.prop_flat_map(|(rows, cols)| {
            let board = || boards(rows..=rows, cols..=cols);
            prop::collection::vec((board(), board()), 1..=20)
        })
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_block_agrees_with_its_pairs_taken_alone(pairs in blocks_of_pairs(), cell: prop::sample::Index, value: u8) {
            let shape = pairs[0].0.shape();
            let (mut starts, mut goals) = (Planes::<MAX_HOMES_CELLS>::EMPTY, Planes::EMPTY);
            for (row, (start, goal)) in pairs.iter().enumerate() {
                starts.set_board(row, start.tiles());
                goals.set_board(row, goal.tiles());
            }
            let homes = Homes::new(shape, &starts, &goals);
            for (row, (start, goal)) in pairs.iter().enumerate() {
                let problem = Pair::new(start.clone(), goal.clone()).unwrap().problem();
                let (geometry, alone) = (Geometry::new(shape, problem.goal_blank()), problem.homes());
                prop_assert!(homes.is_valid[row]);
                prop_assert_eq!(homes.is_solvable()[row], problem.is_solvable());
                prop_assert_eq!(homes.misplaced()[row] as u32, geometry.misplaced(alone));
                prop_assert_eq!(homes.manhattan()[row] as u32, geometry.manhattan(alone));
                prop_assert_eq!(homes.linear_conflict()[row] as u32, geometry.linear_conflict(alone));
            }
            starts.cells[cell.index(shape.cells())][0] = value % 40;
            let is_valid = Board::new(shape, &starts.board(0)[..shape.cells()]).is_ok();
            prop_assert_eq!(Homes::new(shape, &starts, &goals).is_valid[0], is_valid);
        }
    }
}

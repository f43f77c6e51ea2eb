//! The bare IDA* for many boards at once, one in each lane of a vector.
//!
//! In one step every lane makes its next move, or takes back its last if it has none left to try. No step
//! branches or looks anything up by lane, because what a lane needs is always in the same vectors:
//!
//! - A board is a ring of its cells in reading order, which is turned so that the blank is at a fixed index.
//!   A move turns the ring by one cell or by one row.
//! - The moves made are a shift register, with the last move at its front.
//!
//! The rare events, which are a solution and the end of a pass, are handled a lane at a time.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use crate::engines::places::{MAX_SIDE, OFFSETS, place_of, steps_between};
use crate::puzzle::{Move, Problem, Shape};
use crate::runtime::simd_level;

/// A step takes time in proportion to the cells. With more than these, few boards would repay it.
const MAX_CELLS: usize = 64;
/// With a higher Manhattan distance, a board is too seldom solved within the steps allowed.
const MAX_ESTIMATE: u8 = 36;
/// The steps that a board may take for each busy lane, since those share the time of a step. The allowance
/// starts low, so that a batch of hard boards loses little, and rises with each solution.
const FIRST_ALLOWANCE: u64 = 64;
const ALLOWANCE_PER_SOLUTION: u64 = 4;
const MAX_ALLOWANCE: u64 = 768;
/// A pass has at least this many times the steps of those before it.
const GROWTH: u64 = 3;
/// Every lane is checked against its allowance after this many steps.
const STEPS_BETWEEN_CHECKS: u64 = 128;
/// This many steps of all lanes take about as long as the optimal search of a board that is solved here.
const STEPS_PER_OPTIMAL_SEARCH: i64 = 512;
/// No more boards of some Manhattan distance are tried once they have lost the time of this many optimal searches.
const MAX_LOSS: i64 = 2;

/// Each of these vectors holds four moves in a byte.
const TRAIL_VECTORS: usize = 12;
const MAX_LENGTH: u8 = 4 * TRAIL_VECTORS as u8;

/// Whether [`shortest_paths`] serves this shape.
pub fn covers(shape: Shape) -> bool {
    shape.cells() <= MAX_CELLS && shape.rows().max(shape.cols()) <= MAX_SIDE && !shape.is_line()
}

/// Calls `found` with the number and the first shortest solution, in tie order, of each problem that is solved
/// quickly. They come in any order. All problems must be solvable and have this shape, which it must [cover](covers).
///
/// ```
/// # use jiugong::{engines::near_goal, puzzle::{Move, Problem, Shape}};
/// let goal = Problem::solved(Shape::new(5, 5).unwrap(), 24);
/// let (problem, mut paths) = (goal.after(&[Move::Up, Move::Left]).unwrap(), Vec::new());
/// let mut problems = [(7, problem)].into_iter();
/// near_goal::shortest_paths(goal.shape(), &mut problems, &mut |row, moves| paths.push((row, moves.to_vec())));
/// assert_eq!(paths, [(7, vec![Move::Right, Move::Down])]);
/// ```
pub fn shortest_paths(
    shape: Shape,
    problems: &mut dyn Iterator<Item = (usize, Problem)>,
    found: &mut dyn FnMut(usize, &[Move]),
) {
    dispatch!(simd_level(), simd => Searches::new(simd, shape).run(problems, found));
}

/// The search in each lane.
struct Searches<S: Simd> {
    simd: S,
    shape: Shape,
    /// The place of each cell.
    places: Vec<u8>,
    /// The place that each tile must reach. The ring starts one row into this, and has the blank one row
    /// further on. The row before it and the row after it are filled when the ring turns.
    ring: Vec<S::u8s>,
    /// Where the ring is turned into.
    spare_ring: Vec<S::u8s>,
    /// The move that was made `age` moves ago is in vector `age % TRAIL_VECTORS`, in the two bits of number
    /// `age / TRAIL_VECTORS`.
    trail: [S::u8s; TRAIL_VECTORS],
    /// The place of the blank.
    blank: S::u8s,
    /// The Manhattan distance.
    estimate: S::u8s,
    depth: S::u8s,
    /// The length of the solutions that this pass looks for.
    bound: S::u8s,
    /// The moves before this one in tie order have been tried from the present board.
    untried: S::u8s,
    /// A bit for each lane that has a problem. The others step on without meaning.
    busy: u64,
    starts: Vec<Start>,
    steps: u64,
    allowance: u64,
    /// By the Manhattan distance at the start, the steps that solutions were worth, less all the steps taken.
    gains: [i64; MAX_ESTIMATE as usize + 1],
}

/// The problem in a lane.
#[derive(Clone, Copy, Default)]
struct Start {
    number: usize,
    estimate: u8,
    /// The count of steps when its search began.
    steps: u64,
}

impl<S: Simd> Searches<S> {
    const LANES: usize = S::u8s::LEN;
    /// What a solution is worth, in steps of one lane.
    const WORTH: i64 = STEPS_PER_OPTIMAL_SEARCH * Self::LANES as i64;

    #[inline(always)]
    fn new(simd: S, shape: Shape) -> Self {
        let zeros = S::u8s::splat(simd, 0);
        let ring = vec![zeros; shape.cells() + 2 * shape.cols()];
        Self {
            simd,
            shape,
            places: (0..shape.cells()).map(|cell| place_of(shape, cell)).collect(),
            spare_ring: ring.clone(),
            ring,
            trail: [zeros; _],
            blank: zeros,
            estimate: zeros,
            depth: zeros,
            bound: zeros,
            untried: zeros,
            busy: 0,
            starts: vec![Start::default(); Self::LANES],
            steps: 0,
            allowance: FIRST_ALLOWANCE,
            gains: [0; _],
        }
    }

    #[inline(always)]
    fn run(
        &mut self,
        problems: &mut dyn Iterator<Item = (usize, Problem)>,
        found: &mut dyn FnMut(usize, &[Move]),
    ) {
        (0..Self::LANES).for_each(|lane| self.refill(lane, problems));
        while self.busy != 0 {
            let mut waiting = self.step();
            if waiting == 0 && self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) {
                self.drop_overdue(problems);
            }
            while waiting != 0 {
                self.end_pass(waiting.trailing_zeros() as usize, problems, found);
                waiting &= waiting - 1;
            }
        }
    }

    /// Makes a step in every lane, unless some have ended a pass. Then it returns a bit for each of those.
    #[inline(always)]
    fn step(&mut self) -> u64 {
        let (simd, cells, cols) = (self.simd, self.shape.cells(), self.shape.cols());
        let (blank, corner) = (self.blank, self.places[cells - 1]);
        // On a board of two rows, the cell below the blank is also the cell above it.
        let ring = &mut self.ring[cols..][..cells];
        let below = ring[if cells == 2 * cols { 0 } else { 2 * cols }];
        let (left, right, above) = (ring[cols - 1], ring[cols + 1], ring[0]);
        let (row, col) = (blank & 0xf0, blank & 15);
        let is_legal = [row.simd_ne(corner & 0xf0), col.simd_ne(0), col.simd_ne(corner & 15), row.simd_ne(0)];
        let is_closer = [
            below.simd_le(blank | 15),
            (left & 15).simd_ge(col),
            (right & 15).simd_le(col),
            above.simd_ge(row),
        ];

        let (is_at_start, last) = (self.depth.simd_eq(0), self.trail[0] & 3);
        let back = is_at_start.select(S::u8s::splat(simd, 4), last ^ 3);
        let may_detour = (self.depth + self.estimate).simd_ne(self.bound);
        let mut step = back;
        for way in (0..4).rev() {
            let is_new = self.untried.simd_le(way as u8) & back.simd_ne(way as u8);
            let is_open = is_legal[way] & is_new & (is_closer[way] | may_detour);
            step = is_open.select(S::u8s::splat(simd, way as u8), step);
        }
        let waiting = (step.simd_eq(4) | self.estimate.simd_eq(0)).to_bitmask() & self.busy;
        if waiting != 0 {
            return waiting;
        }

        let (goes_back, way) = (step.simd_eq(back), Way::<S>::of(step));
        let (one, minus_one) = (S::u8s::splat(simd, 1), S::u8s::splat(simd, u8::MAX));
        let gets_closer = way.is_early.select(
            way.is_even.select(is_closer[0], is_closer[1]),
            way.is_even.select(is_closer[2], is_closer[3]),
        );
        self.estimate += gets_closer.select(minus_one, one);
        self.depth += goes_back.select(minus_one, one);
        self.untried = goes_back.select(last + 1, S::u8s::splat(simd, 0));
        self.blank =
            way.pick([blank + OFFSETS[0], blank + OFFSETS[1], blank + OFFSETS[2], blank + OFFSETS[3]]);
        ring[cols] = way.pick([below, left, right, above]);
        self.turn_ring(way);
        self.shift_trail(step, goes_back);
        self.steps += 1;
        0
    }

    #[inline(always)]
    fn turn_ring(&mut self, way: Way<S>) {
        let (cells, cols) = (self.shape.cells(), self.shape.cols());
        let ring = &mut self.ring[..cells + 2 * cols];
        for index in 0..cols {
            (ring[index], ring[cols + cells + index]) = (ring[cells + index], ring[cols + index]);
        }
        let (below, above) = (&ring[2 * cols..][..cells], &ring[..cells]);
        let (left, right) = (&ring[cols - 1..][..cells], &ring[cols + 1..][..cells]);
        let turned = &mut self.spare_ring[cols..][..cells];
        for index in 0..cells {
            turned[index] = way.pick([below[index], left[index], right[index], above[index]]);
        }
        std::mem::swap(&mut self.ring, &mut self.spare_ring);
    }

    /// Adds `step` to the front of the trail, or removes the move at its front.
    #[inline(always)]
    fn shift_trail(&mut self, step: S::u8s, goes_back: S::mask8s) {
        let (mut newer, oldest) = (self.trail[TRAIL_VECTORS - 1] << 2 | step, self.trail[0] >> 2);
        for index in 0..TRAIL_VECTORS {
            let older = *self.trail.get(index + 1).unwrap_or(&oldest);
            newer = std::mem::replace(&mut self.trail[index], goes_back.select(older, newer));
        }
    }

    /// Reports the lane's solution, starts its next pass, or gives up on its problem.
    #[inline(never)]
    fn end_pass(
        &mut self,
        lane: usize,
        problems: &mut dyn Iterator<Item = (usize, Problem)>,
        found: &mut dyn FnMut(usize, &[Move]),
    ) {
        if self.estimate[lane] == 0 {
            let mut moves = [Move::Down; MAX_LENGTH as usize];
            let moves = &mut moves[..usize::from(self.depth[lane])];
            for (age, step) in moves.iter_mut().rev().enumerate() {
                let bits = self.trail[age % TRAIL_VECTORS][lane] >> (2 * (age / TRAIL_VECTORS));
                *step = Move::ALL[usize::from(bits & 3)];
            }
            found(self.starts[lane].number, moves);
            self.gains[usize::from(self.starts[lane].estimate)] += Self::WORTH;
            self.allowance = MAX_ALLOWANCE.min(self.allowance + ALLOWANCE_PER_SOLUTION);
        } else if self.bound[lane] + 2 <= MAX_LENGTH && self.steps_of(lane) * GROWTH < self.steps_allowed() {
            self.bound[lane] += 2;
            self.untried[lane] = 0;
            return;
        }
        self.end_search(lane, problems);
    }

    fn steps_of(&self, lane: usize) -> u64 {
        self.steps - self.starts[lane].steps
    }

    fn steps_allowed(&self) -> u64 {
        self.allowance * u64::from(self.busy.count_ones())
    }

    fn end_search(&mut self, lane: usize, problems: &mut dyn Iterator<Item = (usize, Problem)>) {
        self.gains[usize::from(self.starts[lane].estimate)] -= self.steps_of(lane) as i64;
        self.refill(lane, problems);
    }

    /// Gives up on the problems that have had all their steps.
    #[inline(never)]
    fn drop_overdue(&mut self, problems: &mut dyn Iterator<Item = (usize, Problem)>) {
        for lane in 0..Self::LANES {
            if self.busy >> lane & 1 == 1 && self.steps_of(lane) > self.steps_allowed() {
                self.end_search(lane, problems);
            }
        }
    }

    /// Gives the lane the next problem that is near enough to its goal, if there is one.
    #[inline(never)]
    fn refill(&mut self, lane: usize, problems: &mut dyn Iterator<Item = (usize, Problem)>) {
        let (cells, cols) = (self.shape.cells(), self.shape.cols());
        self.busy &= !(1 << lane);
        for (number, problem) in problems {
            let (blank, mut estimate) = (self.places[problem.blank()], 0);
            let (ring, mut index) =
                (&mut self.ring[cols..][..cells], (cells + cols - problem.blank()) % cells);
            for (&place, &home) in self.places.iter().zip(problem.homes()) {
                let home = self.places[usize::from(home)];
                ring[index][lane] = home;
                estimate += u32::from(steps_between(place, home));
                index = if index + 1 == cells { 0 } else { index + 1 };
            }
            estimate -= u32::from(steps_between(blank, self.places[problem.goal_blank()]));
            if let Ok(estimate @ ..=MAX_ESTIMATE) = u8::try_from(estimate)
                && self.gains[usize::from(estimate)] > -MAX_LOSS * Self::WORTH
            {
                (self.blank[lane], self.estimate[lane], self.bound[lane]) = (blank, estimate, estimate);
                (self.depth[lane], self.untried[lane]) = (0, 0);
                self.starts[lane] = Start { number, estimate, steps: self.steps };
                self.busy |= 1 << lane;
                return;
            }
        }
    }
}

/// The move of each lane, as the two bits of its index in [`Move::ALL`].
#[derive(Clone, Copy)]
struct Way<S: Simd> {
    is_even: S::mask8s,
    is_early: S::mask8s,
}

impl<S: Simd> Way<S> {
    #[inline(always)]
    fn of(step: S::u8s) -> Self {
        Self { is_even: (step & 1).simd_eq(0), is_early: (step & 2).simd_eq(0) }
    }

    /// For each lane, the value that goes with its move.
    #[inline(always)]
    fn pick(self, [down, left, right, up]: [S::u8s; 4]) -> S::u8s {
        self.is_early.select(self.is_even.select(down, left), self.is_even.select(right, up))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::exact::ExactTable;
    use crate::testing::{breadth_first, shape};

    #[test]
    fn a_path_that_it_finds_is_that_of_the_full_table() {
        for (shape, goal_blank) in [(shape(3, 3), 4), (shape(2, 4), 7), (shape(4, 2), 1), (shape(2, 2), 0)] {
            let table = ExactTable::get(shape, goal_blank).unwrap();
            let boards: Vec<_> = breadth_first(shape, goal_blank)
                .into_iter()
                .filter(|&(_, distance)| distance <= 16)
                .collect();
            let mut paths = vec![None; boards.len()];
            let mut problems = boards.iter().map(|(problem, _)| problem.clone()).enumerate();
            shortest_paths(shape, &mut problems, &mut |row, moves| paths[row] = Some(moves.to_vec()));
            for ((problem, distance), path) in boards.iter().zip(paths) {
                assert!(path.map_or(*distance > 8, |moves| moves == table.path(problem)), "{problem:?}");
            }
        }
    }
}

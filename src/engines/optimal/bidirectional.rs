//! A pass of IDA* that searches from both ends and meets in the middle, by the bound of BAE* (Sadhukhan 2013)
//! and DIBBS (Sewell and Jacobson 2021). On the hardest 5x5 boards it needs far fewer nodes than a plain pass.
//!
//! It uses two pattern databases: one for the way to the goal, and one for the way to the start. Call a move
//! an *error* once if it raises the estimate to where the search is going, and once more if it lowers the
//! estimate to where the search came from. Every solution of length L makes the same number of errors,
//!
//! ```text
//! errors = (L - estimate(start to goal)) / 2 + (L - estimate(goal to start)) / 2,
//! ```
//!
//! and a move has the same errors whichever way it is played. So the pass splits that number at a threshold:
//!
//! 1. It searches backward from the goal, through the boards reached with fewer errors than the threshold.
//! 2. It searches forward. A board reached with all the other errors can be on a solution only if the backward
//!    half reached it too.
//!
//! Nearly all nodes of both halves are less than half a solution deep, and so are too far apart to be the same
//! board. The backward half therefore stores only its few deep boards, and notes how deep it went. The forward
//! half asks the store only between those depths. It drops a board that is further from the goal, and keeps one
//! that is nearer.
//!
//! The store is a Bloom filter and only prunes. Where it claims a board, the forward search just goes on, so
//! every solution reported has been walked to the goal, and none is missed.

use std::sync::Arc;

use super::expander::{Expander, Nodes};
use super::pass::{Pass, Passes};
use super::pruner::{Pruner, PrunerState};
use super::solutions::{Solutions, Wanted};
use super::vector::{Direction, Half, Store, Vector};
use crate::engines::pattern::Database;
use crate::puzzle::Problem;
use crate::runtime::{Block, Interrupt, Job, has_room_for};

/// One more error multiplies the nodes of a half by about this.
const GROWTH_PER_ERROR: f64 = 6.0;
/// The backward half stores the boards that are at least this share of the bound deep.
const STORED_FROM: f64 = 0.42;
/// The filter's size where memory is plentiful. It gives about 2% false claims.
const BYTES_PER_BOARD: f64 = 2.0;
const SMALLEST_FILTER: usize = 1 << 16;
const LARGEST_FILTER: usize = 4_000_000_000;
/// Before the first real pass, passes this far below its bound are run to find its threshold.
const TRIALS_BELOW: [u16; 4] = [12, 8, 6, 4];

/// What a search from both ends needs beyond a plain one. It serves one problem, and learns from each pass.
pub struct Meeting {
    /// The pattern database for the way back to the start.
    pub(super) database: Arc<Database>,
    /// The share of the forward half that is expected to run. It is less than 1 if a solution will end it.
    pub forward_share: f64,
    last: Option<Balance>,
}

impl Meeting {
    pub fn new(database: Arc<Database>) -> Self {
        Self { database, forward_share: 1.0, last: None }
    }
}

/// How the work of a pass was split.
#[derive(Clone, Copy)]
struct Balance {
    errors: u32,
    threshold: u32,
    backward_nodes: u64,
    forward_nodes: u64,
    stored: u64,
}

/// The passes of one search.
pub(super) struct Bidirectional<'a> {
    forward: &'a Vector<'a>,
    backward: &'a Vector<'a>,
    problem: &'a Problem,
    /// The estimates of the whole way: from the start to the goal, and back.
    estimates: [u32; 2],
    meeting: &'a mut Meeting,
    job: Job<'a>,
}

impl<'a> Bidirectional<'a> {
    /// `forward` must be made for the problem, and `backward` for its reverse.
    pub(super) fn new(
        [forward, backward]: [&'a Vector<'a>; 2],
        problem: &'a Problem,
        meeting: &'a mut Meeting,
        job: Job<'a>,
    ) -> Self {
        let estimate =
            |tables: &Vector<'_>, problem| u32::from(tables.root(problem, Pruner::START).estimate(0));
        let estimates = [estimate(forward, problem), estimate(backward, &problem.reversed())];
        Self { forward, backward, problem, estimates, meeting, job }
    }

    /// A lower bound on the distance.
    pub(super) fn estimate(&self) -> u32 {
        self.estimates[0].max(self.estimates[1])
    }

    /// Finds the solutions of `pass.bound` moves, or else one of two fewer. There must be no shorter one.
    pub(super) fn run(
        &mut self,
        pass: Pass<'_>,
        first_moves: PrunerState,
        wanted: Wanted,
    ) -> Result<Solutions, Interrupt> {
        if self.meeting.last.is_none() {
            for below in TRIALS_BELOW.into_iter().filter_map(|moves| pass.bound.checked_sub(moves)) {
                self.run_one(Pass { bound: below, ..pass }, first_moves, Wanted::Length)?;
            }
        }
        self.run_one(pass, first_moves, wanted)
    }

    fn run_one(
        &mut self,
        pass: Pass<'_>,
        first_moves: PrunerState,
        wanted: Wanted,
    ) -> Result<Solutions, Interrupt> {
        let (bound, [ahead, back]) = (u32::from(pass.bound), self.estimates);
        if bound < self.estimate() {
            return Ok(Solutions::none(wanted));
        }
        let (pass, errors) = (Pass { is_last: true, ..pass }, (bound - ahead) / 2 + (bound - back) / 2);
        let Some((threshold, mut memory)) = self.plan(errors) else {
            let root = self.forward.root(self.problem, first_moves);
            return Passes::new(self.forward, root, wanted, self.job).run(pass);
        };
        let store = Store::new(&mut memory, (f64::from(bound) * STORED_FROM).ceil() as u32);
        let run = |half: Half<'_>, problem: &Problem, first_moves, wanted| {
            let passes = Passes::new(&half, half.root(problem, first_moves), wanted, self.job);
            passes.run(pass).map(|solutions| (solutions, passes.nodes()))
        };

        let tables = [self.backward, self.forward];
        let half = Half::new(tables, Direction::Backward, &store, [back, ahead], bound, threshold);
        let (_, backward_nodes) = run(half, &self.problem.reversed(), Pruner::START, Wanted::Length)?;

        let (tables, rest) = ([self.forward, self.backward], errors + 1 - threshold);
        let half = Half::new(tables, Direction::Forward, &store, [ahead, back], bound, rest);
        let (solutions, forward_nodes) = run(half, self.problem, first_moves, wanted)?;

        let stored = store.boards();
        self.meeting.last = Some(Balance { errors, threshold, backward_nodes, forward_nodes, stored });
        Ok(solutions)
    }

    /// The threshold that should give both halves the same work, and the memory for its filter, which takes at
    /// most half of what is free. None where there is nothing to split, or no memory.
    fn plan(&self, errors: u32) -> Option<(u32, Block)> {
        let first = Balance { errors: 0, threshold: 0, backward_nodes: 1, forward_nodes: 1, stored: 0 };
        let last = self.meeting.last.unwrap_or(first);
        let forward_nodes = last.forward_nodes.max(1) as f64 * self.meeting.forward_share;
        let imbalance = (forward_nodes / last.backward_nodes.max(1) as f64).log(GROWTH_PER_ERROR);
        let even = f64::from(last.threshold) + (f64::from(errors) - f64::from(last.errors) + imbalance) / 2.0;
        let threshold = (even.round() as u32).max(1).min(errors);
        if threshold == 0 {
            return None;
        }

        // Deep nodes multiply faster than the others.
        let growth = (1.5 * GROWTH_PER_ERROR).powf(f64::from(threshold) - f64::from(last.threshold));
        let ample =
            ((last.stored as f64 * growth * BYTES_PER_BOARD) as usize).clamp(SMALLEST_FILTER, LARGEST_FILTER);
        let bytes = (0..8).map(|halvings| ample >> halvings).find(|&bytes| has_room_for(2 * bytes))?;
        Some((threshold, Block::zeroed(bytes).ok()?))
    }
}

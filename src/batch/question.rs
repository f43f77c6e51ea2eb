//! What a batch can ask of each of its rows.

use crate::engines::Unfinished;
use crate::engines::exact::kernel::{self, Rectangles};
use crate::engines::exact::{NO_TABLE, Planes, UNSOLVABLE};
use crate::engines::homes::Homes;
use crate::puzzle::{ArgumentFault, Fault, Metric, Move, Puzzle, Shape, Task};
use crate::runtime::Job;
use crate::solver::Solver;

/// The code of a row whose search did not finish. The kernels give the same code to a row that they have no
/// table for, so such a row counts as timed out until it is searched.
pub const TIMED_OUT: i16 = NO_TABLE;

/// A distance as a batch reports it. It always fits, since no search goes deeper than 16 bits can count.
pub fn code_of(distance: Option<u32>) -> i16 {
    distance.map_or(UNSOLVABLE, |distance| distance as i16)
}

/// One good row of a batch.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// From the first row of the window.
    pub index: usize,
    pub puzzle: &'a Puzzle,
    pub task: &'a Task,
}

/// One kind of batch. Only [`Question::answer`] and the answers for bad and unfinished rows are required; the
/// methods for blocks let a vector kernel answer many small numbered boards at once.
pub trait Question: Sync {
    type Answer: Send;

    fn answer(&self, row: Row<'_>, solver: &Solver<'_>) -> Result<Self::Answer, Unfinished>;

    /// The answer for a row that cannot be read, where such rows are marked.
    fn invalid(&self, fault: ArgumentFault) -> Self::Answer;

    /// The answer for a row whose search ran out of time or memory, or has not run yet.
    fn timed_out(&self) -> Self::Answer;

    /// Whether [`Question::timed_out`] can be told from a real answer. If not, such a row ends the batch.
    fn can_mark_timeouts(&self) -> bool {
        true
    }

    /// Refuses a kind of task that this question has no answer for. That ends the batch, even where bad rows
    /// are marked, since the row is not at fault.
    fn check(&self, _task: &Task) -> Result<(), Fault> {
        Ok(())
    }

    /// Whether the row takes long enough to wait until every row has been checked.
    fn is_slow(&self, task: &Task, solver: &Solver<'_>) -> bool {
        solver.needs_search(task)
    }

    /// The answer for a row that is not slow; None for one that is.
    #[inline]
    fn answer_if_quick(&self, row: Row<'_>, solver: &Solver<'_>) -> Result<Option<Self::Answer>, Unfinished> {
        if self.is_slow(row.task, solver) { Ok(None) } else { self.answer(row, solver).map(Some) }
    }

    /// Whether slow rows go one at a time, each with all the threads.
    fn takes_every_core(&self) -> bool {
        false
    }

    /// Whether [`Question::answer_block`] serves this question under this metric.
    fn has_kernel(&self, _metric: Metric) -> bool {
        false
    }

    /// Writes the distances that [`Question::answer_block`] is given.
    fn block_distances(&self, _metric: Metric, starts: &Planes, goals: &Planes, distances: &mut [i16]) {
        kernel::distances(starts, goals, distances);
    }

    /// Answers a block of 3x3 pairs whose distances are known. Invalid rows are done again one by one.
    fn answer_block(&self, _starts: &Planes, _goals: &Planes, _distances: &[i16], _out: &mut [Self::Answer]) {
    }

    /// Whether [`Question::answer_rectangles`] serves this question under the single-tile metric.
    fn has_rectangle_kernel(&self) -> bool {
        false
    }

    /// Answers a block of another shape that has full tables. Slow rows with [`NO_TABLE`] are done again.
    fn answer_rectangles(&self, _pairs: &Rectangles, _distances: &[i16], _out: &mut [Self::Answer]) {}

    /// Whether [`Question::answer_homes`] serves this question on this shape and under this metric.
    fn has_homes_kernel(&self, _shape: Shape, _metric: Metric) -> bool {
        false
    }

    /// Answers a block of up to 32 cells. Invalid rows are done again one by one. A row that needs a search
    /// gets [`NO_TABLE`] in `codes`, and [`Question::timed_out`] for now.
    fn answer_homes(&self, _homes: &Homes, _codes: &mut [i16], _out: &mut [Self::Answer], _job: Job<'_>) {}

    /// Whether [`Question::answer_from_path`] serves this question.
    fn needs_only_a_path(&self) -> bool {
        false
    }

    /// The answer for a row of the usual puzzle, from its first shortest solution or from its code.
    fn answer_from_path(&self, _moves: Result<&[Move], i16>) -> Self::Answer {
        self.timed_out()
    }
}

/// Asks for the checked puzzle itself. A bad row has none.
pub struct Reading;

impl Question for Reading {
    type Answer = Option<Puzzle>;

    fn answer(&self, row: Row<'_>, _: &Solver<'_>) -> Result<Self::Answer, Unfinished> {
        Ok(Some(row.puzzle.clone()))
    }

    fn invalid(&self, _: ArgumentFault) -> Self::Answer {
        None
    }

    fn timed_out(&self) -> Self::Answer {
        None
    }

    fn is_slow(&self, _: &Task, _: &Solver<'_>) -> bool {
        false
    }
}

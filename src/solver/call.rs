//! What all the boards of one call share: its threads, its timeout, and the search that it has done.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::engines::exact::ExactTable;
use crate::engines::{Unfinished, general, multi_tile};
use crate::puzzle::{Instance, Problem, Shape, Task};
use crate::runtime::{Interrupt, Job};
use crate::tables::{self, FullTable, Spending};

/// Answers the boards of one call.
pub struct Solver<'a> {
    pub(super) job: Job<'a>,
    pub(super) timeout: Option<Duration>,
    pub(super) spending: &'a Spending,
    /// The first table that served a general task. Most batches have one goal, and then find it without a lock.
    first_general_table: OnceLock<Arc<general::Table>>,
    /// The shape whose boards `near_goal` has already tried, or judged too far from their goal.
    pub(super) far_shape: Option<Shape>,
}

impl<'a> Solver<'a> {
    /// `timeout` is for each board.
    pub fn new(job: Job<'a>, timeout: Option<Duration>, spending: &'a Spending) -> Self {
        Self { job, timeout, spending, first_general_table: OnceLock::new(), far_shape: None }
    }

    /// The solver for the rows that are left after `near_goal` has tried all those of this shape.
    pub fn after_near_goal(&self, shape: Option<Shape>) -> Self {
        Self { far_shape: shape, first_general_table: self.first_general_table.clone(), ..*self }
    }

    pub fn job(&self) -> Job<'a> {
        self.job
    }

    /// The job with one board's clock started.
    pub fn timed_job(&self) -> Job<'a> {
        self.job.within(self.timeout)
    }

    /// Whether the answer takes a search, and not just a look into a table that is held or is quick to build.
    #[inline]
    pub fn needs_search(&self, task: &Task) -> bool {
        match task {
            Task::SingleTile(problem) => !ExactTable::covers(problem.shape()) && Self::may_take_long(problem),
            Task::MultiTile(problem) => !multi_tile::Table::covers(problem.shape()) && problem.is_solvable(),
            Task::Large(_) => true,
            Task::General(instance) => !matches!(self.general_table(instance, false), Ok(Some(_))),
            Task::Impossible => false,
        }
    }

    /// Whether the answer may take more than a millisecond or two, so that a timeout and Ctrl-C matter.
    #[inline]
    pub fn needs_clock(task: &Task) -> bool {
        match task {
            Task::SingleTile(problem) => Self::may_take_long(problem),
            Task::MultiTile(problem) => problem.is_solvable(),
            Task::Large(_) | Task::General(_) => true,
            Task::Impossible => false,
        }
    }

    /// [`Solver::needs_clock`] for the usual puzzle.
    pub(super) fn may_take_long(problem: &Problem) -> bool {
        !ExactTable::is_at_hand(problem.shape(), problem.goal_blank())
            && !problem.shape().is_line()
            && problem.is_solvable()
    }

    /// Warns if a search ran out of memory. A batch marks such a row as timed out, which hides the cause.
    pub fn warn_if_out_of_memory(&self, why: Unfinished) {
        if matches!(why, Unfinished::OutOfMemory { .. }) {
            self.job.progress().warn(
                "a search under these rules ran out of memory (each may use 1 GiB, if that much is free); \
                 its row is marked as timed out (-3)",
            );
        }
    }

    /// Whether the task has 12 cells and this process holds its full table.
    pub fn holds_large_table(task: &Task) -> bool {
        let Task::SingleTile(problem) = task else { return false };
        FullTable::of(problem).is_some_and(|key| tables::held(&key).is_some())
    }

    /// The full tables that this process holds for any goal of a shape of 12 cells.
    pub fn held_full_tables(shape: Shape) -> Vec<Arc<ExactTable>> {
        FullTable::held_for(shape)
    }

    /// The full table for a general task, if it is held, or is earned and `may_build`.
    pub(super) fn general_table(
        &self,
        instance: &Instance,
        may_build: bool,
    ) -> Result<Option<Cow<'_, Arc<general::Table>>>, Interrupt> {
        if let Some(table) = self.first_general_table.get().filter(|table| table.serves(instance)) {
            return Ok(Some(Cow::Borrowed(table)));
        }
        let table = if may_build {
            tables::choose(&instance.space, self.spending, self.job)?.table
        } else {
            tables::held(&instance.space)
        };
        if let Some(table) = &table {
            self.first_general_table.get_or_init(|| table.clone());
        }
        Ok(table.map(Cow::Owned))
    }
}

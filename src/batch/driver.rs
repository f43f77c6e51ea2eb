//! Asks one question of every row of a batch, under any rules.
//!
//! It goes over the rows twice. The first sweep checks every row and answers those that need no search, so a
//! bad row is reported before any long work. The second hands the remaining, slow rows to the threads:
//! first many at a time, which answers those near their goal, and then each alone.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::kernel::Kernel;
use super::near_goal::{answer_near, is_searched, problem_of};
use super::slow_rows::SlowRows;
use super::{Puzzles, Question, Row};
use crate::engines::Unfinished;
use crate::engines::exact::{INVALID, NO_TABLE, PLANE_ROWS, UNSOLVABLE};
use crate::puzzle::{Argument, ArgumentFault, Shape};
use crate::runtime::{Interrupt, lock};
use crate::solver::Solver;

/// The rows that a thread takes at a time, with a quick kernel and without: enough to repay starting the
/// thread, and about a millisecond of work at most.
const ROWS_PER_KERNEL_SHARE: usize = 1 << 15;
const ROWS_PER_PLAIN_SHARE: usize = 1024;
/// With fewer rows, searching a block at a time would leave threads idle.
const ROWS_TO_SEARCH_BY_BLOCK: usize = 16 * PLANE_ROWS;
/// With fewer slow rows, searching each alone is quicker than searching them in the lanes of a vector.
const ROWS_TO_SEARCH_TOGETHER: usize = 12;
/// The most rows that a thread searches together. They take some tens of milliseconds at most.
const ROWS_PER_SEARCH_SHARE: usize = 32 * PLANE_ROWS;

/// What the caller wants done about bad rows and long work.
#[derive(Clone, Copy, Debug, Default)]
pub struct Policy {
    /// Whether a bad row gets the question's invalid answer instead of ending the batch.
    pub mark_errors: bool,
    /// Start no search later than this, so that the caller can save the rows so far.
    pub pause_after: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BatchError {
    /// The first row that is bad, or that the question cannot serve.
    Invalid { row: usize, fault: ArgumentFault },
    /// A row whose search did not finish, where the question cannot mark that.
    Unfinished { row: usize, why: Unfinished },
    /// The rows before `finished` have their answers.
    Cancelled { finished: usize },
}

impl From<Interrupt> for BatchError {
    fn from(_: Interrupt) -> Self {
        Self::Cancelled { finished: 0 }
    }
}

/// Writes each row's answer to `out`. Returns how many leading rows are answered: all, unless it paused.
pub fn ask<Q: Question>(
    puzzles: &Puzzles<'_>,
    question: &Q,
    policy: Policy,
    solver: &Solver<'_>,
    out: &mut [Q::Answer],
) -> Result<usize, BatchError> {
    let driver = Driver { puzzles, question, policy, solver, first_fault: Mutex::new(None) };
    let kernel = Kernel::choose(puzzles, out.len(), question, solver);
    let mut slow_rows = driver.answer_quick_rows(&kernel, out)?;
    let solver = &solver.after_near_goal(driver.search_together(&mut slow_rows, out)?);
    let driver = Driver { solver, ..driver };
    if slow_rows.is_empty() {
        Ok(out.len())
    } else if kernel.may_gain_a_table()
        && out.len() >= ROWS_TO_SEARCH_BY_BLOCK
        && policy.pause_after.is_none()
    {
        driver.search_by_block(&slow_rows, &kernel, out).map(|()| out.len())
    } else {
        driver.search_by_row(&slow_rows, out)
    }
}

struct Driver<'a, Q> {
    puzzles: &'a Puzzles<'a>,
    question: &'a Q,
    policy: Policy,
    solver: &'a Solver<'a>,
    first_fault: Mutex<Option<(usize, ArgumentFault)>>,
}

impl<Q: Question> Driver<'_, Q> {
    /// The first sweep. It returns the rows that it left for the second.
    fn answer_quick_rows(&self, kernel: &Kernel, out: &mut [Q::Answer]) -> Result<SlowRows, BatchError> {
        let (job, slow_rows) = (self.solver.job(), Mutex::new(SlowRows::default()));
        let share_rows = if kernel.is_quick() { ROWS_PER_KERNEL_SHARE } else { ROWS_PER_PLAIN_SHARE };
        // Shares start in order, so those before a bad row all finish and the first fault is found.
        let shares = (0..).step_by(share_rows).zip(out.chunks_mut(share_rows));
        job.for_each_with(
            shares.take_while(|_| lock(&self.first_fault).is_none()),
            || kernel.clone(),
            |kernel, (first, out)| {
                let mut quick_rows = out.len();
                for (first, out) in (first..).step_by(PLANE_ROWS).zip(out.chunks_mut(PLANE_ROWS)) {
                    let slow = self.answer_block(first, out, kernel)?;
                    if slow != 0 {
                        lock(&slow_rows).add_block(first, slow);
                        quick_rows -= slow.count_ones() as usize;
                    }
                }
                job.progress().finish_rows(quick_rows);
                Ok::<(), BatchError>(())
            },
        )?;
        self.raise_first_fault().map(|()| std::mem::take(&mut *lock(&slow_rows)))
    }

    /// Answers the quick rows of one block, and returns a bit for each slow row.
    fn answer_block(
        &self,
        first: usize,
        out: &mut [Q::Answer],
        kernel: &mut Kernel,
    ) -> Result<u128, BatchError> {
        let mut distances = [INVALID; PLANE_ROWS];
        let distances = &mut distances[..out.len()];
        kernel.answer(self.puzzles, self.question, first, distances, out, self.solver.job());
        if distances.iter().fold(0, |least, &distance| distance.min(least)) >= UNSOLVABLE {
            return Ok(0);
        }
        let mut slow_rows = 0;
        for ((row, out), &mut distance) in (first..).zip(out).zip(distances) {
            let is_slow = match distance {
                INVALID => self.answer_if_quick(row, out)?,
                NO_TABLE => kernel.searches_without_table(),
                _ => false,
            };
            slow_rows |= u128::from(is_slow) << (row - first);
        }
        Ok(slow_rows)
    }

    /// Reads a row that the kernel did not, and answers it unless it is slow. Returns whether it is slow.
    #[inline]
    fn answer_if_quick(&self, index: usize, out: &mut Q::Answer) -> Result<bool, BatchError> {
        match self.puzzles.get(index) {
            Ok(ref puzzle) => {
                let task = &puzzle.task();
                if let Err(fault) = self.question.check(task) {
                    self.note_fault(index, ArgumentFault(Argument::Start, fault));
                    return Ok(false);
                }
                let answer = self.question.answer_if_quick(Row { index, puzzle, task }, self.solver);
                match answer.or_else(|why| self.unfinished(index, why).map(Some))? {
                    Some(answer) => *out = answer,
                    None => {
                        // Should the array change before the second sweep, the row still has an answer.
                        *out = self.question.timed_out();
                        return Ok(true);
                    }
                }
            }
            Err(fault) if self.policy.mark_errors => *out = self.question.invalid(fault),
            Err(fault) => self.note_fault(index, fault),
        }
        Ok(false)
    }

    /// Answers the slow rows that are near their goal and have the shape of the first. Returns that shape, if
    /// it has tried them.
    fn search_together(
        &self,
        slow_rows: &mut SlowRows,
        out: &mut [Q::Answer],
    ) -> Result<Option<Shape>, BatchError> {
        let (job, row_count, metric) = (self.solver.job(), out.len(), self.puzzles.reader.rules.metric);
        if !self.question.needs_only_a_path()
            || slow_rows.within(0..row_count).nth(ROWS_TO_SEARCH_TOGETHER - 1).is_none()
        {
            return Ok(None);
        }
        let first_problem =
            slow_rows.within(0..row_count).next().and_then(|row| problem_of(self.puzzles, row));
        let Some(shape) =
            first_problem.map(|problem| problem.shape()).filter(|&shape| is_searched(shape, metric))
        else {
            return Ok(None);
        };
        let share_rows =
            row_count.div_ceil(job.threads()).next_multiple_of(PLANE_ROWS).min(ROWS_PER_SEARCH_SHARE);
        let answered = Mutex::new(Vec::new());
        job.for_each((0..).step_by(share_rows).zip(out.chunks_mut(share_rows)), |(first, out)| {
            let rows = slow_rows.within(first..first + out.len());
            let rows = answer_near(self.question, (self.puzzles, shape), rows, (first, out));
            job.progress().finish_rows(rows.len());
            lock(&answered).extend(rows);
            Ok::<(), BatchError>(())
        })?;
        lock(&answered).iter().for_each(|&row| slow_rows.remove(row));
        Ok(Some(shape))
    }

    /// The second sweep, a row at a time. Returns how many leading rows are answered.
    fn search_by_row(&self, slow_rows: &SlowRows, out: &mut [Q::Answer]) -> Result<usize, BatchError> {
        let (job, began, row_count) = (self.solver.job(), Instant::now(), out.len());
        let is_in_time =
            |turn| turn == 0 || self.policy.pause_after.is_none_or(|pause| began.elapsed() < pause);
        let mut places = out.iter_mut().enumerate();
        let slow_places =
            slow_rows.within(0..row_count).map_while(|row| places.find(|&(index, _)| index == row));
        let mut turns = slow_places.enumerate().take_while(|&(turn, _)| is_in_time(turn));
        let done = Mutex::new(LeadingTurns::default());
        let work = |(turn, (row, out))| self.answer_slow_row(row, out).map(|()| lock(&done).add(turn));
        let outcome = if self.question.takes_every_core() {
            turns.try_for_each(|turn| job.check().map_err(BatchError::from).and_then(|()| work(turn)))
        } else {
            job.for_each(turns, work)
        };
        let turns_done = lock(&done).count;
        let finished = slow_rows.within(0..row_count).nth(turns_done).unwrap_or(row_count);
        match outcome {
            Ok(()) => Ok(finished),
            Err(BatchError::Cancelled { .. }) => Err(BatchError::Cancelled { finished }),
            Err(error) => Err(error),
        }
    }

    /// The second sweep, a block at a time. Each block goes through the kernel again first, because the
    /// searches so far may have earned the table that it lacked.
    fn search_by_block(
        &self,
        slow_rows: &SlowRows,
        kernel: &Kernel,
        out: &mut [Q::Answer],
    ) -> Result<(), BatchError> {
        let job = self.solver.job();
        let blocks = (0..).step_by(PLANE_ROWS).zip(out.chunks_mut(PLANE_ROWS));
        job.for_each_with(
            blocks.filter_map(|(first, out)| Some((first, out, slow_rows.count_in_block(first)?))),
            || kernel.clone(),
            |kernel, (first, out, were_slow)| {
                let slow = self.answer_block(first, out, kernel)?;
                job.progress().finish_rows(were_slow.saturating_sub(slow.count_ones()) as usize);
                for (index, out) in out.iter_mut().enumerate().filter(|(index, _)| slow >> index & 1 == 1) {
                    job.check()?;
                    self.answer_slow_row(first + index, out)?;
                }
                Ok::<(), BatchError>(())
            },
        )?;
        self.raise_first_fault()
    }

    fn answer_slow_row(&self, index: usize, out: &mut Q::Answer) -> Result<(), BatchError> {
        if let Ok(puzzle) = &self.puzzles.get(index) {
            let answer = self.question.answer(Row { index, puzzle, task: &puzzle.task() }, self.solver);
            *out = answer.or_else(|why| self.unfinished(index, why))?;
        }
        self.solver.job().progress().finish_rows(1);
        Ok(())
    }

    /// The answer for a row whose search did not finish, unless that ends the batch.
    #[cold]
    fn unfinished(&self, row: usize, why: Unfinished) -> Result<Q::Answer, BatchError> {
        match why {
            Unfinished::Cancelled => Err(Interrupt::Cancelled.into()),
            _ if !self.question.can_mark_timeouts() => Err(BatchError::Unfinished { row, why }),
            _ => {
                self.solver.warn_if_out_of_memory(why);
                Ok(self.question.timed_out())
            }
        }
    }

    fn note_fault(&self, row: usize, fault: ArgumentFault) {
        let mut first_fault = lock(&self.first_fault);
        if first_fault.as_ref().is_none_or(|&(earlier, _)| row < earlier) {
            *first_fault = Some((row, fault));
        }
    }

    fn raise_first_fault(&self) -> Result<(), BatchError> {
        lock(&self.first_fault).take().map_or(Ok(()), |(row, fault)| Err(BatchError::Invalid { row, fault }))
    }
}

/// Counts how many turns from the first on are done, when they finish in any order.
#[derive(Default)]
struct LeadingTurns {
    count: usize,
    later: BTreeSet<usize>,
}

impl LeadingTurns {
    fn add(&mut self, turn: usize) {
        self.later.insert(turn);
        while self.later.remove(&self.count) {
            self.count += 1;
        }
    }
}

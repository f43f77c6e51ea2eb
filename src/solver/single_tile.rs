//! Solves the usual puzzle: by a full table where there is one, and else by optimal search.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::long_search::{Cost, LONG_SEARCH_NODES, LongSearch};
use crate::engines::beam::inversion_bound;
use crate::engines::exact::{ExactTable, TableHandle};
use crate::engines::lower_bounds::Geometry;
use crate::engines::optimal::{Engine, Request, Wanted};
use crate::engines::{Unfinished, near_goal};
use crate::puzzle::{Move, MoveSet, Problem, Shape};
use crate::runtime::{Job, SearchState, Stage, TableError};
use crate::tables::{self, FullTable, Spending};

const ANY_LENGTH: RangeInclusive<u32> = 0..=u32::MAX;
pub(super) const WARN_AFTER: Duration = Duration::from_secs(10);
pub(super) const LONG_SEARCH_WARNING: &str = "this search has run for 10 seconds and may take very long: a hard board can need \
    hours. Stop it with Ctrl-C (in a notebook, the stop button), give a timeout, or call approximate() (on the \
    command line, --approximate SECONDS) for a short path that may not be the shortest";

/// Answers questions about the usual puzzle under one deadline. An answer is None if the problem is unsolvable.
pub(super) struct SingleTile<'a> {
    spending: &'a Spending,
    job: Job<'a>,
    far_shape: Option<Shape>,
}

impl<'a> SingleTile<'a> {
    pub(super) fn new(spending: &'a Spending, job: Job<'a>) -> Self {
        Self { spending, job, far_shape: None }
    }

    /// The same for a batch whose boards of this shape have already been tried by `near_goal`.
    pub(super) fn skipping_near_goal(self, far_shape: Option<Shape>) -> Self {
        Self { far_shape, ..self }
    }

    /// The answer for a board that is near its goal. Boards of 12 cells are left to the optimal search, whose
    /// nodes earn their full table.
    fn if_near_goal<T>(&self, problem: &Problem, search: impl FnOnce(&Problem) -> Option<T>) -> Option<T> {
        let shape = problem.shape();
        if ExactTable::is_large(shape) || self.far_shape == Some(shape) { None } else { search(problem) }
    }

    /// The fewest moves.
    pub fn distance(&self, problem: &Problem) -> Result<Option<u32>, Unfinished> {
        Ok(self.shortest(problem, ANY_LENGTH, Wanted::Length)?.map(|(length, _)| length))
    }

    /// The shortest solution that the tie rule picks.
    pub fn path(&self, problem: &Problem) -> Result<Option<Vec<Move>>, Unfinished> {
        Ok(self.shortest(problem, ANY_LENGTH, Wanted::FirstPath)?.map(|(_, moves)| moves))
    }

    /// Whether the distance is `length`, given that it is no less.
    pub fn is_within(&self, problem: &Problem, length: u32) -> Result<bool, Unfinished> {
        Ok(self.shortest(problem, length..=length, Wanted::Length)?.is_some())
    }

    /// The distance of a problem that some solution of `length` moves is known to solve.
    pub fn distance_up_to(&self, problem: &Problem, length: u32) -> Result<u32, Unfinished> {
        let shorter = self.shortest(problem, 0..=length.saturating_sub(2), Wanted::Length)?;
        Ok(shorter.map_or(length, |(distance, _)| distance))
    }

    /// A shortest solution, any one, of a problem that `known` solves.
    pub(super) fn path_up_to(&self, problem: &Problem, known: &[Move]) -> Result<Vec<Move>, Unfinished> {
        let shorter = self.shortest(problem, 0..=(known.len() as u32).saturating_sub(2), Wanted::AnyPath)?;
        Ok(shorter.map_or_else(|| known.to_vec(), |(_, moves)| moves))
    }

    /// Every first move of a shortest solution.
    pub fn best_moves(&self, problem: &Problem) -> Result<MoveSet, Unfinished> {
        self.best_among(problem, ANY_LENGTH, |_| true)
    }

    /// The same, given the distance and that `first` is the first of those moves in tie order.
    pub fn best_moves_from(
        &self,
        problem: &Problem,
        distance: u32,
        first: Move,
    ) -> Result<MoveSet, Unfinished> {
        let mut best = self.best_among(problem, distance..=distance, |step| step > first)?;
        best.insert(first);
        Ok(best)
    }

    /// The first moves of shortest solutions. A move that is not a candidate may be left out.
    fn best_among(
        &self,
        problem: &Problem,
        lengths: RangeInclusive<u32>,
        is_candidate: impl Fn(Move) -> bool,
    ) -> Result<MoveSet, Unfinished> {
        if !problem.is_solvable() {
            return Ok(MoveSet::default());
        }
        if let Some(table) = self.exact_table(problem) {
            return Ok(table.best_moves(problem));
        }
        if problem.shape().is_line() {
            return Ok(problem.along_line().into_iter().collect());
        }
        if let Some(best) = self.if_near_goal(problem, near_goal::best_moves) {
            return Ok(best);
        }
        let legal = problem.shape().neighbours(problem.blank()).map(|(step, _)| step);
        let candidates: MoveSet = legal.filter(|&step| is_candidate(step)).collect();
        if candidates == MoveSet::default() {
            return Ok(candidates);
        }
        let found = self.search(problem, lengths, Wanted::FirstMoves(candidates))?;
        Ok(found.into_iter().flat_map(|(_, moves)| moves).collect())
    }

    /// The first solution of `length` moves in tie order, given that none is shorter.
    pub fn path_within(&self, problem: &Problem, length: u32) -> Result<Option<Vec<Move>>, Unfinished> {
        Ok(self.shortest(problem, length..=length, Wanted::FirstPath)?.map(|(_, moves)| moves))
    }

    /// The distance and the moves wanted; None if the distance is above `lengths`. It must not be below them.
    fn shortest(
        &self,
        problem: &Problem,
        lengths: RangeInclusive<u32>,
        wanted: Wanted,
    ) -> Result<Option<(u32, Vec<Move>)>, Unfinished> {
        if !problem.is_solvable() {
            return Ok(None);
        }
        let found = if let Some(table) = self.exact_table(problem) {
            let length = table.distance(problem);
            let wants_moves = wanted != Wanted::Length && length <= *lengths.end();
            (length, if wants_moves { table.path(problem) } else { Vec::new() })
        } else if problem.shape().is_line() {
            let moves = problem.along_line();
            (moves.len() as u32, moves)
        } else if let Some(moves) = self.if_near_goal(problem, near_goal::shortest_path) {
            (moves.len() as u32, moves)
        } else {
            return self.search(problem, lengths, wanted);
        };
        Ok(Some(found).filter(|(length, _)| length <= lengths.end()))
    }

    /// Makes the tables that a search of this problem would make before its first node.
    pub fn make_earned_tables(&self, problem: &Problem) -> Result<(), TableError> {
        if self.exact_table(problem).is_none() && !problem.shape().is_line() && problem.is_solvable() {
            tables::with_optimal_engine(problem, self.spending, self.job, |_, _| ())?;
        }
        Ok(())
    }

    /// The full table for a problem. None if its shape has none, if it is not earned yet, or if the deadline
    /// leaves too little time to build it.
    fn exact_table(&self, problem: &Problem) -> Option<TableHandle> {
        const TIME_FOR_A_SMALL_TABLE: Duration = Duration::from_millis(150);
        if let Some(key) = FullTable::of(problem) {
            // An interrupt is ignored here. The search stops at its first check and reports it.
            return tables::choose(&key, self.spending, self.job).ok()?.table.map(TableHandle::Large);
        }
        let (shape, goal_blank) = (problem.shape(), problem.goal_blank());
        let has_time = || self.job.time_left().is_none_or(|left| left >= TIME_FOR_A_SMALL_TABLE);
        (ExactTable::is_at_hand(shape, goal_blank) || has_time())
            .then(|| ExactTable::get(shape, goal_blank).map(TableHandle::Small))?
    }

    /// Searches with the tables that are held, and goes on with stronger ones whenever those are earned.
    fn search(
        &self,
        problem: &Problem,
        lengths: RangeInclusive<u32>,
        wanted: Wanted,
    ) -> Result<Option<(u32, Vec<Move>)>, Unfinished> {
        let progress = self.job.progress();
        let is_last_board = progress.rows().is_none_or(|(done, rows)| rows - done <= 1);
        let (mut lower_bound, longest) = lengths.into_inner();
        // The time for the warning. It leaves out making tables, which says nothing of how hard the board is.
        let mut searched = Duration::ZERO;
        let mut search_with = |engine: Engine, job: Job<'_>| {
            let started = Instant::now();
            let watch = |state| {
                if is_last_board {
                    progress.set_stage(Some(Stage::Searching(state)));
                }
                if self.job.time_left().is_none() && searched + started.elapsed() > WARN_AFTER {
                    progress.warn(LONG_SEARCH_WARNING);
                }
            };
            let watch_bound = |lower_bound| watch(SearchState::at_least(lower_bound));
            let mut request = Request { lower_bound, longest, wanted, watch: &watch_bound };
            let long = if problem.shape().cells() > 16 { LONG_SEARCH_NODES } else { u64::MAX };
            let limit = job.nodes_left().map_or(long, |left| left.min(long));
            let (mut outcome, nodes) =
                job.counting_nodes(Some(limit), |job| engine.search(problem, &mut request, job));
            let is_first_pass =
                std::mem::replace(&mut lower_bound, request.lower_bound) == request.lower_bound;
            if outcome.is_err() && job.check().is_ok() {
                // The pass that was cut short has taken some part of all this. If the search began with it, as
                // when the length is known, it is probably far larger.
                let halves = if is_first_pass { 4 } else { 1 };
                let last =
                    Cost { nodes: nodes * u64::from(halves) / 2, time: started.elapsed() * halves / 2 };
                let way_back = |budget| tables::large_database(&problem.reversed(), budget, job);
                let search =
                    LongSearch { engine: &engine, problem, wanted, watch: &watch, way_back: &way_back, job };
                outcome = search.run(&mut lower_bound, longest, last);
            }
            searched += started.elapsed();
            outcome
        };
        let (outcome, nodes) = self.job.counting_nodes(None, |job| {
            tables::with_restarts(job, || {
                tables::with_optimal_engine(problem, self.spending, job, &mut search_with)
            })
        });
        if is_last_board {
            progress.set_stage(None);
        }
        if let Some(key) = FullTable::of(problem) {
            tables::record(&key, 0, nodes, self.spending, self.job);
        }
        match outcome {
            Ok(moves) => Ok(moves.map(|moves| (lower_bound, moves))),
            // Time may have run out while a table was being made, before the search had proved anything.
            Err(cause) => Err(Unfinished::new(cause, lower_bound.max(bound_without_search(problem)))),
        }
    }
}

/// The best lower bound on the distance that takes neither a search nor a table.
pub(super) fn bound_without_search(problem: &Problem) -> u32 {
    let conflicts = Geometry::new(problem.shape(), problem.goal_blank()).linear_conflict(problem.homes());
    conflicts.max(inversion_bound(problem))
}

//! The questions that can be asked about one task, under one clock. Each goes to the engine for its kind of task.

use std::time::Instant;

use super::call::Solver;
use super::single_tile::{LONG_SEARCH_WARNING, SingleTile, WARN_AFTER, bound_without_search};
use crate::engines::{Detail, Solution, Unfinished, general, large, multi_tile};
use crate::puzzle::{Instance, LargeProblem, Metric, MoveSet, Problem, Slide, Task};
use crate::runtime::{Job, TableError};
use crate::tables;

/// The best lower bound on a task's distance that takes neither a search nor a table.
pub fn lower_bound(task: &Task) -> u32 {
    match task {
        Task::SingleTile(problem) => bound_without_search(problem),
        Task::MultiTile(problem) => general::lower_bound(&Instance::of_problem(problem, Metric::Multi)),
        Task::Large(problem) => large::lower_bound(problem),
        Task::General(instance) => general::lower_bound(instance),
        Task::Impossible => 0,
    }
}

impl Solver<'_> {
    /// Starts a board's clock. In a batch, tables that have been earned are made first, off the clock.
    #[inline]
    pub fn attempt(&self, task: &Task) -> Result<Attempt<'_>, Unfinished> {
        if self.timeout.is_some() && self.job.progress().rows().is_some() {
            self.make_earned_tables(task)?;
        }
        Ok(Attempt { solver: self, job: self.timed_job() })
    }

    fn make_earned_tables(&self, task: &Task) -> Result<(), TableError> {
        match task {
            Task::SingleTile(problem) => SingleTile::new(self.spending, self.job).make_earned_tables(problem),
            Task::MultiTile(problem) if multi_tile::covers(problem.shape()) && self.needs_search(task) => {
                tables::with_multi_tile_databases(problem, self.spending, self.job, |_, _| ())
            }
            Task::General(instance) => Ok(self.general_table(instance, true).map(drop)?),
            Task::MultiTile(_) | Task::Large(_) | Task::Impossible => Ok(()),
        }
    }
}

/// The searches for one board, or for one answer to it. They share a deadline.
pub struct Attempt<'a> {
    solver: &'a Solver<'a>,
    job: Job<'a>,
}

impl<'a> Attempt<'a> {
    /// The job with this attempt's deadline.
    pub fn job(&self) -> Job<'a> {
        self.job
    }

    /// Whether the task has a solution. It searches only where walls leave dead ends or bottlenecks.
    pub fn is_solvable(&self, task: &Task) -> Result<bool, Unfinished> {
        task.solvability().map_or_else(|| Ok(self.distance(task)?.is_some()), Ok)
    }

    /// The fewest moves; None if the task has no solution.
    #[inline]
    pub fn distance(&self, task: &Task) -> Result<Option<u32>, Unfinished> {
        Ok(self.solve(task, Detail::Length)?.map(|solution| solution.length))
    }

    /// The first shortest solution in tie order; None if the task has no solution.
    pub fn path(&self, task: &Task) -> Result<Option<Vec<Slide>>, Unfinished> {
        Ok(self.solve(task, Detail::Path)?.map(|solution| solution.slides))
    }

    /// Whether the distance is `length`, given that it is no less.
    pub fn is_within(&self, task: &Task, length: u32) -> Result<bool, Unfinished> {
        match task {
            Task::SingleTile(problem) => self.single_tile().is_within(problem, length),
            Task::Large(problem) => Ok(self.solve_large(problem, length)?.is_some()),
            _ => Ok(self.distance(task)? == Some(length)),
        }
    }

    /// The distance of a task that some solution of `length` moves is known to solve.
    pub fn distance_up_to(&self, task: &Task, length: u32) -> Result<u32, Unfinished> {
        match task {
            Task::SingleTile(problem) => self.single_tile().distance_up_to(problem, length),
            Task::Large(problem) => {
                let shorter = self.solve_large(problem, length.saturating_sub(2))?;
                Ok(shorter.map_or(length, |slides| slides.len() as u32))
            }
            _ => Ok(self.distance(task)?.unwrap_or(length)),
        }
    }

    /// The directions in which a blank can go as the first move of a shortest solution.
    pub fn best_moves(&self, task: &Task) -> Result<MoveSet, Unfinished> {
        match task {
            Task::SingleTile(problem) => self.single_tile().best_moves(problem),
            _ => self.best_moves_given(task, &self.path(task)?.unwrap_or_default()),
        }
    }

    /// As [`Attempt::best_moves`], where `path` is what [`Attempt::path`] gave. That saves the search for the
    /// distance, and rules out the moves that come before the path's first in tie order.
    pub fn best_moves_given(&self, task: &Task, path: &[Slide]) -> Result<MoveSet, Unfinished> {
        let Some(first) = path.first() else { return Ok(MoveSet::default()) };
        let distance = path.len() as u32;
        if let Task::SingleTile(problem) = task {
            return self.single_tile().best_moves_from(problem, distance, first.way);
        }
        let mut best = MoveSet::from_iter([first.way]);
        for (slide, next) in task.successors().into_iter().filter(|(slide, _)| slide.way > first.way) {
            let is_closer =
                || self.is_within(&next, distance - 1).map_err(|why| why.with_lower_bound(distance));
            if !best.contains(slide.way) && is_closer()? {
                best.insert(slide.way);
            }
        }
        Ok(best)
    }

    /// The shortest solution that follows `previous`, itself a shortest solution, in tie order.
    pub fn path_after(&self, task: &Task, previous: &[Slide]) -> Result<Option<Vec<Slide>>, Unfinished> {
        for kept in (0..previous.len()).rev() {
            let Some(fork) = task.after(&previous[..kept]) else { continue };
            let left = (previous.len() - kept - 1) as u32;
            for (slide, next) in fork.successors().into_iter().filter(|&(slide, _)| slide > previous[kept]) {
                let rest = self.path_within(&next, left);
                if let Some(rest) = rest.map_err(|why| why.with_lower_bound(previous.len() as u32))? {
                    return Ok(Some([&previous[..kept], &[slide], &rest].concat()));
                }
            }
        }
        Ok(None)
    }

    /// The first solution of `length` moves, given that none is shorter.
    fn path_within(&self, task: &Task, length: u32) -> Result<Option<Vec<Slide>>, Unfinished> {
        match task {
            Task::SingleTile(problem) => {
                let moves = self.single_tile().path_within(problem, length)?;
                Ok(moves.map(|moves| Slide::each(problem.shape(), problem.blank(), &moves)))
            }
            Task::Large(problem) => self.solve_large(problem, length),
            _ => Ok(self.path(task)?.filter(|slides| slides.len() == length as usize)),
        }
    }

    #[inline]
    fn solve(&self, task: &Task, detail: Detail) -> Result<Option<Solution>, Unfinished> {
        match (task, detail) {
            (Task::SingleTile(problem), Detail::Length) => {
                Ok(self.single_tile().distance(problem)?.map(Solution::of_length))
            }
            (Task::SingleTile(problem), Detail::Path) => {
                let moves = self.single_tile().path(problem)?;
                Ok(moves
                    .map(|moves| Solution::of_slides(Slide::each(problem.shape(), problem.blank(), &moves))))
            }
            (Task::MultiTile(problem), _) => self.solve_multi_tile(problem, detail),
            (Task::Large(problem), _) => Ok(self.solve_large(problem, u32::MAX)?.map(Solution::of_slides)),
            (Task::General(instance), _) => self.solve_general(instance, detail),
            (Task::Impossible, _) => Ok(None),
        }
    }

    fn single_tile(&self) -> SingleTile<'a> {
        SingleTile::new(self.solver.spending, self.job).skipping_near_goal(self.solver.far_shape)
    }

    /// The first shortest solution; None if there is none of at most `longest` moves.
    fn solve_large(&self, problem: &LargeProblem, longest: u32) -> Result<Option<Vec<Slide>>, Unfinished> {
        let started = Instant::now();
        let watch = || {
            if self.job.time_left().is_none() && started.elapsed() > WARN_AFTER {
                self.job.progress().warn(LONG_SEARCH_WARNING);
            }
        };
        let moves = large::shortest_path(problem, longest, &watch, self.job)?;
        Ok(moves.map(|moves| Slide::each(problem.shape(), problem.blank(), &moves)))
    }

    fn solve_multi_tile(&self, problem: &Problem, detail: Detail) -> Result<Option<Solution>, Unfinished> {
        let shape = problem.shape();
        if !problem.is_solvable() {
            Ok(None)
        } else if multi_tile::Table::covers(shape) {
            Ok(Some(multi_tile::Table::get(shape, problem.goal_blank()).solve(problem, detail)))
        } else if multi_tile::covers(shape) {
            self.search_multi_tile(problem).map(|slides| Some(Solution::of_slides(slides)))
        } else {
            self.solve_general(&Instance::of_problem(problem, Metric::Multi), detail)
        }
    }

    fn search_multi_tile(&self, problem: &Problem) -> Result<Vec<Slide>, Unfinished> {
        let mut lower_bound = 0;
        let outcome = tables::with_restarts(self.job, || {
            tables::with_multi_tile_databases(problem, self.solver.spending, self.job, |databases, job| {
                multi_tile::search(problem, databases, &mut lower_bound, job)
            })
        });
        outcome.map_err(|cause| {
            // Time may run out before the databases are ready, and the weakest ones prove little.
            let without_search = general::lower_bound(&Instance::of_problem(problem, Metric::Multi));
            Unfinished::new(cause, lower_bound.max(without_search))
        })
    }

    fn solve_general(&self, instance: &Instance, detail: Detail) -> Result<Option<Solution>, Unfinished> {
        // With a timeout, a table is built only between the boards of a batch, where no clock runs.
        if let Some(table) = self.solver.general_table(instance, self.solver.timeout.is_none())? {
            return Ok(table.solve(instance, detail));
        }
        let (outcome, nodes) = self.job.counting_nodes(None, |job| general::solve(instance, detail, job));
        if tables::has_general_table(&instance.space) {
            tables::record(&instance.space, 0, nodes, self.solver.spending, self.job);
        }
        outcome
    }
}

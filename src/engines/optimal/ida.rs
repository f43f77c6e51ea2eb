//! Iterative-deepening A* (Korf 1985): chooses the expander, raises the bound and rebuilds the path.
//!
//! Each iteration, called a pass, finds out whether a solution of exactly `bound` moves exists, given that no
//! shorter one does. The problem must be solvable, and its board must have at least two rows and two columns.
//! The memory used is a stack per thread, in proportion to the solution's length, and a fringe of a few
//! megabytes.

use std::sync::Arc;

use super::bidirectional::{Bidirectional, Meeting};
use super::expander::{Expander, Nodes, Route, with_const_counts};
use super::manhattan::Manhattan;
use super::pass::{Pass, Passes};
use super::pattern_database::PatternDatabase;
use super::pruner::{Pruner, PrunerState};
use super::scalar::Scalar;
use super::solutions::{Solutions, Wanted};
use super::vector::Vector;
use crate::engines::pattern::Database;
use crate::puzzle::{MAX_CELLS, Move, Problem};
use crate::runtime::lanes::Level;
use crate::runtime::{Interrupt, Job};

/// The heuristic and the move pruning to search with.
#[derive(Clone)]
pub struct Engine {
    /// The pattern database, which must be for the shape and goal of the problems searched. If None, the
    /// heuristic is Manhattan distance with linear conflicts.
    pub database: Option<Arc<Database>>,
    pub pruner: Arc<Pruner>,
}

/// What a search is asked for: the range of lengths to try, and the kind of answer.
pub struct Request<'a> {
    /// No solution is shorter than this. The search raises it after each pass; on success it is the optimal
    /// length. If only [`Wanted::Length`] is asked for, it may be 2 too high: a solution is then still found.
    pub lower_bound: u32,
    /// The search gives up once the lower bound exceeds this.
    pub longest: u32,
    pub wanted: Wanted,
    /// Called with the current lower bound every few thousand nodes, to report progress.
    pub watch: &'a (dyn Fn(u32) + Sync),
}

/// The moves that were asked for, or None if the search gave up.
pub type SearchResult = Result<Option<Vec<Move>>, Interrupt>;

impl Engine {
    pub fn search(&self, problem: &Problem, request: &mut Request<'_>, job: Job<'_>) -> SearchResult {
        let level = Level::best();
        // With portable lanes the scalar expander is quicker.
        let Some(database) = self.database.as_ref().filter(|_| !matches!(level, Level::Portable(_))) else {
            return self.search_by_scalar(problem, request, job);
        };
        deepen(&Vector::new(level, database, &self.pruner, problem, request.wanted), problem, request, job)
    }

    /// Searches from both ends with these instructions, if the engine has a database. `meeting` must be made for
    /// this problem.
    pub fn search_from_both_ends(
        &self,
        level: Level,
        problem: &Problem,
        meeting: &mut Meeting,
        request: &mut Request<'_>,
        job: Job<'_>,
    ) -> SearchResult {
        let Some(database) = &self.database else { return self.search(problem, request, job) };
        let (wanted, reverse_database) = (request.wanted, meeting.database.clone());
        let forward = Vector::new(level, database, &self.pruner, problem, wanted);
        let backward =
            Vector::new(level, &reverse_database, &self.pruner, &problem.reversed(), Wanted::Length);
        let mut passes = Bidirectional::new([&forward, &backward], problem, meeting, job);
        let estimate = passes.estimate();
        let run = move |pass: Pass<'_>| passes.run(pass, first_moves(wanted), wanted);
        deepen_with(run, estimate, &forward, problem, request, job)
    }

    /// Searches with the scalar expander, whatever the processor offers.
    pub(super) fn search_by_scalar(
        &self,
        problem: &Problem,
        request: &mut Request<'_>,
        job: Job<'_>,
    ) -> SearchResult {
        macro_rules! guided_by {
            ($heuristic:expr) => {
                deepen(&Scalar::new($heuristic, &self.pruner, problem.shape()), problem, request, job)
            };
        }
        let Some(database) = &self.database else {
            return match problem.shape().cells() {
                ..=36 => guided_by!(Manhattan::<36>::new(problem)),
                _ => guided_by!(Manhattan::<MAX_CELLS>::new(problem)),
            };
        };
        let views = database.views(problem);
        macro_rules! guided_by_tables {
            ($groups:literal, $views:literal) => {
                guided_by!(PatternDatabase::<$groups, $views>::new(database, views))
            };
        }
        with_const_counts!(database.tables().len(), views.len(), guided_by_tables)
    }
}

/// The pruner's state at the root.
fn first_moves(wanted: Wanted) -> PrunerState {
    match wanted {
        Wanted::FirstMoves(moves) => Pruner::fork(moves),
        _ => Pruner::START,
    }
}

/// IDA* with plain passes, each of which begins at the fringe of the one before.
pub(super) fn deepen<E: Expander>(
    expander: &E,
    problem: &Problem,
    request: &mut Request<'_>,
    job: Job<'_>,
) -> SearchResult {
    let root = expander.root(problem, first_moves(request.wanted));
    let estimate = u32::from(root.estimate(0));
    let passes = Passes::new(expander, root, request.wanted, job);
    deepen_with(move |pass| passes.run(pass), estimate, expander, problem, request, job)
}

/// The IDA* loop, from the root's `estimate` on. The bound rises by 2, because all solutions have the same parity.
fn deepen_with<E: Expander>(
    mut run: impl FnMut(Pass<'_>) -> Result<Solutions, Interrupt>,
    estimate: u32,
    expander: &E,
    problem: &Problem,
    request: &mut Request<'_>,
    job: Job<'_>,
) -> SearchResult {
    let Request { wanted, watch, .. } = *request;
    request.lower_bound = estimate + request.lower_bound.saturating_sub(estimate).next_multiple_of(2);
    if estimate == 0 {
        request.lower_bound = 0;
        return Ok(Some(Vec::new()));
    }
    let longest = request.longest.min(i16::MAX as u32);
    let (route, first_moves) = loop {
        let bound = request.lower_bound;
        if bound > longest {
            return Ok(None);
        }
        let pass = Pass { bound: bound as u16, is_last: bound + 2 > longest, watch: &|| watch(bound) };
        let solutions = run(pass)?;
        if let Some(route) = solutions.earliest {
            break (route, solutions.first_moves);
        }
        request.lower_bound += 2;
    };
    drop(run);
    let length = request.lower_bound;
    Ok(Some(match wanted {
        Wanted::Length => Vec::new(),
        Wanted::FirstMoves(_) => Move::ALL.into_iter().filter(|&step| first_moves.contains(step)).collect(),
        Wanted::AnyPath | Wanted::FirstPath => {
            path_along(route, length, expander, problem, (wanted, &|| watch(length)), job)?
        }
    }))
}

/// Rebuilds a solution of `length` moves that begins with `route`. A route holds only the first 64 moves, so
/// the rest is found by searching again from where it ends, which is cheap that near the goal.
fn path_along<E: Expander>(
    mut route: Route,
    length: u32,
    expander: &E,
    problem: &Problem,
    (wanted, watch): (Wanted, &(dyn Fn() + Sync)),
    job: Job<'_>,
) -> Result<Vec<Move>, Interrupt> {
    let (mut moves, mut rest, mut left) = (Vec::new(), problem.clone(), length as usize);
    loop {
        for step in (0..left.min(Route::MOVES)).map(|index| route.step(index)) {
            moves.push(step);
            rest.slide(step);
            left -= 1;
        }
        if left == 0 {
            return Ok(moves);
        }
        let passes = Passes::new(expander, expander.root(&rest, Pruner::START), wanted, job);
        let solutions = passes.run(Pass { bound: left as u16, is_last: true, watch })?;
        route = solutions.earliest.expect("the route leads to a solution of this length");
    }
}

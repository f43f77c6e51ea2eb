//! The later passes of an optimal search that has turned out to be long, as on a random 5x5.
//!
//! Each pass costs about six times the one before, so it pays to prepare for each. A beam search first looks
//! for a short solution, which is far quicker than finding it by IDA*, and nearly always spares the last and
//! largest pass. A pass that must run searches from both ends, once that is worth the tables for
//! the way back. Where one end is much cheaper than the other, that end gets nearly all of the work.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engines::beam::{Best, improve, solve_by_reduction};
use crate::engines::optimal::{Engine, Meeting, Request, SearchResult, Wanted};
use crate::engines::pattern::Database;
use crate::puzzle::Problem;
use crate::runtime::lanes::Level;
use crate::runtime::{Interrupt, Job, SearchState};

/// A search counts as long after this many nodes, about a second. Until then plain passes are best, because each
/// begins where the one before came nearest to the goal.
pub(super) const LONG_SEARCH_NODES: u64 = 64_000_000;
/// The factor by which a pass's nodes exceed those of the pass before.
const GROWTH: u32 = 6;
/// The beam gets this share of the time that the pass would take.
const SHARE_FOR_BEAM: f64 = 0.04;
/// The tables for the way back are made if they cost less than this share of the pass.
const SHARE_FOR_TABLES: f64 = 0.5;
/// A search for the first solution in tie order runs about this share of its pass.
const SHARE_BEFORE_A_SOLUTION: f64 = 0.3;

/// What a pass takes.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub nodes: u64,
    pub time: Duration,
}

impl Cost {
    /// What the next pass should take.
    fn grown(self) -> Self {
        Self { nodes: self.nodes.saturating_mul(GROWTH.into()), time: self.time * GROWTH }
    }
}

pub(super) struct LongSearch<'a> {
    pub engine: &'a Engine,
    pub problem: &'a Problem,
    pub wanted: Wanted,
    /// Called every few thousand nodes.
    pub watch: &'a (dyn Fn(SearchState) + Sync),
    /// The pattern database for the way back to the start, if it can be had for this many nodes.
    pub way_back: &'a dyn Fn(u64) -> Result<Option<Arc<Database>>, Interrupt>,
    pub job: Job<'a>,
}

impl LongSearch<'_> {
    /// Goes on as [`Engine::search`] would, after a pass of this cost.
    pub fn run(&self, lower_bound: &mut u32, longest: u32, mut last: Cost) -> SearchResult {
        let mut best = Best { moves: solve_by_reduction(self.problem), lower_bound: 0 };
        // `reached` is a length that a pass has shown to be enough.
        let (mut meeting, mut reached) = (None, None);
        while *lower_bound <= longest {
            if self.wanted == Wanted::Length && reached == Some(*lower_bound) {
                return Ok(Some(Vec::new()));
            }
            let (mut bound, mut expected) = (*lower_bound, last.grown());
            best.lower_bound = bound;
            self.improve(&mut best, expected)?;
            // A pass also rules out the length below its own, so the last but one of a proof can be left out.
            let is_last_but_one =
                |best: &Best| bound + 2 == longest.min(best.moves.len().saturating_sub(2) as u32);
            if reached.is_none() && is_last_but_one(&best) {
                self.improve(&mut best, expected.grown())?;
                if is_last_but_one(&best) {
                    (bound, expected) = (bound + 2, expected.grown());
                }
            }
            match self.wanted {
                Wanted::Length if best.is_optimal() => return Ok(Some(Vec::new())),
                Wanted::AnyPath if best.is_optimal() => return Ok(Some(best.moves)),
                _ => {}
            }
            if meeting.is_none() {
                let budget = (expected.nodes as f64 * SHARE_FOR_TABLES) as u64;
                meeting = (self.way_back)(budget)?.map(Meeting::new);
            }

            let state = SearchState {
                lower_bound: *lower_bound,
                best_known: Some(reached.unwrap_or(u32::MAX).min(best.moves.len() as u32)),
                pass_time: Some(expected.time),
            };
            let began = Instant::now();
            let (found, nodes) = self
                .job
                .counting_nodes(self.job.nodes_left(), |job| self.pass(bound, state, meeting.as_mut(), job));
            match found? {
                None => (*lower_bound, last) = (bound + 2, Cost { nodes, time: began.elapsed() }),
                Some(moves) if bound == *lower_bound => return Ok(Some(moves)),
                // The beam was wrong, and the pass that was left out must run after all.
                Some(_) => reached = Some(bound),
            }
        }
        Ok(None)
    }

    /// Runs the beam for its share of the time of a pass.
    fn improve(&self, best: &mut Best, pass: Cost) -> Result<(), Interrupt> {
        improve(self.problem, best, self.job.within(Some(pass.time.mul_f64(SHARE_FOR_BEAM))))?;
        self.job.check()
    }

    /// Looks for solutions of `bound` moves. If that is above the lower bound, it only tells whether one of at
    /// most that many exists.
    fn pass(
        &self,
        bound: u32,
        state: SearchState,
        meeting: Option<&mut Meeting>,
        job: Job<'_>,
    ) -> SearchResult {
        let wanted = if bound == state.lower_bound { self.wanted } else { Wanted::Length };
        // An expected time that has proved far too short is no longer shown.
        let began = Instant::now();
        let watch = |_| {
            (self.watch)(SearchState {
                pass_time: state.pass_time.filter(|&time| began.elapsed() < 2 * time),
                ..state
            })
        };
        let mut request = Request { lower_bound: bound, longest: bound, wanted, watch: &watch };
        let Some(meeting) = meeting else { return self.engine.search(self.problem, &mut request, job) };
        if wanted == Wanted::FirstPath && state.best_known == Some(bound) {
            meeting.forward_share = SHARE_BEFORE_A_SOLUTION;
        }
        self.engine.search_from_both_ends(Level::best(), self.problem, meeting, &mut request, job)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engines::optimal::Pruner;
    use crate::engines::pattern::Strength;
    use crate::puzzle::MoveSet;
    use crate::testing::{database, seeded, shape, shuffled};

    /// The beam gets no time or some, so that passes with a solution are run both knowingly and not.
    #[test]
    fn it_gives_what_the_plain_search_gives() {
        let shape = shape(3, 5);
        let databases: Vec<_> =
            (0..shape.cells()).map(|blank| Arc::new(database(shape, blank, Strength::Small))).collect();
        let pruner = Arc::new(Job::unobserved(1, |job| Pruner::build(shape, 8, job)).unwrap());
        let engine = Engine { database: Some(databases[0].clone()), pruner };
        let beam_times = prop_oneof![Just(Duration::ZERO), Just(Duration::from_millis(2))];
        proptest!(seeded(12), |(problem in shuffled(shape, 0, 300), time in beam_times, meets in prop::bool::weighted(0.8))| {
            let way_back = |_| Ok(meets.then(|| databases[problem.blank()].clone()));
            let run = |wanted, longest, most_nodes| {
                let mut lower_bound = problem.manhattan() as u32;
                let search = |job: Job<'_>| {
                    let search = LongSearch { engine: &engine, problem: &problem, wanted, watch: &|_| (), way_back: &way_back, job };
                    search.run(&mut lower_bound, longest, Cost { nodes: 0, time })
                };
                (Job::unobserved(2, |job| job.counting_nodes(most_nodes, search).0), lower_bound)
            };
            let plain = |wanted| {
                let mut request = Request { lower_bound: 0, longest: u32::MAX, wanted, watch: &|_| () };
                (Job::unobserved(2, |job| engine.search(&problem, &mut request, job)), request.lower_bound)
            };
            let (_, distance) = plain(Wanted::Length);
            let legal: MoveSet = problem.successors().map(|(step, _)| step).collect();

            // The pass before `longest` is left out, wrongly unless that is below the distance.
            for longest in [distance, distance + 2, u32::MAX] {
                for wanted in [Wanted::Length, Wanted::FirstPath, Wanted::FirstMoves(legal)] {
                    prop_assert_eq!(run(wanted, longest, None), plain(wanted));
                }
                let moves = run(Wanted::AnyPath, longest, None).0.unwrap().unwrap();
                prop_assert!(problem.is_solved_by(&moves) && moves.len() == distance as usize);
            }
            prop_assert_eq!(run(Wanted::Length, distance - 2, None), (Ok(None), distance));
            for most_nodes in [100, 3000, 30_000] {
                prop_assert!(run(Wanted::FirstPath, distance + 2, Some(most_nodes)).1 <= distance);
            }
        });
    }
}

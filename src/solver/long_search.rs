//! The later passes of an optimal search that has turned out to be long, as on a random 5x5.
//!
//! Each pass costs about six times the one before, so it pays to prepare for each. A beam search first looks
//! for a short solution, which is far quicker than finding it by IDA*, and nearly always spares the last and
//! largest pass. A pass that must run searches from both ends, once that is worth the tables for
//! the way back. Where one end is much cheaper than the other, that end gets nearly all of the work.

use std::time::{Duration, Instant};

use crate::engines::beam::{Best, improve, solve_by_reduction};
use crate::engines::optimal::{Engine, Meeting, Request, Wanted};
use crate::puzzle::{Move, Problem};
use crate::runtime::lanes::Level;
use crate::runtime::{Interrupt, Job, SearchState};
use crate::tables;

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

type Outcome = Result<Option<Vec<Move>>, Interrupt>;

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
    pub job: Job<'a>,
}

impl LongSearch<'_> {
    /// Goes on as [`Engine::search`] would, after a pass of this cost.
    pub fn run(&self, lower_bound: &mut u32, longest: u32, mut last: Cost) -> Outcome {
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
                meeting =
                    tables::large_database(&self.problem.reversed(), budget, self.job)?.map(Meeting::new);
            }

            let state = SearchState {
                lower_bound: *lower_bound,
                best_known: reached.or(Some(best.moves.len() as u32)),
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
    fn pass(&self, bound: u32, state: SearchState, meeting: Option<&mut Meeting>, job: Job<'_>) -> Outcome {
        let wanted = if bound == state.lower_bound { self.wanted } else { Wanted::Length };
        let watch = |_| (self.watch)(state);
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
    use std::sync::Arc;

    use proptest::prelude::*;

    use super::*;
    use crate::engines::optimal::Pruner;
    use crate::engines::pattern::Strength;
    use crate::testing::{database, seeded, shape, shuffled};

    /// The beam gets no time or some, so that passes with a solution are run both knowingly and not.
    #[test]
    fn it_gives_what_the_plain_search_gives() {
        let shape = shape(3, 5);
        let databases: Vec<_> =
            (0..shape.cells()).map(|blank| Arc::new(database(shape, blank, Strength::Small))).collect();
        let pruner = Arc::new(Job::unobserved(1, |job| Pruner::build(shape, 8, job)).unwrap());
        let engine = Engine { database: Some(databases[0].clone()), pruner };
        proptest!(seeded(6), |(problem in shuffled(shape, 0, 300), beam_micros in prop_oneof![Just(0), Just(20_000)])| {
            let first_moves = Wanted::FirstMoves(problem.successors().map(|(step, _)| step).collect());
            for wanted in [Wanted::Length, Wanted::FirstPath, first_moves] {
                Job::unobserved(2, |job| {
                    let mut plain = Request { lower_bound: 0, longest: u32::MAX, wanted, watch: &|_| () };
                    let expected = engine.search(&problem, &mut plain, job);
                    let (distance, search) = (plain.lower_bound, LongSearch { engine: &engine, problem: &problem, wanted, watch: &|_| (), job });

                    // The pass before `longest` is left out, wrongly unless that is below the distance.
                    for longest in [distance - 2, distance, distance + 2, u32::MAX] {
                        let (mut lower_bound, last) = (distance % 2, Cost { nodes: 0, time: Duration::from_micros(beam_micros) });
                        let found = search.run(&mut lower_bound, longest, last);
                        assert_eq!(found, if longest < distance { Ok(None) } else { expected.clone() });
                        assert_eq!(lower_bound, distance);
                    }

                    let back = &databases[problem.blank()];
                    for best_known in [None, Some(distance)] {
                        let state = |lower_bound| SearchState { lower_bound, best_known, pass_time: None };
                        let mut meeting = Meeting::new(back.clone());
                        assert_eq!(search.pass(distance - 2, state(distance - 4), Some(&mut meeting), job), Ok(None));
                        assert_eq!(search.pass(distance, state(distance), Some(&mut meeting), job), expected);
                        for meeting in [None, Some(&mut meeting)] {
                            assert!(search.pass(distance + 2, state(distance), meeting, job).unwrap().is_some());
                        }
                    }
                });
            }
        });
    }
}

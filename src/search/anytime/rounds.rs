//! Spends the time left on beam searches: a quick one to learn the length, then one as wide as time allows.
//!
//! Each thread has beams of its own. Without tables, every other one searches from the goal to the start.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::beam::Beam;
use super::peel::Solution;
use super::schedule::Schedule;
use super::score::{Conflicts, Patterns};
use crate::pattern::Database;
use crate::puzzle::{MAX_CELLS, Move, Problem};
use crate::runtime::{Halt, Job, lock};

/// For the beams of all the threads together.
const MEMORY: usize = 640 << 20;
/// Of the time left.
const FIRST_ROUND_SHARE: f64 = 0.06;
const LATER_ROUND_SHARE: f64 = 0.97;

/// The shortest solution so far, and a proven lower bound.
#[derive(Clone, Debug)]
pub struct Best {
    pub moves: Vec<Move>,
    pub lower_bound: u32,
}

impl Best {
    pub fn is_optimal(&self) -> bool {
        self.moves.len() == self.lower_bound as usize
    }
}

/// Shortens `best` until it is optimal or the job's deadline comes. `database` must have the problem's key.
pub fn improve(
    problem: &Problem,
    database: Option<&Database>,
    best: &mut Best,
    job: Job<'_>,
) -> Result<(), Halt> {
    let proven = AtomicBool::new(best.is_optimal());
    let (best, memory) = (Mutex::new(best), MEMORY / job.threads());
    let outcome = job.for_each(0..job.threads() as u64, |thread| {
        let mut share = FIRST_ROUND_SHARE;
        for round in (0..).take_while(|_| !proven.load(Relaxed)) {
            job.check()?;
            let length = lock(&best).moves.len();
            let time = job.time_left().unwrap_or(Duration::from_secs(3600)).mul_f64(share);
            let mut schedule = Schedule::new(time, length, memory, &proven);
            let backwards = database.is_none() && (thread + round) % 2 == 1;
            let salt = thread << 32 | round;
            let moves = if backwards {
                one_round(&problem.reversed(), None, salt, &mut schedule, job)?
                    .into_iter()
                    .rev()
                    .map(Move::opposite)
                    .collect()
            } else {
                one_round(problem, database, salt, &mut schedule, job)?
            };
            let mut best = lock(&best);
            if moves.len() < best.moves.len() {
                best.moves = moves;
                proven.store(best.is_optimal(), Relaxed);
            }
            share = LATER_ROUND_SHARE;
        }
        Ok(())
    });
    outcome.or_else(|halt| if halt == Halt::TimedOut { Ok(()) } else { Err(halt) })
}

/// Where a beam gets stuck, an outer line is placed by force and a new beam takes on the rest.
fn one_round(
    problem: &Problem,
    mut database: Option<&Database>,
    salt: u64,
    schedule: &mut Schedule<'_>,
    job: Job<'_>,
) -> Result<Vec<Move>, Halt> {
    let mut solution = Solution::new(problem);
    loop {
        let rest = &solution.rest;
        let patience = 2 * (rest.shape().rows() + rest.shape().cols());
        schedule.played = solution.moves.len();
        let moves =
            match (database.take(), rest.shape().cells()) {
                (_, ..=9) => Vec::new(),
                (Some(database), _) => Beam::<_, 26>::new(rest, Patterns::new(database, rest), salt)
                    .run(patience, schedule, job)?,
                (None, ..=50) => {
                    Beam::<_, 50>::new(rest, Conflicts::new(rest), salt).run(patience, schedule, job)?
                }
                (None, ..=114) => {
                    Beam::<_, 114>::new(rest, Conflicts::new(rest), salt).run(patience, schedule, job)?
                }
                (None, _) => Beam::<_, MAX_CELLS>::new(rest, Conflicts::new(rest), salt)
                    .run(patience, schedule, job)?,
            };
        moves.into_iter().for_each(|step| solution.play(step));
        if job.check().is_err() {
            solution.finish();
        }
        if !solution.peel() {
            return Ok(solution.moves);
        }
    }
}

//! Spends the time left on beam searches: a quick one to learn the length, then one as wide as time allows.
//!
//! Each thread has beams of its own. Without tables, every other one searches from the goal to the start.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::beam::{Beam, Pace};
use super::peel::Solution;
use super::score::{Conflicts, Patterns};
use crate::pattern::Database;
use crate::puzzle::{MAX_CELLS, Move, Problem};
use crate::runtime::{Halt, Job, lock};

/// For the beams of all the threads together.
const MEMORY: usize = 640 << 20;
const NARROWEST: usize = 8;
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
    let lower_bound = best.lower_bound as usize;
    let (best, memory) = (Mutex::new(best), MEMORY / job.threads());
    let outcome = job.for_each(0..job.threads() as u64, |thread| {
        let mut share = FIRST_ROUND_SHARE;
        for round in 0.. {
            job.check()?;
            let length = lock(&best).moves.len();
            if length <= lower_bound {
                break;
            }
            let time = job.time_left().unwrap_or(Duration::from_secs(3600)).mul_f64(share);
            let mut schedule = Schedule::new(time, length, memory);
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
    schedule: &mut Schedule,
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

/// Shares a round's time and memory evenly among the levels that it is expected to need.
struct Schedule {
    ends: Instant,
    expected: usize,
    played: usize,
    memory: usize,
    last_level: Instant,
    /// Recent seconds and nodes, with older levels fading.
    seconds: f64,
    nodes: f64,
}

impl Schedule {
    fn new(time: Duration, expected: usize, memory: usize) -> Self {
        let now = Instant::now();
        Self { ends: now + time, expected, played: 0, memory, last_level: now, seconds: 1e-5, nodes: 100.0 }
    }
}

impl Pace for Schedule {
    fn width(&mut self, last_width: usize, held: usize, node_bytes: usize) -> Option<usize> {
        const FADE: f64 = 0.9;
        let now = Instant::now();
        self.seconds =
            FADE * self.seconds + (now - std::mem::replace(&mut self.last_level, now)).as_secs_f64();
        self.nodes = FADE * self.nodes + last_width as f64;
        self.played += 1;
        if self.played > 2 * self.expected {
            return None;
        }
        // The last levels are where a beam gets stuck, so time is always kept for some more.
        let levels = (self.expected as f64 - self.played as f64).max(self.expected as f64 / 8.0);
        let by_time =
            self.ends.saturating_duration_since(now).as_secs_f64() / levels * self.nodes / self.seconds;
        let by_links = (self.memory / 2).saturating_sub(held) as f64 / (4.0 * levels);
        Some((by_time.min(by_links) as usize).min(self.memory / 2 / node_bytes).max(NARROWEST))
    }
}

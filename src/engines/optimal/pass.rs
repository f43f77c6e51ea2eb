//! One iteration of IDA*: searches all the nodes within a bound, on several threads.
//!
//! A thread takes nodes from the shared pool and searches below them depth first, expanding many nodes at a
//! time. After a fixed number of nodes, called a turn, it returns its stack to the pool. So a large subtree
//! is soon divided among threads, and cores that become idle can join in.

use std::sync::Mutex;

use super::expander::{Expander, Limits, Nodes};
use super::fringe::{Fringe, by_promise, subtrees};
use super::pool::Pool;
use super::solutions::{Solutions, Wanted};
use crate::runtime::{Interrupt, Job, lock};

/// The length of a turn, in nodes, that is just worth starting a thread for.
const SHORTEST_TURN: u64 = 1 << 13;
const LONGEST_TURN: u64 = 1 << 16;
const NODES_BETWEEN_CHECKS: u64 = 1 << 11;
/// The width is the number of nodes expanded at once. A large one is faster, but expands more nodes past a
/// solution. So a pass starts at this width, and widens by one for every `NODES_PER_WIDTH` nodes expanded.
const MIN_WIDTH: usize = 16;
const NODES_PER_WIDTH: u64 = 48;
/// Node ordering splits the tree into one subtree for this many nodes of the previous pass.
const NODES_PER_SUBTREE: u64 = 64;
const MAX_SUBTREES: u64 = 20_000;

/// The state that the passes of one search share. Each pass begins where the previous one was cut off.
pub(super) struct Passes<'a, E: Expander> {
    expander: &'a E,
    job: Job<'a>,
    root: Mutex<E::Nodes>,
    shared: Mutex<Shared<E>>,
}

/// The state that the threads share, under one lock.
struct Shared<E: Expander> {
    pool: Pool<E::Nodes>,
    fringe: Fringe<E::Nodes>,
    solutions: Solutions,
    /// The nodes expanded in the finished turns of this pass.
    nodes: u64,
    /// Whether a thread has stopped for lack of work. The others then end their turns early, to refill the
    /// pool.
    is_starved: bool,
    /// The buffers of finished turns, kept for reuse.
    idle: Vec<Worker<E>>,
}

/// The buffers that a thread uses during a turn.
struct Worker<E: Expander> {
    stack: E::Nodes,
    spare: E::Nodes,
    fringe: E::Nodes,
    scratch: E::Scratch,
}

#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    pub bound: u16,
    /// Whether this is the last pass, which need not collect a fringe.
    pub is_last: bool,
    /// Called every few thousand nodes.
    pub watch: &'a (dyn Fn() + Sync),
}

impl<'a, E: Expander> Passes<'a, E> {
    pub(super) fn new(expander: &'a E, root: E::Nodes, wanted: Wanted, job: Job<'a>) -> Self {
        let (pool, fringe) = (Pool::of_root(&root), Fringe::new(root.empty()));
        let solutions = Solutions::none(wanted);
        let shared = Shared { pool, fringe, solutions, nodes: 0, is_starved: false, idle: Vec::new() };
        Self { expander, job, root: root.into(), shared: shared.into() }
    }

    /// The nodes that the last pass expanded.
    pub(super) fn nodes(&self) -> u64 {
        lock(&self.shared).nodes
    }

    /// Finds the solutions of `pass.bound` moves, or else one of any fewer. Each call must have a higher bound
    /// than the one before.
    pub(super) fn run(&self, pass: Pass<'_>) -> Result<Solutions, Interrupt> {
        self.fill_pool(pass.bound);
        self.take_turn(pass, SHORTEST_TURN)?;
        loop {
            let mut shared = lock(&self.shared);
            if shared.pool.is_empty() || shared.solutions.are_enough() {
                return Ok(shared.solutions);
            }
            shared.is_starved = false;
            drop(shared);
            let turns = std::iter::from_fn(|| (!lock(&self.shared).is_starved).then_some(LONGEST_TURN));
            self.job.for_each(turns, |length| self.take_turn(pass, length))?;
        }
    }

    /// Fills the pool for a new pass. A complete fringe is all that is left to search. A partial one is
    /// searched first, and then the whole tree, split into ordered subtrees. In the first pass the pool holds
    /// the root.
    fn fill_pool(&self, bound: u16) {
        let Shared { pool, fringe, solutions, nodes, .. } = &mut *lock(&self.shared);
        let last_nodes = std::mem::take(nodes);
        fringe.resize_for(last_nodes);
        if !fringe.is_complete() {
            let count = (last_nodes / NODES_PER_SUBTREE).min(MAX_SUBTREES) as usize;
            let (level, expanded) = subtrees(self.expander, &lock(&self.root), bound, count);
            self.job.count_nodes(expanded);
            // For the first solution in tie order, all subtrees before it must be searched and none after it,
            // so no other order can help.
            let in_tie_order = || (0..level.len() as u32).collect();
            let order = if solutions.wanted == Wanted::FirstPath {
                in_tie_order()
            } else {
                by_promise(&level, &fringe.nodes)
            };
            pool.restart(&mut fringe.nodes);
            pool.put_below(&level, &order);
        } else if last_nodes > 0 {
            pool.restart(&mut fringe.nodes);
        }
    }

    /// Expands about `length` nodes; fewer if the work runs out or another thread needs some.
    fn take_turn(&self, pass: Pass<'_>, length: u64) -> Result<(), Interrupt> {
        let mut shared = lock(&self.shared);
        let mut worker = shared.idle.pop().unwrap_or_else(|| Worker::new(self.expander, &lock(&self.root)));
        let (mut solutions, nodes_before) = (shared.solutions, shared.nodes);
        let (mut nodes, mut reported, mut next_check, mut outcome) = (0, 0, NODES_BETWEEN_CHECKS, Ok(()));
        let width =
            |nodes: u64| (((nodes_before + nodes) / NODES_PER_WIDTH) as usize).clamp(MIN_WIDTH, E::WIDTH);

        while outcome.is_ok() && nodes < if shared.is_starved { SHORTEST_TURN } else { length } {
            if solutions != shared.solutions {
                solutions = shared.solutions;
                worker.retain(|stack, index| solutions.need(stack, index));
            }
            if !solutions.are_enough() {
                worker.top_up(width(nodes), &mut shared.pool, &solutions);
            }
            if worker.stack.len() == 0 || solutions.are_enough() {
                shared.is_starved = true;
                break;
            }
            if worker.fringe.len() as u64 > 2 * SHORTEST_TURN {
                shared.fringe.take_all(&mut worker.fringe);
            }
            let needs_fringe = !pass.is_last && solutions.earliest.is_none();
            let fringe_depth = if needs_fringe { shared.fringe.min_depth } else { u16::MAX };
            let limits = Limits { bound: pass.bound, fringe_depth };
            drop(shared);

            let has_goal = loop {
                let Worker { stack, fringe, scratch, .. } = &mut worker;
                let count = stack.len().min(width(nodes));
                let has_goal = self.expander.expand(stack, count, limits, fringe, scratch);
                nodes += count as u64;
                if has_goal || stack.len() < width(nodes) || nodes >= next_check {
                    break has_goal;
                }
            };
            if nodes >= next_check {
                next_check = nodes + NODES_BETWEEN_CHECKS;
                self.job.count_nodes(nodes - std::mem::replace(&mut reported, nodes));
                (pass.watch)();
                outcome = self.job.check();
            }

            shared = lock(&self.shared);
            if has_goal {
                worker.retain(|stack, index| {
                    let is_goal = stack.estimate(index) == 0;
                    if is_goal {
                        shared.solutions.add(stack.route(index));
                    }
                    !is_goal
                });
            }
        }
        self.job.count_nodes(nodes - reported);
        shared.nodes += nodes;
        shared.pool.take_all(&mut worker.stack);
        shared.fringe.take_all(&mut worker.fringe);
        shared.idle.push(worker);
        outcome
    }
}

impl<E: Expander> Worker<E> {
    fn new(expander: &E, like: &E::Nodes) -> Self {
        Self { stack: like.empty(), spare: like.empty(), fringe: like.empty(), scratch: expander.scratch() }
    }

    /// Refills the stack from the pool up to `width` nodes. They go underneath, so that the subtrees already
    /// begun are finished first.
    fn top_up(&mut self, width: usize, pool: &mut Pool<E::Nodes>, solutions: &Solutions) {
        if self.stack.len() < width && !pool.is_empty() {
            pool.pop_into(width - self.stack.len(), solutions, &mut self.spare);
            self.spare.take_all(&mut self.stack);
            self.stack.take_all(&mut self.spare);
        }
    }

    fn retain(&mut self, mut keep: impl FnMut(&E::Nodes, usize) -> bool) {
        let kept: Vec<u32> =
            (0..self.stack.len() as u32).filter(|&index| keep(&self.stack, index as usize)).collect();
        self.spare.copy_chosen(&self.stack, &kept);
        self.stack.truncate(0);
        self.stack.take_all(&mut self.spare);
    }
}

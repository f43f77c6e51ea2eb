//! A*, weighted A* and greedy search. The goal is noticed when it is taken from the queue.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::estimator::{Estimate, Estimator};
use super::store::{FIRST_CAPACITY, Store};
use super::tally::{Limit, Tally};
use crate::puzzle::{Move, Problem};

/// A node in the queue. The greatest key goes first: the lowest priority, then the deepest, then the newest.
struct Open {
    key: [u64; 2],
    estimate: Estimate,
}

impl Open {
    #[inline(always)]
    fn new(priority: f64, depth: u32, node: usize, estimate: Estimate) -> Self {
        // The bits of a float sort as the number does once negative ones are flipped; here, the other way.
        let bits = priority.to_bits();
        let falling = if priority.is_sign_negative() { bits } else { !bits & u64::MAX >> 1 };
        Self { key: [falling, u64::from(depth) << 32 | node as u64], estimate }
    }

    fn depth_and_node(&self) -> (u32, usize) {
        ((self.key[1] >> 32) as u32, self.key[1] as u32 as usize)
    }
}

impl Ord for Open {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        // As one number, which compares without a branch.
        let whole = |[high, low]: [u64; 2]| u128::from(high) << 64 | u128::from(low);
        whole(self.key).cmp(&whole(other.key))
    }
}

impl PartialOrd for Open {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Open {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Open {}

/// With no `weight`, the estimate alone orders the nodes.
pub(super) fn search<const WORDS: usize>(
    problem: &Problem,
    estimator: &Estimator<'_>,
    weight: Option<f64>,
    tally: &mut Tally<'_>,
) -> Result<Vec<Move>, Limit> {
    let mut store = Store::<WORDS>::new(problem);
    let packing = store.packing;
    let goal = packing.pack(Problem::solved(problem.shape(), problem.goal_blank()).homes());
    let open = |node: usize, depth: u32, estimate: Estimate| {
        let priority = weight
            .map_or_else(|| estimator.number(estimate), |weight| estimator.total(depth, weight, estimate));
        Open::new(priority, depth, node, estimate)
    };
    // Each node's least depth so far, and whether it has been expanded at that depth.
    let (mut states, mut queue) =
        (Vec::with_capacity(FIRST_CAPACITY), BinaryHeap::with_capacity(FIRST_CAPACITY));
    states.push((0, false));
    queue.push(open(0, 0, estimator.of(problem, tally.job)?));
    let mut waiting = 1;
    // A heuristic that may be inconsistent can close a node too early. The built-in ones cannot.
    let reopens = !estimator.is_admissible();

    while let Some(first) = queue.pop() {
        let (depth, node) = first.depth_and_node();
        let parent = store.get(node);
        if depth > states[node].0 {
            continue;
        }
        if parent.board == goal {
            return Ok(store.moves_to(node));
        }
        let bytes = || store.bytes() + size_of_val(&states[..]) + size_of_val(queue.as_slice());
        tally.expand(depth as usize, waiting, bytes)?;
        (states[node].1, waiting) = (true, waiting - 1);
        for visit in store.successors(parent) {
            tally.counts.generated += 1;
            let child = match store.add(visit) {
                Ok(new) => {
                    states.push((depth + 1, false));
                    waiting += 1;
                    new
                }
                Err(old) if weight.is_some() && depth + 1 < states[old].0 && (reopens || !states[old].1) => {
                    waiting += usize::from(states[old].1);
                    states[old] = (depth + 1, false);
                    store.reroute(old, visit.last);
                    old
                }
                Err(_) => continue,
            };
            let slide = (packing.home(&parent.board, visit.blank.into()), visit.blank, parent.blank);
            let estimate =
                estimator.after(first.estimate, slide, || packing.homes(&parent.board), tally.job)?;
            queue.push(open(child, depth + 1, estimate));
        }
    }
    unreachable!("a solvable problem's goal is met before the queue runs out")
}

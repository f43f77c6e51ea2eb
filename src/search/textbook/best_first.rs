//! A*, weighted A* and greedy search. The goal is noticed when it is taken from the queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::estimator::{Estimate, Estimator};
use super::store::Store;
use super::tally::{Limit, Tally};
use crate::puzzle::{Move, Problem};

/// The greatest goes first: the lowest priority, then the deepest, then the newest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    priority: Reverse<i64>,
    depth: u32,
    node: u32,
    estimate: Estimate,
}

/// An integer that sorts as the number does.
fn sortable(number: f64) -> i64 {
    let bits = number.to_bits() as i64;
    bits ^ ((bits >> 63) as u64 >> 1) as i64
}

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
        let priority =
            weight.map_or(estimator.number(estimate), |weight| estimator.total(depth, weight, estimate));
        Open { priority: Reverse(sortable(priority)), depth, node: node as u32, estimate }
    };
    // Each node's least depth so far, and whether it has been expanded at that depth.
    let (mut depths, mut closed, mut waiting) = (vec![0], vec![false], 1);
    let mut queue = BinaryHeap::from([open(0, 0, estimator.of(problem, tally.job)?)]);
    // A heuristic that may be inconsistent can close a node too early. The built-in ones cannot.
    let reopens = !estimator.is_admissible();

    while let Some(Open { depth, node, estimate, .. }) = queue.pop() {
        let (node, parent) = (node as usize, store.get(node as usize));
        if depth > depths[node] {
            continue;
        }
        if parent.board == goal {
            return Ok(store.moves_to(node));
        }
        tally.expand(depth as usize, waiting, || {
            store.bytes() + 5 * depths.len() + queue.len() * size_of::<Open>()
        })?;
        (closed[node], waiting) = (true, waiting - 1);
        let homes = packing.homes(&parent.board);
        for visit in store.successors(parent) {
            tally.counts.generated += 1;
            let child = match store.add(visit) {
                Ok(new) => {
                    depths.push(depth + 1);
                    closed.push(true);
                    new
                }
                Err(old) if weight.is_some() && depth + 1 < depths[old] && (reopens || !closed[old]) => {
                    depths[old] = depth + 1;
                    store.reroute(old, visit.last);
                    old
                }
                Err(_) => continue,
            };
            waiting += usize::from(std::mem::replace(&mut closed[child], false));
            queue.push(open(
                child,
                depth + 1,
                estimator.after(estimate, &homes, visit.blank, parent.blank, tally.job)?,
            ));
        }
    }
    unreachable!("a solvable problem's goal is met before the queue runs out")
}

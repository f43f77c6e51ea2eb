//! The nodes that one IDA* iteration cuts off, saved as the starting points of the next (fringe search:
//! Björnsson, Enzenberger, Holte and Schaeffer 2005).
//!
//! While the fringe fits in its memory it is complete, and no node is expanded twice. Once it overflows, only
//! the deepest nodes are kept. The next iteration must then start again from the root, but it tries those
//! nodes first: they have the lowest heuristic values, and one of them nearly always leads to the goal.

use std::cmp::Reverse;

use super::expander::{Expander, Limits, Nodes, Route};

const MAX_BYTES: usize = 4 << 20;
/// Each iteration expands about this many times as many nodes as the one before.
const GROWTH: u64 = 5;
/// The nodes of a partial fringe are searched twice, so it keeps only one for this many nodes expanded.
const NODES_PER_KEPT_NODE: u64 = 64;

pub(super) struct Fringe<N> {
    pub nodes: N,
    /// Nodes shallower than this are not kept. It is 0 while the fringe is complete.
    pub min_depth: u16,
    /// How many nodes to keep once the fringe has overflowed.
    partial_size: usize,
}

impl<N: Nodes> Fringe<N> {
    /// `nodes` must be empty.
    pub(super) fn new(nodes: N) -> Self {
        Self { nodes, min_depth: 0, partial_size: 0 }
    }

    fn capacity(&self) -> usize {
        MAX_BYTES / self.nodes.bytes_per_node()
    }

    /// Sizes the fringe for the next iteration, given that the last one expanded `last_nodes` nodes.
    pub(super) fn resize_for(&mut self, last_nodes: u64) {
        let capacity = self.capacity() as u64;
        self.partial_size =
            (GROWTH * last_nodes / NODES_PER_KEPT_NODE).clamp(capacity / 64, capacity / 4) as usize;
    }

    /// Moves `nodes` into the fringe. If it overflows, only the deepest nodes stay.
    pub(super) fn take_all(&mut self, nodes: &mut N) {
        self.nodes.take_all(nodes);
        if self.nodes.len() > if self.is_complete() { self.capacity() } else { 2 * self.partial_size } {
            let order = by_depth(&self.nodes);
            let deepest = &order[order.len() - self.partial_size..];
            self.min_depth = self.min_depth.max(self.nodes.depth(deepest[0] as usize) + 1);
            let mut kept = self.nodes.empty();
            kept.copy_chosen(&self.nodes, deepest);
            self.nodes = kept;
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.min_depth == 0
    }
}

/// The indices of the nodes in order of increasing depth, by a stable counting sort.
///
/// Neighbours often have the same depth, and each would wait for the one before to update that depth's counter.
/// So the list is cut into a few parts, which take turns and have counters of their own.
pub(super) fn by_depth(nodes: &impl Nodes) -> Vec<u32> {
    const PARTS: usize = 4;
    fn in_turns(depths: &[u16], mut visit: impl FnMut(usize, usize)) {
        let part_len = depths.len().div_ceil(PARTS);
        for offset in 0..part_len {
            for part in 0..PARTS {
                let index = part * part_len + offset;
                if let Some(&depth) = depths.get(index) {
                    visit(index, PARTS * usize::from(depth) + part);
                }
            }
        }
    }

    let depths: Vec<u16> = (0..nodes.len()).map(|index| nodes.depth(index)).collect();
    let deepest = depths.iter().copied().max().unwrap_or(0);
    let mut next = vec![0u32; PARTS * (usize::from(deepest) + 1)];
    in_turns(&depths, |_, counter| next[counter] += 1);
    next.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
    let mut order = vec![0; depths.len()];
    in_turns(&depths, |index, counter| {
        order[next[counter] as usize] = index as u32;
        next[counter] += 1;
    });
    order
}

/// Splits the tree for node ordering. Expands `root` breadth first until a level has `count` nodes within
/// `bound`, but stops above the goal's depth and within the moves that a route always keeps. Returns that
/// level, with the first node in tie order last, and the number of nodes expanded.
pub(super) fn subtrees<E: Expander>(
    expander: &E,
    root: &E::Nodes,
    bound: u16,
    count: usize,
) -> (E::Nodes, u64) {
    let (mut level, mut group, mut unused) = (root.empty(), root.empty(), root.empty());
    let (mut scratch, mut expanded) = (expander.scratch(), 0);
    level.copy_range(root, 0..1);
    for _ in 0..Route::MOVES_ALWAYS_KEPT.min(bound - 1) {
        if level.len() >= count {
            break;
        }
        let mut next = root.empty();
        for first in (0..level.len()).step_by(E::WIDTH) {
            let width = E::WIDTH.min(level.len() - first);
            group.copy_range(&level, first..first + width);
            expander.expand(
                &mut group,
                width,
                Limits { bound, fringe_depth: u16::MAX },
                &mut unused,
                &mut scratch,
            );
            next.take_all(&mut group);
        }
        expanded += level.len() as u64;
        level = next;
    }
    (level, expanded)
}

/// Node ordering (after Powley and Korf 1991): searches first where the previous pass came nearest to the
/// goal.
///
/// Returns the indices of a level from [`subtrees`], with the most promising last. A subtree is ranked by the
/// deepest node of `fringe` in it, and then by the lowest estimate.
pub(super) fn by_promise<N: Nodes>(level: &N, fringe: &N) -> Vec<u32> {
    let routes: Vec<Route> = (0..level.len()).map(|index| level.route(index)).collect();
    let mut deepest = vec![0; level.len()];
    for node in 0..fringe.len() {
        let route = fringe.route(node).first(level.depth(0));
        if let Ok(index) = routes.binary_search_by(|other| route.cmp(other)) {
            deepest[index] = fringe.depth(node).max(deepest[index]);
        }
    }
    let mut order: Vec<u32> = (0..level.len() as u32).collect();
    order.sort_by_cached_key(|&index| (deepest[index as usize], Reverse(level.estimate(index as usize))));
    order
}

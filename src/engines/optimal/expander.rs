//! The interface between the search and the code that stores nodes and generates their children.
//!
//! It has two implementations: `scalar` for every heuristic, and `vector` for pattern databases.

use std::ops::Range;

use super::pruner::PrunerState;
use crate::puzzle::{Move, Problem};

/// Decides where each child goes: on the stack, into the fringe, or nowhere.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The IDA* threshold. Children with f = depth + estimate up to it go on the stack.
    pub bound: u16,
    /// Children over the threshold go into the fringe if they are at least this deep.
    pub fringe_depth: u16,
}

/// A list of search nodes.
pub(super) trait Nodes: Send {
    fn len(&self) -> usize;

    fn bytes_per_node(&self) -> usize;

    /// An empty list with the same node layout.
    fn empty(&self) -> Self;

    fn depth(&self, index: usize) -> u16;

    /// The node's heuristic value: a lower bound that has the parity of the distance and is 0 only at the
    /// goal.
    fn estimate(&self, index: usize) -> u16;

    fn route(&self, index: usize) -> Route;

    fn truncate(&mut self, len: usize);

    /// Appends a range of the nodes of `other`.
    fn copy_range(&mut self, other: &Self, range: Range<usize>);

    /// Appends the nodes of `other` at these indices, in this order.
    fn copy_chosen(&mut self, other: &Self, indices: &[u32]);

    /// Moves all the nodes of `other` to the end of this list.
    fn take_all(&mut self, other: &mut Self)
    where
        Self: Sized,
    {
        if self.len() == 0 {
            std::mem::swap(self, other);
        } else {
            self.copy_range(other, 0..other.len());
            other.truncate(0);
        }
    }
}

/// Generates the children of many nodes at once, so that their table lookups overlap.
pub(super) trait Expander: Sync {
    type Nodes: Nodes;
    /// Working memory, of which each thread has its own.
    type Scratch: Send;

    /// The most nodes that one call expands.
    const WIDTH: usize;

    /// A list that holds only the root. `pruner_state` must allow at least one legal move.
    fn root(&self, problem: &Problem, pruner_state: PrunerState) -> Self::Nodes;

    fn scratch(&self) -> Self::Scratch;

    /// Replaces the last `count` nodes of `stack` by their children, with the first in tie order on top.
    /// Returns whether one of the children is the goal, and within the bound.
    fn expand(
        &self,
        stack: &mut Self::Nodes,
        count: usize,
        limits: Limits,
        fringe: &mut Self::Nodes,
        scratch: &mut Self::Scratch,
    ) -> bool;
}

/// The first 64 moves from the root to a node. They take two bits each from the most significant end and are
/// padded with zeros, so that routes compare in tie order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Route(pub u128);

impl Route {
    pub(super) const MOVES: usize = 64;
    /// An expander keeps at least this many moves. It may drop the rest if no path is wanted.
    pub(super) const MOVES_ALWAYS_KEPT: u16 = 16;

    /// The first `moves` moves of the route.
    pub(super) fn first(self, moves: u16) -> Self {
        Self(self.0 & !u128::MAX.unbounded_shr(2 * u32::from(moves)))
    }

    /// Appends a move to this route, which has `length` moves. `direction` is an index into `Move::ALL`.
    #[inline(always)]
    pub(super) fn then(self, length: u16, direction: u8) -> Self {
        Self(self.0 | (u128::from(direction) << 126).unbounded_shr(2 * u32::from(length)))
    }

    pub(super) fn step(self, index: usize) -> Move {
        Move::ALL[(self.0 << (2 * index) >> 126) as usize]
    }
}

/// Calls `$with!(groups, views)` with the two numbers as literals, so that they can be const generic
/// arguments.
macro_rules! with_const_counts {
    ($groups:expr, $views:expr, $with:ident) => {
        match ($groups, $views) {
            (2, 1) => $with!(2, 1),
            (2, _) => $with!(2, 2),
            (3, 1) => $with!(3, 1),
            (3, _) => $with!(3, 2),
            (4, 1) => $with!(4, 1),
            (4, _) => $with!(4, 2),
            (_, 1) => $with!(5, 1),
            (_, _) => $with!(5, 2),
        }
    };
}
pub(super) use with_const_counts;

//! What a search is asked to find, the solutions found so far, and which nodes can still improve on them.

use super::expander::{Nodes, Route};
use crate::puzzle::MoveSet;

/// The kind of answer that a search must give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Only the optimal length, and no moves.
    Length,
    /// Any one shortest solution.
    AnyPath,
    /// The shortest solution that comes first in tie order.
    FirstPath,
    /// Which of these moves begin a shortest solution. The set must be non-empty and all its moves legal.
    FirstMoves(MoveSet),
}

/// A summary of the solutions found so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Solutions {
    pub wanted: Wanted,
    /// The solution that comes first in tie order.
    pub earliest: Option<Route>,
    /// The moves with which they begin.
    pub first_moves: MoveSet,
}

impl Solutions {
    pub(super) fn none(wanted: Wanted) -> Self {
        Self { wanted, earliest: None, first_moves: MoveSet::default() }
    }

    pub(super) fn add(&mut self, route: Route) {
        self.earliest = Some(self.earliest.map_or(route, |earliest| earliest.min(route)));
        self.first_moves.insert(route.step(0));
    }

    /// Whether the pass can stop without looking at the remaining nodes.
    pub(super) fn are_enough(&self) -> bool {
        match self.wanted {
            Wanted::Length | Wanted::AnyPath => self.earliest.is_some(),
            Wanted::FirstPath => false,
            Wanted::FirstMoves(moves) => self.first_moves == moves,
        }
    }

    /// Whether a solution through this node would change the answer. The node must not be the root.
    #[inline]
    pub(super) fn need(&self, nodes: &impl Nodes, index: usize) -> bool {
        let Some(earliest) = self.earliest else { return true };
        match self.wanted {
            Wanted::Length | Wanted::AnyPath => false,
            Wanted::FirstPath => nodes.route(index) < earliest,
            Wanted::FirstMoves(_) => !self.first_moves.contains(nodes.route(index).step(0)),
        }
    }
}

//! The interface between the scalar expander and its heuristics.

use super::expander::{Limits, Route};
use super::pruner::PrunerState;
use crate::puzzle::Problem;

/// How many nodes are expanded together, so that their table lookups overlap.
pub(super) const BATCH: usize = 64;
/// The most moves that a batch of nodes can have.
pub(super) const MAX_EDGES: usize = 4 * BATCH;

/// A search node of the scalar expander. `S` is the heuristic's state.
#[derive(Clone, Copy)]
pub(super) struct ScalarNode<S> {
    pub state: S,
    pub route: Route,
    pub pruner_state: PrunerState,
    pub depth: u16,
    pub blank: u8,
}

/// A move that the pruner allows from one node of a batch: an edge of the search tree.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Edge {
    /// The pruner's state after the move.
    pub pruner_state: PrunerState,
    /// The parent's index in the batch.
    pub parent: u8,
    pub direction: u8,
    /// The cell that the blank moves to.
    pub cell: u8,
}

impl<S: Copy> ScalarNode<S> {
    /// Turns a copy of the parent into the child, except for `state`, which the heuristic updates.
    #[inline(always)]
    pub(super) fn follow(&mut self, edge: Edge) {
        self.route = self.route.then(self.depth, edge.direction);
        (self.pruner_state, self.depth, self.blank) = (edge.pruner_state, self.depth + 1, edge.cell);
    }
}

/// The two lists that receive children: those within the bound, and those for the fringe.
pub(super) struct Children<'a, S> {
    pub within: &'a mut Vec<ScalarNode<S>>,
    pub fringe: &'a mut Vec<ScalarNode<S>>,
}

/// A heuristic's representation of a board.
pub(super) trait Estimated: Copy + Send + Sync {
    /// The heuristic value: a lower bound that has the parity of the distance and is 0 only at the goal.
    fn estimate(&self) -> u16;
}

pub(super) trait ScalarHeuristic: Sync {
    type State: Estimated;
    type Scratch: Send;

    fn root(&self, problem: &Problem) -> Self::State;

    fn scratch(&self) -> Self::Scratch;

    /// Makes the child for each edge, in order, and appends it to the list that `limits` choose for it, if
    /// any.
    fn expand(
        &self,
        parents: &[ScalarNode<Self::State>; BATCH],
        edges: &[Edge],
        limits: Limits,
        scratch: &mut Self::Scratch,
        children: Children<'_, Self::State>,
    );
}

//! The scalar expander, which works on every processor and with every heuristic.
//!
//! The tests check the vector expander against it.

use std::ops::Range;

use super::expander::{Expander, Limits, Nodes, Route};
use super::heuristic::{BATCH, Children, Edge, Estimated, MAX_EDGES, ScalarHeuristic, ScalarNode};
use super::pruner::{Pruner, PrunerState};
use crate::puzzle::{MAX_CELLS, Problem, Shape};

pub(super) struct Scalar<'a, H> {
    heuristic: H,
    pruner: &'a Pruner,
    neighbours: [[u8; 4]; MAX_CELLS],
}

pub(super) struct ScalarScratch<H: ScalarHeuristic> {
    parents: Option<Box<[ScalarNode<H::State>; BATCH]>>,
    edges: [Edge; MAX_EDGES],
    heuristic: H::Scratch,
}

impl<'a, H> Scalar<'a, H> {
    pub(super) fn new(heuristic: H, pruner: &'a Pruner, shape: Shape) -> Self {
        Self { heuristic, pruner, neighbours: shape.neighbour_table() }
    }
}

impl<H: ScalarHeuristic> Expander for Scalar<'_, H> {
    type Nodes = Vec<ScalarNode<H::State>>;
    type Scratch = Box<ScalarScratch<H>>;

    const WIDTH: usize = BATCH;

    fn root(&self, problem: &Problem, pruner_state: PrunerState) -> Self::Nodes {
        let (state, blank) = (self.heuristic.root(problem), problem.blank() as u8);
        vec![ScalarNode { state, route: Route::default(), pruner_state, depth: 0, blank }]
    }

    fn scratch(&self) -> Self::Scratch {
        Box::new(ScalarScratch {
            parents: None,
            edges: [Edge::default(); _],
            heuristic: self.heuristic.scratch(),
        })
    }

    fn expand(
        &self,
        stack: &mut Self::Nodes,
        count: usize,
        limits: Limits,
        fringe: &mut Self::Nodes,
        scratch: &mut Self::Scratch,
    ) -> bool {
        let first = stack.len() - count;
        let parents = scratch.parents.get_or_insert_with(|| Box::new([stack[first]; BATCH]));
        parents[..count].copy_from_slice(&stack[first..]);
        stack.truncate(first);

        let mut edges = 0;
        for (parent, node) in (0..).zip(&parents[..count]) {
            let (states, cells) =
                (self.pruner.after(node.pruner_state), self.neighbours[usize::from(node.blank)]);
            for direction in (0..4).rev() {
                let (pruner_state, cell) = (states[usize::from(direction)], cells[usize::from(direction)]);
                scratch.edges[edges % MAX_EDGES] = Edge { pruner_state, parent, direction, cell };
                edges += usize::from(node.pruner_state.allows(direction) & (cell != node.blank));
            }
        }
        let children = Children { within: stack, fringe };
        self.heuristic.expand(parents, &scratch.edges[..edges], limits, &mut scratch.heuristic, children);
        stack[first..].iter().any(|child| child.state.estimate() == 0)
    }
}

impl<S: Estimated> Nodes for Vec<ScalarNode<S>> {
    fn len(&self) -> usize {
        Vec::len(self)
    }

    fn bytes_per_node(&self) -> usize {
        size_of::<ScalarNode<S>>()
    }

    fn empty(&self) -> Self {
        Self::new()
    }

    fn depth(&self, index: usize) -> u16 {
        self[index].depth
    }

    fn estimate(&self, index: usize) -> u16 {
        self[index].state.estimate()
    }

    fn route(&self, index: usize) -> Route {
        self[index].route
    }

    fn truncate(&mut self, len: usize) {
        Vec::truncate(self, len);
    }

    fn copy_range(&mut self, other: &Self, range: Range<usize>) {
        self.extend_from_slice(&other[range]);
    }

    fn copy_chosen(&mut self, other: &Self, indices: &[u32]) {
        self.extend(indices.iter().map(|&index| other[index as usize]));
    }
}

//! Tests that the vector expander generates the same nodes as the scalar one.

use proptest::prelude::*;

use super::super::expander::{Nodes, Route};
use super::super::fringe::by_depth;
use super::super::heuristic::{Estimated, ScalarNode};
use super::super::pattern_database::PatternDatabase;
use super::super::scalar::Scalar;
use super::super::tests::pruner;
use super::*;
use crate::engines::pattern::Strength;
use crate::puzzle::Shape;
use crate::testing::{at_every_level, database, seeded, shape, shuffled};

/// The route, depth and estimate of each node, on which the two expanders must agree.
fn described(nodes: &impl Nodes) -> Vec<(Route, u16, u16)> {
    (0..nodes.len()).map(|index| (nodes.route(index), nodes.depth(index), nodes.estimate(index))).collect()
}

/// Removes the nodes that have no move, as the vector expander does.
fn drop_dead_ends<S: Estimated>(nodes: &mut Vec<ScalarNode<S>>, shape: Shape) {
    let has_move = |node: &ScalarNode<S>| {
        shape.neighbours(node.blank.into()).any(|(step, _)| node.pruner_state.allows(step as u8))
    };
    nodes.retain(has_move);
}

/// Runs both expanders from the root, with batches of every width, and compares their nodes at each step.
fn compare<const GROUPS: usize, const VIEWS: usize>(level: Level, database: &Database, problem: &Problem) {
    let (shape, pruner) = (problem.shape(), pruner(problem.shape(), 8));
    let vector = Vector::new(level, database, &pruner, problem, Wanted::FirstPath);
    let scalar = Scalar::new(PatternDatabase::<GROUPS, VIEWS>::new(database, vector.views), &pruner, shape);
    let (mut columns, mut nodes) = (vector.root(problem, Pruner::START), scalar.root(problem, Pruner::START));
    let mut scratch = (vector.scratch(), scalar.scratch());
    let limits = Limits { bound: nodes.estimate(0) + 6, fringe_depth: 9 };
    for width in (1..=32).cycle().take(300) {
        assert_eq!(described(&columns), described(&nodes));
        if nodes.is_empty() || nodes.iter().any(|node| node.state.estimate() == 0) {
            return;
        }
        let (count, mut fringes) = (width.min(nodes.len()), (columns.empty(), nodes.empty()));
        let has_goal = vector.expand(&mut columns, count, limits, &mut fringes.0, &mut scratch.0);
        assert_eq!(scalar.expand(&mut nodes, count, limits, &mut fringes.1, &mut scratch.1), has_goal);
        drop_dead_ends(&mut fringes.1, shape);
        assert_eq!(described(&fringes.0), described(&fringes.1));
        if has_goal {
            return;
        }
        drop_dead_ends(&mut nodes, shape);
    }
}

at_every_level!(it_makes_the_nodes_of_the_scalar_expander);
fn it_makes_the_nodes_of_the_scalar_expander(level: Level) {
    let mut counts = Vec::new();
    let small =
        [(3, 4, 5), (2, 7, 0), (4, 4, 15), (4, 4, 7), (5, 3, 1), (3, 6, 0), (3, 7, 3), (11, 2, 0), (5, 5, 0)];
    let large = [(4, 3, 1), (2, 6, 0)];
    let cases = small
        .map(|case| (case, Strength::Small))
        .into_iter()
        .chain(large.map(|case| (case, Strength::Large)));
    for ((rows, cols, goal_blank), strength) in cases {
        let shape = shape(rows, cols);
        let database = database(shape, goal_blank, strength);
        let (groups, views) =
            (database.tables().len(), database.views(&Problem::solved(shape, goal_blank)).len());
        counts.push((groups, views));
        proptest!(seeded(10), |(problem in shuffled(shape, goal_blank, 400))| {
            macro_rules! compare {
                ($groups:literal, $views:literal) => {
                    compare::<$groups, $views>(level, &database, &problem)
                };
            }
            with_const_counts!(groups, views, compare);
        });
    }
    assert!(
        (2..=5).all(|groups| counts.contains(&(groups, 1)) && counts.contains(&(groups, 2))),
        "{counts:?}"
    );
}

#[test]
fn nodes_of_equal_depth_keep_their_order() {
    proptest!(seeded(200), |(depths in prop::collection::vec(0u32..6, 0..40))| {
        let mut nodes = Columns::of_root(&[0, 0], 0).empty();
        for &depth in &depths {
            nodes.take_all(&mut Columns::of_root(&[0, depth], 0));
        }
        let mut expected: Vec<u32> = (0..depths.len() as u32).collect();
        expected.sort_by_key(|&index| depths[index as usize]);
        prop_assert_eq!(by_depth(&nodes), expected);
    });
}

use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::puzzle::{Problem, Shape};
use crate::testing::{database, problems, seeded, shape};

fn every_key() -> Vec<Key> {
    let shapes = (2..=12).flat_map(|rows| (2..=12).map(move |cols| shape(rows, cols)));
    let mut keys: Vec<Key> =
        shapes.flat_map(|shape| (0..shape.cells()).filter_map(move |cell| Key::new(shape, cell))).collect();
    keys.sort();
    keys.dedup();
    keys
}

#[test]
fn groups_share_out_the_tiles() {
    for key in every_key() {
        for strength in [Strength::Small, Strength::Large] {
            let groups = key.groups(strength);
            let tiles = ((1 << key.shape().cells()) - 1) ^ 1 << key.goal_blank();
            assert_eq!(groups.iter().sum::<u32>(), tiles, "{key} {strength:?}");
            assert_eq!(groups.iter().fold(0, |all, group| all | group), tiles, "{key} {strength:?}");
            assert!(
                (2..=5).contains(&groups.len())
                    && groups.iter().all(|group| (2..=8).contains(&group.count_ones()))
            );
        }
        assert_eq!(Key::parse(&key.to_string()), Some(key));
    }
}

#[test]
fn the_square_boards_have_the_promised_strength() {
    for key in every_key() {
        let mut sizes: Vec<u32> =
            key.groups(Strength::Large).iter().map(|group| group.count_ones()).collect();
        sizes.sort_unstable();
        match (key.shape().rows(), key.shape().cols()) {
            (4, 4) => assert_eq!(sizes, [7, 8]),
            (5, 5) => assert_eq!(sizes, [6, 6, 6, 6]),
            _ => {}
        }
    }
}

/// The fewest moves of the tiles on `homes` for each view of them, by a search that knows no numbering.
fn costs_by_plain_search(shape: Shape, goal_blank: usize, homes: u32) -> HashMap<Vec<u8>, u16> {
    const OTHER: u8 = u8::MAX;
    let keep = |cell: usize| if homes >> cell & 1 == 1 || cell == goal_blank { cell as u8 } else { OTHER };
    let mut queue = VecDeque::from([((0..shape.cells()).map(keep).collect::<Vec<u8>>(), goal_blank, 0)]);
    let mut costs = HashMap::new();
    while let Some((cells, blank, cost)) = queue.pop_front() {
        if costs.contains_key(&cells) {
            continue;
        }
        for (_, next) in shape.neighbours(blank) {
            let mut moved = cells.clone();
            moved.swap(blank, next);
            if cells[next] == OTHER {
                queue.push_front((moved, next, cost))
            } else {
                queue.push_back((moved, next, cost + 1))
            }
        }
        costs.insert(cells, cost);
    }
    costs
}

#[test]
fn a_whole_table_agrees_with_a_plain_search() {
    for (shape, goal_blank) in [(shape(4, 3), 4), (shape(6, 2), 0)] {
        let database = database(shape, goal_blank, Strength::Small);
        let table = database.tables().find(|table| table.homes.count_ones() == 5).unwrap();
        for (cells, cost) in costs_by_plain_search(shape, goal_blank, table.homes) {
            let blank = cells.iter().position(|&home| usize::from(home) == goal_blank).unwrap();
            let homes: Vec<u8> =
                cells.iter().map(|&home| if home == u8::MAX { goal_blank as u8 } else { home }).collect();
            assert_eq!(table.placement(&homes, blank).moves(), cost, "{cells:?}");
        }
    }
}

/// Every move changes exactly one entry, by one, and to what a lookup from scratch gives. With an entry of
/// zero at the goal alone, that makes each entry a true distance.
fn check_local_invariants(database: &Database, problem: &Problem) -> Result<(), TestCaseError> {
    let problem = database.views(problem)[0].turn(problem);
    for table in database.tables() {
        let here = table.placement(problem.homes(), problem.blank());
        for (_, next) in problem.successors() {
            let there = table.placement(next.homes(), next.blank());
            if table.homes >> next.homes()[problem.blank()] & 1 == 1 {
                prop_assert_eq!(table.after(here, next.blank(), problem.blank()), there);
                prop_assert_eq!(here.moves().abs_diff(there.moves()), 1);
            } else {
                prop_assert_eq!(here, there);
            }
        }
        let goal = Problem::solved(problem.shape(), problem.goal_blank());
        prop_assert_eq!(table.placement(goal.homes(), goal.blank()).moves(), 0);
    }
    Ok(())
}

#[test]
fn each_table_keeps_its_local_invariants() {
    let corner_or_square = |key: &Key| key.goal_blank() == 0 || key.shape().rows() == key.shape().cols();
    let small = every_key().into_iter().filter(corner_or_square).map(|key| (key, Strength::Small));
    let large = [(shape(4, 3), 1), (shape(6, 2), 2), (shape(4, 4), 5), (shape(5, 5), 7)];
    for (key, strength) in
        small.chain(large.map(|(shape, cell)| (Key::new(shape, cell).unwrap(), Strength::Large)))
    {
        let database = database(key.shape(), key.goal_blank(), strength);
        let (rows, cols) = (key.shape().rows(), key.shape().cols());
        proptest!(seeded(200), |(like in problems(rows..=rows, cols..=cols))| {
            check_local_invariants(&database, &Problem::from_homes(key.shape(), key.goal_blank(), like.homes()).unwrap())?;
        });
    }
}

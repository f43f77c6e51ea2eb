//! Tests the partitions, and the tables' entries against a plain search and local invariants.

use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;

use super::descent::descend;
use super::layouts::CellSets;
use super::partition::Partition;
use super::*;
use crate::puzzle::{Problem, Shape};
use crate::runtime::Job;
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
            let partitions = key.partitions(strength);
            for Partition { goal_blank, groups } in &partitions {
                let tiles = ((1 << key.shape().cells()) - 1) ^ 1 << goal_blank;
                assert_eq!(groups.iter().sum::<u32>(), tiles, "{key} {strength:?}");
                assert_eq!(groups.iter().fold(0, |all, group| all | group), tiles, "{key} {strength:?}");
                assert!((2..=5).contains(&groups.len()) && groups.len() == partitions[0].groups.len());
                assert!(groups.iter().all(|group| (2..=8).contains(&group.count_ones())));
                assert_eq!(Key::new(key.shape(), *goal_blank), Some(key));
            }
        }
        assert_eq!(Key::parse(&key.to_string()), Some(key));
    }
}

#[test]
fn partitions_share_a_table_only_where_its_goal_is_the_same() {
    for key in every_key() {
        if let [first, second] = &key.partitions(Strength::Large)[..] {
            let sets = CellSets::new(key.shape());
            assert_ne!(first.goal_blank, second.goal_blank);
            for &homes in first.groups.iter().filter(|homes| second.groups.contains(homes)) {
                assert_eq!(sets.region(homes, first.goal_blank), sets.region(homes, second.goal_blank));
            }
        }
    }
}

#[test]
fn the_square_boards_have_the_promised_strength() {
    for key in every_key() {
        for partition in key.partitions(Strength::Large) {
            let mut sizes: Vec<u32> = partition.groups.iter().map(|group| group.count_ones()).collect();
            sizes.sort_unstable();
            match (key.shape().rows(), key.shape().cols()) {
                (4, 4) => assert_eq!(sizes, [7, 8]),
                (5, 5) => assert_eq!(sizes, [6, 6, 6, 6]),
                _ => {}
            }
        }
    }
}

/// Tries every key, and so proves that bit indices fit in 32 bits and row indices in 24.
#[test]
fn every_offset_fits_its_integer() {
    for key in every_key() {
        for strength in [Strength::Small, Strength::Large] {
            let spec = DatabaseSpec::new(key, strength);
            assert!(u32::try_from(8 * spec.bytes() as u64 - 1).is_ok(), "{key}");
            assert!(spec.groups.iter().all(|group| group.numbering.0.rows().len() < 1 << 24), "{key}");
        }
    }
}

/// The placement of a problem in one table, from scratch.
fn placement(database: &Database, table: GroupTable<'_>, problem: &Problem) -> Placement {
    descend(&database.all_lane_tables(), [(table, problem)].into_iter())[0]
}

/// The entries of the group `homes`, computed independently by a 0-1 breadth-first search over whole boards.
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
            let mut others = (0..shape.cells() as u8).filter(|home| !cells.contains(home));
            let homes: Vec<u8> = cells
                .iter()
                .map(|&home| if home == u8::MAX { others.next().unwrap() } else { home })
                .collect();
            let problem = Problem::from_homes(shape, goal_blank, &homes).unwrap();
            assert_eq!(placement(&database, table, &problem).moves(), cost, "{cells:?}");
        }
    }
}

/// Checks that a move changes the entry of exactly one group, by 1, and to the value that a lookup from
/// scratch gives. Since only the goal has the entry 0, that makes each entry a true distance.
fn check_local_invariants(database: &Database, problem: &Problem) -> Result<(), TestCaseError> {
    for table in database.tables_for(problem) {
        let here = placement(database, table, problem);
        for (_, next) in problem.successors() {
            let there = placement(database, table, &next);
            if table.homes >> next.homes()[problem.blank()] & 1 == 1 {
                let lanes = database.all_lane_tables();
                let mut lookup = lanes.start(table.index, here, (next.blank(), problem.blank()));
                lanes.locate_all(std::slice::from_mut(&mut lookup), |lookup| lookup);
                prop_assert_eq!(lanes.finish(&mut lookup), there.moves() < here.moves());
                prop_assert_eq!(lookup.placement, there);
                prop_assert_eq!(here.moves().abs_diff(there.moves()), 1);
            } else {
                prop_assert_eq!(here, there);
            }
        }
        let goal = Problem::solved(problem.shape(), problem.goal_blank());
        prop_assert_eq!(placement(database, table, &goal).moves(), 0);
    }
    Ok(())
}

#[test]
fn each_table_keeps_its_local_invariants() {
    let corner_or_square = |key: &Key| key.goal_blank() == 0 || key.shape().rows() == key.shape().cols();
    let small = every_key().into_iter().filter(corner_or_square).map(|key| (key, Strength::Small));
    let large = [(shape(4, 3), 1), (shape(6, 2), 2), (shape(4, 4), 1), (shape(5, 5), 1)];
    for (key, strength) in
        small.chain(large.map(|(shape, cell)| (Key::new(shape, cell).unwrap(), Strength::Large)))
    {
        let database = database(key.shape(), key.goal_blank(), strength);
        let (rows, cols) = (key.shape().rows(), key.shape().cols());
        proptest!(seeded(200), |(like in problems(rows..=rows, cols..=cols))| {
            let problem = Problem::from_homes(key.shape(), key.goal_blank(), like.homes()).unwrap();
            let views = database.views(&problem);
            prop_assert!(views.len() >= key.partitions(strength).len());
            for view in views {
                check_local_invariants(&database, &view.apply(&problem))?;
            }
        });
    }
}

#[test]
fn tables_of_bytes_have_the_values_of_the_tables_of_bits() {
    let small =
        [(2, 2), (2, 3), (4, 2), (3, 3), (2, 5)].map(|(rows, cols)| (rows, cols, (0..rows * cols).collect()));
    let large =
        [(3, 4, vec![5]), (4, 4, vec![15, 2, 10]), (3, 7, vec![20]), (2, 11, vec![1]), (5, 5, vec![24])];
    for (rows, cols, goal_blanks) in small.into_iter().chain(large) {
        for goal_blank in goal_blanks {
            let shape = shape(rows, cols);
            let spec = || DatabaseSpec::new(Key::of_any_size(shape, goal_blank).unwrap(), Strength::Small);
            let (bits, bytes) =
                Job::unobserved(2, |job| (spec().build(job), ByteDatabase::build(spec(), job)));
            let bits = spec().with_bits(bits.unwrap());
            let bytes = BytePatterns::new(bytes.unwrap().into(), shape, goal_blank);
            proptest!(seeded(200), |(like in problems(rows..=rows, cols..=cols))| {
                let problem = Problem::from_homes(shape, goal_blank, like.homes()).unwrap();
                prop_assert_eq!(bytes.estimate(problem.homes()), bits.estimate(&problem));
            });
        }
    }
}

/// Many of these goals have a group in common, but in some the blank is in another region, or the shape differs.
#[test]
fn copying_the_tables_of_other_goals_changes_no_bit() {
    let keys: Vec<Key> = every_key()
        .into_iter()
        .filter(|key| key.shape().cells() == 14 || key.shape().cells() == 15)
        .collect();
    let others: Vec<_> =
        keys.iter().map(|key| database(key.shape(), key.goal_blank(), Strength::Small).into()).collect();
    for (index, &key) in keys.iter().enumerate() {
        let (spec, others) =
            (DatabaseSpec::new(key, Strength::Small), [&others[..index], &others[index + 1..]].concat());
        let [alone, beside] =
            Job::unobserved(2, |job| [spec.build(job), spec.build_beside(&others, job)]).map(Result::unwrap);
        assert!(alone[..] == beside[..], "{key}");
    }
}

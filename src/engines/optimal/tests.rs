//! Tests IDA* and its pruning against the full tables and against simpler configurations of itself.

use std::cell::Cell;
use std::sync::Arc;

use proptest::prelude::*;

use super::pruner::PrunerState;
use super::*;
use crate::engines::exact::ExactTable;
use crate::engines::lower_bounds::Geometry;
use crate::engines::pattern::{Key, Strength};
use crate::puzzle::{Move, MoveSet, Problem, Shape, Symmetry};
use crate::runtime::Job;
use crate::runtime::lanes::Level;
use crate::testing::{at_every_level, breadth_first, database, problems, seeded, shape, shuffled};

fn request(wanted: Wanted) -> Request<'static> {
    Request { lower_bound: 0, longest: u32::MAX, wanted, watch: &|_| () }
}

/// The optimal length, and the moves that `wanted` asks for.
fn answer(engine: &Engine, problem: &Problem, wanted: Wanted, threads: usize) -> (u32, Vec<Move>) {
    let mut request = request(wanted);
    let moves = Job::unobserved(threads, |job| engine.search(problem, &mut request, job)).unwrap().unwrap();
    (request.lower_bound, moves)
}

fn search(engine: &Engine, problem: &Problem, wanted: Wanted, threads: usize) -> Vec<Move> {
    let (length, moves) = answer(engine, problem, wanted, threads);
    assert!(problem.after(&moves).unwrap().is_solved() && moves.len() == length as usize);
    moves
}

fn first_moves(engine: &Engine, problem: &Problem, threads: usize) -> MoveSet {
    let legal = problem.successors().map(|(step, _)| step).collect();
    answer(engine, problem, Wanted::FirstMoves(legal), threads).1.into_iter().collect()
}

fn follow(pruner: &Pruner, moves: impl IntoIterator<Item = Move>) -> Option<PrunerState> {
    let next =
        |state: PrunerState, step| state.allows(step as u8).then(|| pruner.after(state)[step as usize]);
    moves.into_iter().try_fold(Pruner::START, next)
}

pub(super) fn pruner(shape: Shape, length: usize) -> Arc<Pruner> {
    Job::unobserved(1, |job| Pruner::build(shape, length, job)).unwrap().into()
}

fn without_tables(problem: &Problem, pruning: usize) -> Engine {
    Engine { database: None, pruner: pruner(problem.shape(), pruning) }
}

#[test]
fn the_engine_finds_the_exact_tables_moves_for_every_blank_cell() {
    for shape in [shape(2, 2), shape(2, 3), shape(3, 3), shape(4, 2), shape(2, 5)] {
        for goal_blank in 0..shape.cells() {
            let table = ExactTable::get(shape, goal_blank).unwrap();
            let (rows, cols) = (shape.rows(), shape.cols());
            proptest!(seeded(30), |(like in problems(rows..=rows, cols..=cols), threads in 1..=3usize)| {
                let problem = Problem::from_homes(shape, goal_blank, like.homes()).unwrap();
                if problem.is_solvable() {
                    let engine = without_tables(&problem, 12);
                    prop_assert_eq!(search(&engine, &problem, Wanted::FirstPath, threads), table.path(&problem));
                    prop_assert_eq!(first_moves(&engine, &problem, threads), table.best_moves(&problem));
                }
            });
        }
    }
}

#[test]
fn pruning_refuses_no_path_that_the_tie_rule_picks() {
    for (shape, goal_blank) in
        [(shape(3, 3), 0), (shape(3, 3), 4), (shape(3, 3), 7), (shape(2, 4), 2), (shape(4, 2), 7)]
    {
        let (table, automaton) = (ExactTable::get(shape, goal_blank).unwrap(), pruner(shape, 14));
        for problem in breadth_first(shape, goal_blank).keys() {
            assert!(follow(&automaton, table.path(problem)).is_some(), "{problem:?}");
        }
    }
}

#[test]
fn pruning_refuses_the_later_way_round_a_square() {
    let automaton = pruner(shape(4, 4), 6);
    let allows = |letters: &str| {
        follow(
            &automaton,
            letters.chars().map(|letter| crate::puzzle::Direction::Blank.read(letter).unwrap()),
        )
    };
    assert!(allows("DRULDR").is_some() && allows("RDLURD").is_none() && allows("DU").is_none());
}

#[test]
fn tables_pruning_and_threads_leave_the_path_alone() {
    for (rows, cols, steps) in [(3, 4, 200), (6, 2, 80), (4, 4, 70), (3, 5, 60), (5, 5, 55)] {
        let shape = shape(rows, cols);
        let mut tables = std::collections::HashMap::new();
        for goal_blank in 0..shape.cells() {
            let key = Key::new(shape, goal_blank).unwrap();
            let small =
                tables.entry(key).or_insert_with(|| Arc::new(database(shape, goal_blank, Strength::Small)));
            let engine = Engine { database: Some(small.clone()), pruner: pruner(shape, 12) };
            proptest!(seeded(4), |(problem in shuffled(shape, goal_blank, steps))| {
                let plain = search(&without_tables(&problem, 2), &problem, Wanted::FirstPath, 1);
                prop_assert_eq!(&search(&engine, &problem, Wanted::FirstPath, 3), &plain);
                prop_assert_eq!(search(&engine, &problem, Wanted::AnyPath, 2).len(), plain.len());
                let mut portable = request(Wanted::FirstPath);
                let portable = Job::unobserved(2, |job| engine.search_by_scalar(&problem, &mut portable, job));
                prop_assert_eq!(portable.unwrap(), Some(plain.clone()));
                for twin in Symmetry::all().map(|symmetry| problem.transformed(symmetry)) {
                    prop_assert_eq!(search(&engine, &twin, Wanted::AnyPath, 1).len(), plain.len());
                }
            });
        }
    }
}

at_every_level!(a_search_from_both_ends_gives_what_the_scalar_search_gives);
fn a_search_from_both_ends_gives_what_the_scalar_search_gives(level: Level) {
    // The 7x2 solutions are longer than a route.
    for (shape, goal_blank, steps) in [(shape(4, 4), 15, 300), (shape(7, 2), 3, 1000), (shape(4, 5), 0, 70)] {
        let tables = |blank| Arc::new(database(shape, blank, Strength::Small));
        let plain = Engine { database: Some(tables(goal_blank)), pruner: pruner(shape, 8) };
        proptest!(seeded(4), |(problem in shuffled(shape, goal_blank, steps), threads in 1..=3usize)| {
            let back = tables(problem.blank());
            let first_moves = Wanted::FirstMoves(problem.successors().map(|(step, _)| step).collect());
            for wanted in [Wanted::Length, Wanted::FirstPath, first_moves] {
                let (mut expected, mut found) = (request(wanted), request(wanted));
                Job::unobserved(threads, |job| {
                    let moves = plain.search_from_both_ends(level, &problem, &mut Meeting::new(back.clone()), &mut found, job);
                    assert_eq!(moves, plain.search_by_scalar(&problem, &mut expected, job));
                });
                prop_assert_eq!(found.lower_bound, expected.lower_bound);
            }
        });
    }
}

/// A pass may be 2 above the distance. The sure sign of a fault in the meeting is a solution that it misses, and
/// most boards have several, so this takes many boards.
#[test]
fn a_pass_from_both_ends_finds_a_solution_of_its_length_or_the_one_below() {
    for shape in [shape(4, 3), shape(6, 2)] {
        let tables: Vec<_> =
            (0..shape.cells()).map(|blank| Arc::new(database(shape, blank, Strength::Small))).collect();
        let engine = Engine { database: Some(tables[0].clone()), pruner: pruner(shape, 10) };
        proptest!(seeded(400), |(problem in (3..400usize).prop_flat_map(|steps| shuffled(shape, 0, steps)))| {
            let (distance, _) = answer(&engine, &problem, Wanted::Length, 1);
            for bound in [0, 2, 4].into_iter().filter_map(|less| (distance + 2).checked_sub(less)) {
                let mut request = Request { lower_bound: bound, longest: bound, ..request(Wanted::Length) };
                let mut meeting = Meeting::new(tables[problem.blank()].clone());
                let found = Job::unobserved(1, |job| {
                    engine.search_from_both_ends(Level::best(), &problem, &mut meeting, &mut request, job)
                });
                prop_assert_eq!(found.unwrap().is_some(), bound >= distance, "{} for {}", bound, distance);
            }
        });
    }
}

/// Whether a solution has `length` moves, given that none has fewer. It runs a single pass, and so uses
/// neither the fringe nor node ordering.
fn has_length(engine: &Engine, problem: &Problem, length: u32) -> bool {
    let mut request = Request { lower_bound: length, longest: length, ..request(Wanted::Length) };
    Job::unobserved(1, |job| engine.search(problem, &mut request, job)).unwrap().is_some()
}

/// The 4x4 searches overflow the fringe, and the 7x2 solutions are longer than a route.
#[test]
fn hard_boards_get_what_plain_passes_give_move_by_move() {
    for (rows, cols, least_nodes, least_moves) in [(4, 4, 1_000_000, 0), (7, 2, 0, 70)] {
        let shape = shape(rows, cols);
        let engine =
            Engine { database: Some(database(shape, 0, Strength::Small).into()), pruner: pruner(shape, 8) };
        let hard_enough = Cell::new(0);
        proptest!(seeded(12), |(problem in shuffled(shape, 0, 2000))| {
            let (mut request, mut path) = (request(Wanted::FirstPath), Vec::new());
            let nodes = Job::unobserved(3, |job| {
                path = engine.search(&problem, &mut request, job).unwrap().unwrap();
                job.progress().nodes()
            });
            hard_enough.set(hard_enough.get() + u32::from(nodes >= least_nodes && path.len() >= least_moves));
            let length = path.len() as u32;
            prop_assert!(problem.after(&path).unwrap().is_solved() && !has_length(&engine, &problem, length - 2));
            prop_assert_eq!(search(&engine, &problem, Wanted::AnyPath, 2).len(), path.len());

            let is_best = |(_, next): &(Move, Problem)| has_length(&engine, next, length - 1);
            let best: MoveSet = problem.successors().filter(is_best).map(|(step, _)| step).collect();
            prop_assert_eq!(first_moves(&engine, &problem, 3), best);
            for played in 0..path.len() {
                let here = problem.after(&path[..played]).unwrap();
                for (_, next) in here.successors().filter(|&(step, _)| step < path[played]) {
                    prop_assert!(!has_length(&engine, &next, length - played as u32 - 1));
                }
            }
        });
        assert!(hard_enough.get() > 0, "{shape}");
    }
}

#[test]
fn linear_conflicts_never_overestimate() {
    for (shape, goal_blank) in [(shape(3, 3), 8), (shape(3, 3), 4), (shape(2, 4), 1), (shape(1, 5), 2)] {
        let geometry = Geometry::new(shape, goal_blank);
        for (problem, distance) in breadth_first(shape, goal_blank) {
            let bounds = [Geometry::misplaced, Geometry::manhattan, Geometry::linear_conflict]
                .map(|bound| bound(&geometry, problem.homes()));
            assert!(bounds.is_sorted() && bounds[2] <= distance, "{problem:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_change_in_linear_conflicts_is_the_difference(problem in problems(1..=7, 2..=7)) {
        let geometry = Geometry::new(problem.shape(), problem.goal_blank());
        let before = geometry.linear_conflict(problem.homes()) as i32;
        for (_, next) in problem.successors() {
            let change = geometry.linear_conflict_change(problem.homes(), next.blank() as u8, problem.blank() as u8);
            prop_assert_eq!(before + change, geometry.linear_conflict(next.homes()) as i32);
        }
    }
}

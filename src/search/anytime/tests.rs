use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::puzzle::Problem;
use crate::runtime::Job;
use crate::testing::{every_problem, problems, seeded, shape};

fn solvable(problem: Problem) -> Problem {
    let mut homes = problem.homes().to_vec();
    if !problem.is_solvable() {
        let first = if problem.blank() < 2 { 2 } else { 0 };
        homes.swap(first, first + 1);
    }
    Problem::from_homes(problem.shape(), problem.goal_blank(), &homes).unwrap()
}

#[test]
fn peeling_copes_with_the_last_two_tiles_and_the_blank_anywhere() {
    for goal_blank in [0, 4, 9] {
        for problem in every_problem(shape(5, 2), goal_blank).step_by(101).filter(Problem::is_solvable) {
            assert!(problem.after(&solve_by_peeling(&problem)).unwrap().is_solved());
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn peeling_solves_every_shape(
        problem in prop_oneof![9 => problems(2..=6, 2..=6), 1 => problems(2..=16, 2..=16), 1 => problems(2..=2, 2..=128)],
    ) {
        let problem = solvable(problem);
        prop_assert!(problem.after(&solve_by_peeling(&problem)).unwrap().is_solved());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn beams_leave_a_solution_that_is_no_longer(problem in problems(2..=12, 2..=12), milliseconds in 0..10u64) {
        let problem = solvable(problem);
        let mut best = Best { moves: solve_by_peeling(&problem), lower_bound: 0 };
        let before = best.moves.len();
        Job::unobserved(2, |job| improve(&problem, None, &mut best, job.within(Some(Duration::from_millis(milliseconds))))).unwrap();
        prop_assert!(best.moves.len() <= before && problem.after(&best.moves).unwrap().is_solved());
    }
}

//! Reads 3x3 boards such as `1 2 3/4 0 5/7 8 6`, a line each; prints the total moves and the seconds taken.

use std::time::Instant;

use slidy::puzzle::puzzle::Puzzle;
use slidy::solver::Solver3x3Stm;
use slidy::solver::solver::Solver as _;

fn main() {
    let boards: Vec<Puzzle> = std::io::stdin().lines().map(|line| line.unwrap().parse().unwrap()).collect();
    let mut solver = Solver3x3Stm::default();
    let began = Instant::now();
    let moves: u64 = boards.iter().map(|board| solver.solve(board).unwrap().len_stm()).sum();
    println!("{moves} {}", began.elapsed().as_secs_f64());
}

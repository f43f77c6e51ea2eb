//! Short paths for boards too large to solve optimally. The problem must be solvable, and its shape no line.

mod beam;
mod hindrance;
mod peel;
mod rounds;
mod schedule;
mod score;
mod select;
mod temper;
#[cfg(test)]
mod tests;
mod trail;

pub use peel::solve_by_peeling;
pub use rounds::{Best, improve};

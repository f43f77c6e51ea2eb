//! Short paths for boards too large to solve optimally. The problem must be solvable, and its shape no line.

mod beam;
mod peel;
mod rounds;
mod schedule;
mod score;
#[cfg(test)]
mod tests;

pub use peel::solve_by_peeling;
pub use rounds::{Best, improve};

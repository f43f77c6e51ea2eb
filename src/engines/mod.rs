//! The algorithms that solve puzzles. The solver chooses among them.
//!
//! - `exact`: full distance tables, for boards of up to 12 cells.
//! - `optimal`: IDA* for larger boards, guided by the pattern databases of `pattern`.
//! - `beam`: short but unproven solutions, for boards too large for IDA*.
//! - `large`: boards of more than 256 cells.
//! - `multi_tile`: the metric in which one move may slide several tiles.
//! - `general`: identical tiles, several blanks and walls.
//! - `textbook`: the classic algorithms, for study.
//!
//! Most engines take a `Problem`, which gives a board as `homes`: for each cell, the goal cell ("home") of
//! the tile on it. `goal_blank` is the blank's cell in the goal.

pub mod beam;
pub mod exact;
pub mod general;
pub mod homes;
pub mod large;
mod layers;
pub mod lower_bounds;
pub mod multi_tile;
pub mod near_goal;
pub mod optimal;
pub mod packed;
pub mod pattern;
mod places;
mod solution;
#[cfg(test)]
mod tests;
pub mod textbook;

pub use layers::{Layers, layer_from_table, layers};
pub use solution::{Detail, Solution, Unfinished};

//! The rules of the puzzle, and boards as people write them.

mod board;
mod fault;
mod goal;
mod moves;
pub mod notation;
mod problem;
mod shape;
mod symmetry;

pub use board::{Board, Cells, IllegalMove, Tiles};
pub use fault::{Fault, quoted};
pub use goal::GoalKind;
pub use moves::{Direction, Move, MoveSet};
pub use problem::{Pair, Problem};
pub use shape::{MAX_CELLS, Shape};
pub use symmetry::Symmetry;

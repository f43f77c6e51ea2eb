//! Many boards at a time.

mod batch;
mod boards;
mod matrix;
mod questions;

pub use batch::{BatchError, Pairs, Question, RowFault};
pub use boards::{Boards, Listed};
pub use matrix::{Element, Matrix};
pub use questions::{BestMoves, Distance, IsSolvable, ShortestPath, TIMED_OUT, code_of};

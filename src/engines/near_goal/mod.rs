//! A bare IDA* on Manhattan distance, for boards that are near their goal.
//!
//! The optimal search takes microseconds to set up, and then waits for its tables at every move. This one needs
//! neither, and gives up when the optimal search would be quicker. `scalar` takes one board, and `vector` many.

mod scalar;
mod vector;

pub use scalar::{Search, best_moves, shortest_path};
pub use vector::{covers, shortest_paths};

//! Many puzzles at a time.
//!
//! [`Puzzles`] reads the rows of a batch, and a [`Question`] says what is wanted of each row. [`ask`] answers the
//! question for every row, on all threads, and with a vector kernel where the question has one.

mod alike;
mod boards;
mod driver;
mod estimates;
mod fingerprint;
mod kernel;
mod letters;
mod matrix;
mod matrix_planes;
mod near_goal;
mod puzzles;
mod question;
mod searches;
mod slow_rows;
mod solving;
mod texts;

pub use boards::{Boards, Listed};
pub use driver::{BatchError, Policy, ask};
pub use estimates::{Approximation, Estimation, EstimationFault};
pub use fingerprint::Fingerprint;
pub use letters::Letters;
pub use matrix::{Element, Matrix};
pub use puzzles::Puzzles;
pub use question::{Question, Reading, Row, TIMED_OUT, code_of};
pub use searches::{SearchRow, Searching, Status};
pub use solving::{BestMoves, Distance, IsSolvable, ShortestPath, Solved, Solving};
pub use texts::Texts;

//! Many boards at a time.

mod batch;
mod boards;
mod counts;
mod estimates;
mod grade;
mod labels;
mod matrix;
mod questions;
mod sample;

pub use batch::{BatchError, Pairs, Question, RowFault};
pub use boards::{Boards, Listed};
pub use counts::distance_counts;
pub use estimates::{Approximation, Estimation};
pub use grade::{Grade, Grading, Verdict};
pub use labels::{Fingerprint, Label, Labelling, Reading};
pub use matrix::{Element, Matrix};
pub use questions::{BestMoves, Distance, IsSolvable, ShortestPath, TIMED_OUT, code_of};
pub use sample::{Draw, SampleError, sample};

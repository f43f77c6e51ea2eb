//! Full distance tables of the small boards, and the tuned way through the 3x3 ones.

pub mod kernel;
pub mod nine;
mod planes;
mod table;

pub use planes::{PLANE_ROWS, Planes};
pub use table::{ExactTable, MAX_EXACT_CELLS};

/// The codes that stand in for a distance in the results of a batch.
pub const UNSOLVABLE: i16 = -1;
pub const INVALID: i16 = -2;

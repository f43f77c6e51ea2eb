//! Exact answers for sliding-tile puzzles: the core of the Python package `jiugong`.
//!
//! Each module uses only those listed before it: [`puzzle`], [`runtime`], [`exact`], [`search`],
//! [`solver`], [`dataset`], and last the Python bindings.

pub mod exact;
pub mod puzzle;
#[cfg(feature = "python")]
mod python;
pub mod runtime;
#[cfg(test)]
mod testing;

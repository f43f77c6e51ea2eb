//! Searches for the boards that have no exact table.

pub mod anytime;
mod frontier;
mod guide;
pub mod heuristic;
mod ida;
mod layers;
mod leads;
mod manhattan_guide;
pub mod packed;
mod pattern_guide;
mod pruner;
#[cfg(test)]
mod tests;
pub mod textbook;

pub use ida::{Engine, Iteration, Order};
pub use layers::{Layers, layers};
pub use pruner::Pruner;

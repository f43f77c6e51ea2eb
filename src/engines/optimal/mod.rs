//! Optimal search: a parallel IDA* with pattern databases and duplicate pruning.
//!
//! `ida` raises the bound, and `pass` runs one iteration on all threads. They take their work from a `pool`
//! of nodes, which starts as the `fringe` that the previous iteration cut off. An `expander` generates the
//! children of many nodes at once, so that their table lookups overlap: `vector` where the processor allows
//! it, and otherwise `scalar`, with the heuristic `manhattan` or `pattern_database`. `pruner` rejects move
//! sequences that lead to duplicates. For a long search, `bidirectional` replaces each pass by two that meet.
//!
//! "Tie order" is the lexicographic order of move sequences, with moves ordered as in `Move::ALL`. The tie
//! rule picks the shortest solution that comes first in this order.

mod bidirectional;
mod expander;
mod fringe;
mod heuristic;
mod ida;
mod manhattan;
mod pass;
mod pattern_database;
mod pool;
mod pruner;
mod scalar;
mod solutions;
#[cfg(test)]
mod tests;
mod vector;

pub use bidirectional::Meeting;
pub use ida::{Engine, Request, SearchResult};
pub use pruner::Pruner;
pub use solutions::Wanted;

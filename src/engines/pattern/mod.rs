//! Additive pattern databases (Korf and Felner 2002) that are zero-aware (Clausecker and Reinefeld 2019):
//! they take the blank's position into account.
//!
//! The tiles are partitioned into groups. For every placement of a group's tiles, and every region between
//! them that the blank can be in, the group's table gives the fewest moves *of those tiles* that bring them
//! to their goal cells. No move counts in two groups, so the sum over the groups is admissible.
//!
//! A table has a row for each set of occupied cells and region (`layouts`), and a column for each order of
//! the tiles on those cells (`orders`). An entry takes one bit, which is enough because a move changes it by
//! exactly 1 (`table`). The textbook heuristic, which looks every board up from scratch, keeps a byte (`bytes`).
//!
//! A table is built row by row, but stored column by column. Most moves do not change the order, so the
//! entries that a search reads in succession often share a cache line.

mod build;
mod bytes;
mod database;
mod descent;
mod lanes;
mod layouts;
mod orders;
mod partition;
mod sections;
mod spec;
mod table;
#[cfg(test)]
mod tests;
mod transpose;
mod view;

pub use bytes::{ByteDatabase, BytePatterns};
pub use database::Database;
pub use lanes::{LaneTables, Lookup, Lookups, Placements};
pub use partition::{Key, MAX_GROUPS, MAX_PATTERN_CELLS, MAX_VIEWS, Strength};
pub use spec::DatabaseSpec;
pub use table::{GroupTable, Placement};
pub use view::View;

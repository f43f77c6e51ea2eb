//! A pattern database with one byte an entry, for looking boards up from scratch.
//!
//! It has the values of a [`Database`](super::Database) in eight times the memory. That one must walk to the
//! goal to learn a board's value; this one reads one byte for each group of tiles.

use std::sync::Arc;

use fearless_simd::dispatch;

use super::layouts::Layouts;
use super::orders::Orders;
use super::partition::MAX_PATTERN_CELLS;
use super::partition::{MAX_GROUPS, MAX_VIEWS};
use super::spec::DatabaseSpec;
use super::view::View;
use crate::puzzle::Shape;
use crate::runtime::{Block, Job, TableError, prefetch_at, simd_level};

/// The tables of all the groups, each stored row by row.
pub struct ByteDatabase {
    spec: DatabaseSpec,
    entries: Block,
}

impl ByteDatabase {
    pub fn build(spec: DatabaseSpec, job: Job<'_>) -> Result<Self, TableError> {
        Ok(Self { entries: spec.build_bytes(job)?, spec })
    }
}

/// A [`ByteDatabase`] that is set up for one shape and one goal cell of the blank.
pub struct BytePatterns {
    database: Arc<ByteDatabase>,
    goal_blank: usize,
    /// The tables of each view.
    views: Vec<Vec<ByteTable>>,
    /// For each cell of a problem, its cell in each view, with the first view's in the low byte.
    cells: Vec<u16>,
}

/// One group's table in one view.
struct ByteTable {
    /// The goal cells of the group's tiles in the problem, in the order that the table numbers them.
    members: Vec<u8>,
    numbering: Arc<(Layouts, Orders)>,
    first_entry: usize,
}

impl BytePatterns {
    /// The database must serve this shape and goal.
    pub fn new(database: Arc<ByteDatabase>, shape: Shape, goal_blank: usize) -> Self {
        let spec = &database.spec;
        let with_tables = |view: &View| {
            let table = |&group: &usize| {
                let group = &spec.groups[group];
                let mut members: Vec<_> = (0..shape.cells() as u8)
                    .filter(|&home| group.homes >> view.cell(home) & 1 == 1)
                    .collect();
                members.sort_unstable_by_key(|&home| view.cell(home));
                ByteTable { members, numbering: group.numbering.clone(), first_entry: 8 * group.bytes.start }
            };
            spec.partitions[view.partition].1.iter().map(table).collect()
        };
        let views = spec.views(shape, goal_blank);
        let in_views = |cell| views.iter().rev().fold(0, |cells, view| cells << 8 | view.cell(cell) as u16);
        let cells = (0..shape.cells() as u8).map(in_views).collect();
        let views = views.iter().map(with_tables).collect();
        Self { database, goal_blank, views, cells }
    }

    /// The lower bound for a board in the form of `Problem::homes`: the larger of the views' sums.
    pub fn estimate(&self, homes: &[u8]) -> u32 {
        // Compiles this with POPCNT, which baseline x86-64 lacks.
        dispatch!(simd_level(), _simd => self.estimates::<1>(std::iter::once(homes))[0].into())
    }

    /// The same for many boards of `cells` cells.
    pub fn estimate_each<const CELLS: usize>(&self, boards: &[[u8; CELLS]], cells: usize, out: &mut [i16]) {
        const AT_ONCE: usize = 32;
        const FEW: usize = 3;
        for (boards, out) in boards.chunks(AT_ONCE).zip(out.chunks_mut(AT_ONCE)) {
            let boards = boards.iter().map(|board| &board[..cells]);
            if out.len() <= FEW {
                out.iter_mut().zip(boards).for_each(|(out, homes)| *out = self.estimate(homes) as i16);
            } else {
                let estimates = dispatch!(simd_level(), _simd => self.estimates::<AT_ONCE>(boards));
                out.iter_mut().zip(estimates).for_each(|(out, estimate)| *out = estimate as i16);
            }
        }
    }

    /// The bounds of up to `N` boards. The arithmetic runs on all `N` at once, which the compiler turns into
    /// vector code, and all entries are fetched before any is read, so that their cache misses overlap.
    #[inline(always)]
    fn estimates<'a, const N: usize>(&self, boards: impl ExactSizeIterator<Item = &'a [u8]>) -> [u16; N] {
        const HOMES: usize = MAX_PATTERN_CELLS.next_power_of_two();
        let count = boards.len().min(N);
        // By home and board, the cell that the tile is on in each view.
        let mut cell_of = [[0u16; N]; HOMES];
        for (board, homes) in (0..count).zip(boards) {
            for (&home, &cells) in homes.iter().zip(&self.cells) {
                cell_of[usize::from(home) % HOMES][board] = cells;
            }
        }
        let (bytes, mut entries) = (&self.database.entries[..], [[[0u32; N]; MAX_GROUPS]; MAX_VIEWS]);
        for (view, (tables, entries)) in self.views.iter().zip(&mut entries).enumerate() {
            let in_view = |cells: u16| u32::from(cells) >> (8 * view) & 31;
            let blanks = &cell_of[self.goal_blank % HOMES];
            for (ByteTable { members, numbering, first_entry }, entries) in tables.iter().zip(entries) {
                // An order's column has a digit for each tile, which counts the smaller tiles that come after it.
                let (mut occupied, mut columns, mut weight) = ([0u32; N], [0u32; N], 1);
                for (tiles, &home) in (1..).zip(members) {
                    let cells = cell_of[usize::from(home) % HOMES];
                    for board in 0..N {
                        columns[board] += weight * (occupied[board] >> in_view(cells[board])).count_ones();
                        occupied[board] |= 1 << in_view(cells[board]);
                    }
                    weight *= tiles;
                }
                let row_entries = 8 * numbering.1.row_bytes();
                for board in 0..count {
                    let row = numbering.0.row(occupied[board], in_view(blanks[board]) as usize);
                    let entry = first_entry + row * row_entries + columns[board] as usize;
                    prefetch_at(bytes, entry);
                    entries[board] = entry as u32;
                }
            }
        }
        let mut largest = [0; N];
        for (tables, entries) in self.views.iter().zip(&entries) {
            let mut sums = [0; N];
            for entries in &entries[..tables.len()] {
                for board in 0..count {
                    sums[board] += u16::from(bytes[entries[board] as usize]);
                }
            }
            for board in 0..N {
                largest[board] = sums[board].max(largest[board]);
            }
        }
        largest
    }
}

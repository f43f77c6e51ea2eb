//! A list of nodes as a structure of arrays, so that one vector load reads the same field of many nodes.
//!
//! Each field is a column of `u32`. The constants and functions at the top give the index of each column.

use std::cell::RefCell;
use std::ops::Range;

use super::super::expander::{Nodes, Route};
use crate::runtime::lanes::{InstructionSet, MAX_LANES};

/// The column with the pruner's state, without the moves that would leave the board. The bits from
/// [`BLANK_SHIFT`] up hold the blank's cell.
pub(super) const STATUS: usize = 0;
/// The column with the depth and then each view's heuristic sum, in [`COST_BITS`] bits each. Among the
/// columns of a second database it has a *penalty* in place of the depth, which lowers the bound for the node's
/// children.
pub(super) const COSTS: usize = 1;
/// The column with the two low bits of the table entry of each view and group.
pub(super) const ENTRIES: usize = 2;

pub(super) const BLANK_SHIFT: u32 = 27;
/// Ten bits suffice, because no board that has pattern databases is a thousand moves from its goal.
pub(super) const COST_BITS: u32 = 10;
pub(super) const COST_MASK: u32 = (1 << COST_BITS) - 1;
pub(super) const ROUTE_COLUMNS: usize = Route::MOVES / 16;

/// The column with the order of a group's tiles, in 16 bits for each view.
#[inline(always)]
pub(super) const fn orders(group: usize) -> usize {
    ENTRIES + 1 + group
}

/// The column with the cells that a group occupies in a view. The last group needs none, because it occupies
/// the remaining cells.
#[inline(always)]
pub(super) const fn occupied(groups: usize, view: usize, group: usize) -> usize {
    orders(groups) + view * (groups - 1) + group
}

/// The first column of the route. These columns come last, and there are only as many as the answer needs.
#[inline(always)]
pub(super) const fn route(groups: usize, views: usize) -> usize {
    occupied(groups, views, 0)
}

/// The list of nodes. Each column is padded by one vector, so that a whole vector can be loaded or stored at
/// any node.
pub(in super::super) struct Columns {
    values: Vec<u32>,
    /// The distance in `values` from one column to the next.
    stride: usize,
    len: usize,
    /// The indices of the route's columns.
    route: Range<usize>,
}

impl Columns {
    /// A list of one node, with these values followed by an empty route of `route_columns` columns.
    pub(super) fn of_root(values: &[u32], route_columns: usize) -> Self {
        let route = values.len()..values.len() + route_columns;
        let mut root = Self { values: Vec::new(), stride: 0, len: 0, route };
        root.reserve(1);
        root.append(1, |column, room| room[0] = values.get(column).copied().unwrap_or(0));
        root
    }

    /// The number of columns.
    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        self.route.end
    }

    /// The values of a column from node `first` on, including the padding.
    #[inline(always)]
    pub(super) fn from(&self, column: usize, first: usize) -> &[u32] {
        &self.values[column * self.stride + first..]
    }

    #[inline(always)]
    #[expect(clippy::wrong_self_convention, reason = "it is named after `from`")]
    pub(super) fn from_mut(&mut self, column: usize, first: usize) -> &mut [u32] {
        &mut self.values[column * self.stride + first..]
    }

    #[inline(always)]
    pub(super) fn route_columns(&self) -> Range<usize> {
        self.route.clone()
    }

    /// Keeps only some of the nodes from `first` on: `kept` has a bit set of lanes for each vector of them.
    #[inline(always)]
    pub(super) fn retain_lanes<S: InstructionSet>(&mut self, simd: S, first: usize, kept: &[u32]) {
        let (columns, stride) = (self.count(), self.stride);
        self.len = first;
        for (node, &lanes) in (first..).step_by(S::LANES).zip(kept) {
            let places = simd.places_of(lanes);
            for column in self.values.chunks_exact_mut(stride).take(columns) {
                // The store reaches no further than the vector just loaded.
                simd.store(simd.pick(&column[node..], places), &mut column[self.len..]);
            }
            self.len += lanes.count_ones() as usize;
        }
    }

    /// Appends `count` nodes, for which space must be reserved. `write` is called with each column's index
    /// and the free space at its end.
    #[inline(always)]
    pub(super) fn append(&mut self, count: usize, mut write: impl FnMut(usize, &mut [u32])) {
        for column in 0..self.count() {
            write(column, &mut self.values[column * self.stride + self.len..]);
        }
        self.len += count;
    }

    #[inline(always)]
    pub(super) fn reserve(&mut self, count: usize) {
        if self.len + count + MAX_LANES > self.stride {
            self.grow(self.len + count);
        }
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        // The padding also keeps the columns from mapping to the same cache sets.
        let stride = len.max(4 * self.stride).max(512).next_multiple_of(2 * MAX_LANES) + MAX_LANES;
        let mut values = take_buffer(self.count() * stride);
        for (column, new) in values.chunks_mut(stride).take(self.count()).enumerate() {
            new[..self.len].copy_from_slice(&self.from(column, 0)[..self.len]);
        }
        keep_buffer(std::mem::replace(&mut self.values, values));
        self.stride = stride;
    }
}

impl Drop for Columns {
    fn drop(&mut self) {
        keep_buffer(std::mem::take(&mut self.values));
    }
}

impl Nodes for Columns {
    #[inline]
    fn len(&self) -> usize {
        self.len
    }

    fn bytes_per_node(&self) -> usize {
        self.count() * size_of::<u32>()
    }

    fn empty(&self) -> Self {
        Self { values: Vec::new(), stride: 0, len: 0, route: self.route.clone() }
    }

    #[inline]
    fn depth(&self, index: usize) -> u16 {
        (self.values[COSTS * self.stride + index] & COST_MASK) as u16
    }

    fn estimate(&self, index: usize) -> u16 {
        let sums = self.values[COSTS * self.stride + index] >> COST_BITS;
        (sums & COST_MASK).max(sums >> COST_BITS) as u16
    }

    #[inline]
    fn route(&self, index: usize) -> Route {
        let part = |column: usize| u128::from(self.values[column * self.stride + index]);
        let known = self.route.clone().fold(0, |route, column| route << 32 | part(column));
        Route(known.unbounded_shl(32 * (ROUTE_COLUMNS - self.route.len()) as u32))
    }

    #[inline]
    fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    fn copy_range(&mut self, other: &Self, range: Range<usize>) {
        if !range.is_empty() {
            let count = range.len();
            self.reserve(count);
            self.append(count, |column, room| {
                room[..count].copy_from_slice(&other.from(column, range.start)[..count]);
            });
        }
    }

    fn copy_chosen(&mut self, other: &Self, indices: &[u32]) {
        self.reserve(indices.len());
        self.append(indices.len(), |column, room| {
            let values = other.from(column, 0);
            room.iter_mut().zip(indices).for_each(|(slot, &index)| *slot = values[index as usize]);
        });
    }
}

const MAX_KEPT_BYTES: usize = 4 << 20;

thread_local! {
    /// The buffers that this thread has freed, shortest first. They are reused from one search to the next,
    /// because zeroing new memory would take a tenth of the time of a 4x4 search.
    static KEPT: RefCell<Vec<Vec<u32>>> = const { RefCell::new(Vec::new()) };
}

/// A buffer of at least `len` values, with arbitrary contents.
fn take_buffer(len: usize) -> Vec<u32> {
    let kept =
        KEPT.with_borrow_mut(|kept| Some(kept.remove(kept.iter().position(|buffer| buffer.len() >= len)?)));
    kept.unwrap_or_else(|| vec![0; len])
}

/// Keeps a buffer for reuse, and frees the largest ones if too much memory is kept.
fn keep_buffer(buffer: Vec<u32>) {
    if buffer.is_empty() {
        return;
    }
    KEPT.with_borrow_mut(|kept| {
        kept.insert(kept.partition_point(|other| other.len() < buffer.len()), buffer);
        while kept.iter().map(|buffer| size_of_val(&buffer[..])).sum::<usize>() > MAX_KEPT_BYTES {
            kept.pop();
        }
    });
}

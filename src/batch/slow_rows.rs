//! The rows of a batch that still need a search.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::engines::exact::PLANE_ROWS;

/// For the first row of each block that has slow rows, a bit for each of those.
#[derive(Default)]
pub(super) struct SlowRows(BTreeMap<usize, u128>);

impl SlowRows {
    /// `bits` must not be 0.
    pub fn add_block(&mut self, first: usize, bits: u128) {
        self.0.insert(first, bits);
    }

    pub fn remove(&mut self, row: usize) {
        let first = row - row % PLANE_ROWS;
        let Some(bits) = self.0.get_mut(&first) else { return };
        *bits &= !(1 << (row - first));
        if *bits == 0 {
            self.0.remove(&first);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The number of slow rows in the block that begins at this row; None if it has none.
    pub fn count_in_block(&self, first: usize) -> Option<u32> {
        self.0.get(&first).map(|bits| bits.count_ones())
    }

    /// The slow rows, in order, of the blocks that begin among these rows.
    pub fn within(&self, rows: Range<usize>) -> impl Iterator<Item = usize> + Send {
        self.0.range(rows).flat_map(|(&first, &(mut bits))| {
            std::iter::from_fn(move || {
                let row = (bits != 0).then(|| first + bits.trailing_zeros() as usize);
                bits &= bits.wrapping_sub(1);
                row
            })
        })
    }
}

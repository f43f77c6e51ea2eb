//! Indexes the rows of a table. A row stands for a set of cells that the group occupies, together with the
//! connected region of the other cells that contains the blank.

use super::transpose::column_bytes;
use crate::puzzle::Shape;

/// Operations on sets of cells of one shape. A set is a `u32` with a bit for each cell.
#[derive(Clone, Copy)]
pub(super) struct CellSets {
    cols: usize,
    all: u32,
    first_column: u32,
    dark_squares: u32,
}

impl CellSets {
    pub(super) fn new(shape: Shape) -> Self {
        let first_column = (0..shape.rows()).map(|row| 1 << (row * shape.cols())).sum();
        let dark_squares =
            (0..shape.cells()).map(|cell| (shape.steps_between(0, cell) as u32 % 2) << cell).sum();
        Self { cols: shape.cols(), all: (1 << shape.cells()) - 1, first_column, dark_squares }
    }

    /// Whether the set has an odd number of dark cells in a chessboard colouring. Moving any one of its tiles
    /// flips this.
    pub(super) fn is_odd(self, set: u32) -> bool {
        (set & self.dark_squares).count_ones() % 2 == 1
    }

    /// The cells that are not in the set.
    pub(super) fn free(self, occupied: u32) -> u32 {
        self.all & !occupied
    }

    /// The set after its tiles have slid as far left in their rows as they can.
    fn pushed_left(self, mut set: u32) -> u32 {
        for _ in 1..self.cols * 2 {
            let movable = set & !self.first_column & !(set << 1);
            set ^= movable | movable >> 1;
        }
        set
    }

    /// The cells that are adjacent to a cell of the set.
    fn beside(self, set: u32) -> u32 {
        let sideways = (set << 1 & !self.first_column) | (set & !self.first_column) >> 1;
        (sideways | set << self.cols | set >> self.cols) & self.all
    }

    /// The free cells that the blank can reach from `cell` without moving a tile of `occupied`.
    pub(super) fn region(self, occupied: u32, cell: usize) -> u32 {
        let mut region = 1 << cell;
        loop {
            let grown = region | self.beside(region) & !occupied;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// Every move of a tile of `occupied` into `region`, as the tile's old and new cell.
    pub(super) fn moves_into(self, occupied: u32, region: u32) -> impl Iterator<Item = (usize, usize)> {
        let movable = cells_of(self.beside(region) & occupied);
        movable.flat_map(move |from| cells_of(self.beside(1 << from) & region).map(move |to| (from, to)))
    }
}

/// Maps the blank's cell to a table row, for one set of occupied cells. It holds four bits per cell with the
/// number of that cell's region, and in the top 24 bits the index of the set's first row.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Layout([u8; 16]);

impl Layout {
    const FIRST_ROW_SHIFT: usize = 104;

    #[inline(always)]
    pub(super) fn first_row(&self) -> usize {
        let [.., low, middle, high] = self.0;
        (u32::from_le_bytes([0, low, middle, high]) >> 8) as usize
    }

    #[inline(always)]
    pub(super) fn row(&self, blank: usize) -> usize {
        self.first_row() + usize::from(self.0[blank / 2 % 16] >> (4 * (blank % 2)) & 15)
    }
}

/// The [`Layout`] of every set of cells that a group of one size can occupy.
pub(super) struct Layouts {
    pub(super) sets: CellSets,
    /// A set's rank among the sets of its size is the sum of one entry for its low bits and one for its high
    /// bits.
    pub(super) low_ranks: Box<[u16; 1 << LOW_BITS]>,
    pub(super) high_ranks: Box<[u32; 1 << HIGH_BITS]>,
    /// Indexed by rank.
    pub(super) layouts: Vec<Layout>,
    /// The occupied cells and the region of each row.
    rows: Vec<(u32, u32)>,
}

pub(super) const LOW_BITS: usize = 12;
pub(super) const HIGH_BITS: usize = 13;

impl Layouts {
    pub(super) fn new(shape: Shape, tiles: usize) -> Self {
        let sets = CellSets::new(shape);
        let (mut low_ranks, mut high_ranks) = (Box::new([0; 1 << LOW_BITS]), Box::new([0; 1 << HIGH_BITS]));
        let mut by_rank: Vec<u32> = Vec::new();
        let mut last_high = None;
        let mut occupied: u32 = (1 << tiles) - 1;
        while occupied <= sets.all {
            let (high, low) = split(occupied);
            if last_high.replace(high) != Some(high) {
                high_ranks[high] = by_rank.len() as u32;
            }
            low_ranks[low] = (by_rank.len() as u32 - high_ranks[high]) as u16;
            by_rank.push(occupied);
            occupied = next_with_as_many_bits(occupied);
        }

        // Sets that differ by horizontal moves get nearby rows, so that a search finds them in the same cache
        // lines.
        let mut in_row_order: Vec<(u32, u32)> =
            (0..).zip(&by_rank).map(|(rank, &occupied)| (sets.pushed_left(occupied), rank)).collect();
        in_row_order.sort_unstable();
        let (mut layouts, mut rows) = (vec![Layout([0; 16]); by_rank.len()], Vec::new());
        for (_, rank) in in_row_order {
            let (occupied, first_row) = (by_rank[rank as usize], rows.len());
            let mut layout = (first_row as u128) << Layout::FIRST_ROW_SHIFT;
            let mut free = sets.free(occupied);
            while free != 0 {
                let region = sets.region(occupied, free.trailing_zeros() as usize);
                let number = (rows.len() - first_row) as u128;
                if number > 0 {
                    layout |= cells_of(region).map(|cell| number << (4 * cell)).sum::<u128>();
                }
                rows.push((occupied, region));
                free &= !region;
            }
            layouts[rank as usize] = Layout(layout.to_le_bytes());
        }
        Self { sets, low_ranks, high_ranks, layouts, rows }
    }

    /// The distance in bits from one column of a table to the next.
    #[inline(always)]
    pub(super) fn column_bits(&self) -> usize {
        8 * column_bytes(self.rows.len())
    }

    pub(super) fn rows(&self) -> &[(u32, u32)] {
        &self.rows
    }

    #[inline(always)]
    pub(super) fn row(&self, occupied: u32, blank: usize) -> usize {
        self.layout(self.rank(occupied)).row(blank)
    }

    #[inline(always)]
    pub(super) fn rank(&self, occupied: u32) -> u32 {
        let (high, low) = split(occupied);
        self.high_ranks[high] + u32::from(self.low_ranks[low])
    }

    #[inline(always)]
    pub(super) fn layout(&self, rank: u32) -> &Layout {
        &self.layouts[rank as usize]
    }
}

/// How many occupied cells come before `cell` in reading order.
#[inline(always)]
pub(super) fn place_of(occupied: u32, cell: usize) -> usize {
    (occupied & !(u32::MAX << cell)).count_ones() as usize
}

#[inline(always)]
fn split(set: u32) -> (usize, usize) {
    ((set as usize >> LOW_BITS) % (1 << HIGH_BITS), set as usize % (1 << LOW_BITS))
}

/// The next larger number with as many one bits (Gosper's hack).
fn next_with_as_many_bits(set: u32) -> u32 {
    let carried = set + (set & set.wrapping_neg());
    carried | (set ^ carried) >> (set.trailing_zeros() + 2)
}

/// The cells of a bit set, in rising order.
pub(super) fn cells_of(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        cell
    })
}

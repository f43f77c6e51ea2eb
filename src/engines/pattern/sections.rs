//! The index tables of a database, packed for SIMD lookups.
//!
//! The lanes of a vector may belong to different groups, and a gather reads from one base address, so the tables
//! of all the groups are copied into one block of bytes. Gathers are most of a search's time, so the copy is
//! arranged to need few of them.

use std::sync::Arc;

use super::build::Group;
use super::layouts::{HIGH_BITS, LOW_BITS, Layouts, cells_of};
use super::orders::{MAX_TILES, Orders, TileOrder};

/// The byte offsets of the tables within a section. The row words follow the shifts.
pub(super) const HIGH_RANKS: u32 = 0;
pub(super) const LOW_RANKS: u32 = HIGH_RANKS + (4 << HIGH_BITS);
pub(super) const BIT_SHIFTS: u32 = LOW_RANKS + (2 << LOW_BITS);
pub(super) const SHIFTS: u32 = BIT_SHIFTS + 16 * 32;

/// A *row word* serves four of a set's free cells, in reading order. It has each one's region in this many bits,
/// and above them the set's first row.
pub(super) const REGION_BITS: u32 = 3;
pub(super) const FIRST_ROW_SHIFT: u32 = 4 * REGION_BITS;

/// The shifts of every order of this many tiles take 120 kB. Those of more tiles would not stay in the cache.
const MOST_TILES_FOR_WHOLE_SHIFTS: u32 = 6;

/// Where the parts of a section lie in the block.
#[derive(Clone, Copy)]
pub(super) struct Section {
    pub start: u32,
    /// The offset of the row words, and how many bytes of them each set of cells has.
    pub first_word: u32,
    pub set_bytes: u32,
}

/// The block, with one section for each size of group.
pub(super) struct Sections {
    pub bytes: Vec<u8>,
    pub by_group: Vec<Section>,
    /// Whether a shift gives the whole new order. Otherwise it gives the new word and the minor shift.
    pub has_whole_shifts: bool,
}

impl Sections {
    pub(super) fn new(groups: &[Group]) -> Self {
        let has_whole_shifts =
            groups.iter().all(|group| group.homes.count_ones() <= MOST_TILES_FOR_WHOLE_SHIFTS);
        let mut sections = Self { bytes: Vec::new(), by_group: Vec::new(), has_whole_shifts };
        for group in groups {
            let twin =
                groups.iter().take_while(|other| !Arc::ptr_eq(&other.numbering, &group.numbering)).count();
            let section =
                sections.by_group.get(twin).copied().unwrap_or_else(|| sections.push(&group.numbering));
            sections.by_group.push(section);
        }
        sections
    }

    /// Appends a section. Its rank tables hold the byte offsets of row words.
    fn push(&mut self, (layouts, orders): &(Layouts, Orders)) -> Section {
        let (shifts, words) = (self.shifts(orders), row_words(layouts));
        let (bytes, set_bytes) = (&mut self.bytes, (size_of_val(&words[..]) / layouts.layouts.len()) as u32);
        let first = bytes.len() as u32;
        let first_word = first + SHIFTS + size_of_val(&shifts[..]) as u32;
        let low_offset =
            |rank: u16| u16::try_from(u32::from(rank) * set_bytes).expect("a low rank is below 1,000");
        bytes.reserve_exact((first_word - first) as usize + size_of_val(&words[..]));
        bytes.extend(
            layouts.high_ranks.iter().flat_map(|&rank| (first_word + rank * set_bytes).to_le_bytes()),
        );
        bytes.extend(layouts.low_ranks.iter().flat_map(|&rank| low_offset(rank).to_le_bytes()));
        bytes.extend(orders.bit_shifts.as_flattened());
        bytes.extend(shifts.into_iter().flat_map(u16::to_le_bytes));
        bytes.extend(words.into_iter().flat_map(u32::to_le_bytes));
        Section { start: first, first_word, set_bytes }
    }

    /// The shifts by the order or its word, the tile's old place, and its new place.
    fn shifts(&self, orders: &Orders) -> Vec<u16> {
        if !self.has_whole_shifts {
            return orders.word_shifts.as_flattened().as_flattened().iter().map(|shift| shift.0).collect();
        }
        let of_order = |order: TileOrder| {
            let shift = move |pair| *orders.word_shift(order, pair / MAX_TILES, pair % MAX_TILES);
            (0..MAX_TILES * MAX_TILES).map(move |pair| orders.shifted(order, shift(pair)).0)
        };
        (0..32 * orders.word_shifts.len() as u16).map(TileOrder).flat_map(of_order).collect()
    }
}

/// The row words of all the sets, by rank. The groups in use have at most 312,246 rows (on 2x12), and at most 8
/// regions (on 4x4 and 2x8), which leaves no margin.
fn row_words(layouts: &Layouts) -> Vec<u32> {
    let mut words = Vec::new();
    for layout in &layouts.layouts {
        let first_row = layout.first_row();
        assert!(first_row >> (32 - FIRST_ROW_SHIFT) == 0);
        let (free, first) = (layouts.sets.free(layouts.rows()[first_row].0), words.len());
        words.resize(first + (free.count_ones() as usize).div_ceil(4), (first_row as u32) << FIRST_ROW_SHIFT);
        for (place, cell) in cells_of(free).enumerate() {
            let region = (layout.row(cell) - first_row) as u32;
            assert!(region >> REGION_BITS == 0);
            words[first + place / 4] |= region << (REGION_BITS * (place as u32 % 4));
        }
    }
    words
}

//! Indexes the columns of a table: the permutations of a group's tiles, in the order in which they appear
//! when the board is read row by row.
//!
//! A horizontal move keeps this order, and a vertical move shifts one tile by a few places. An order's index
//! has two parts. The *word* encodes the places of all tiles but the first four, and the *bit* encodes which
//! of the 24 arrangements those four *minor* tiles have. A shift then maps whole words to whole words. So a
//! build can move 24 entries at a time, and the transition tables fit in the L2 cache during a search.

use std::array::from_fn;

use smallvec::SmallVec;

pub(super) const WORD_BYTES: usize = 3;
const MINOR_TILES: usize = 4;
pub(super) const MAX_TILES: usize = 8;

type Sequence = SmallVec<[u8; MAX_TILES]>;

/// The index of an order, as `word << 5 | bit`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TileOrder(pub u16);

impl TileOrder {
    pub(super) const SORTED: Self = Self(0);

    /// The table column of this order: `24 * word + bit`.
    #[inline(always)]
    pub(super) fn column(self) -> usize {
        usize::from(self.0 - (self.0 >> 5 << 3))
    }
}

/// The effect of a shift on one word, as `new word << 5 | minor shift`. The minor shift is `4 * from + to`,
/// in places among the four minor tiles.
#[derive(Clone, Copy)]
pub(super) struct WordShift(pub u16);

impl WordShift {
    const NONE: Self = Self(0);

    #[inline(always)]
    fn word(self) -> usize {
        usize::from(self.0 >> 5)
    }

    #[inline(always)]
    fn minor(self) -> usize {
        usize::from(self.0 & 15)
    }
}

/// The transition tables that give an order's index after a shift.
pub(super) struct Orders {
    /// Indexed by the word, the tile's old place and its new place. The word comes first for locality: a
    /// search visits few words, but uses many shifts of each.
    pub(super) word_shifts: Vec<[[WordShift; MAX_TILES]; MAX_TILES]>,
    /// The new bit, indexed by the minor shift and the old bit.
    pub(super) bit_shifts: [[u8; 32]; 16],
}

impl Orders {
    /// The tables for a group of `tiles` tiles. A move shifts a tile by fewer than `cols` places.
    pub(super) fn new(tiles: usize, cols: usize) -> Self {
        let words = Self::words_for(tiles);
        let sequences: Vec<Sequence> = (0..words).map(|word| sequence_of(word, tiles)).collect();
        // `swapped[word][place]` is the word after the tiles at `place` and `place + 1` are swapped.
        let swaps = |sequence: &Sequence| {
            (1..tiles).map(|next| word_of(&shifted(sequence, next - 1, next))).collect()
        };
        let swapped: Vec<SmallVec<[usize; MAX_TILES]>> = sequences.iter().map(swaps).collect();
        let mut word_shifts = vec![[[WordShift::NONE; MAX_TILES]; MAX_TILES]; words];
        for (word, sequence) in sequences.iter().enumerate() {
            let minors_before = |end: usize| sequence[..end].iter().filter(|&&tile| is_minor(tile)).count();
            for from in 0..tiles {
                for to in (0..tiles).filter(|to| to.abs_diff(from) < cols) {
                    let swap = |word: usize, place: usize| swapped[word][place];
                    let (moved, minor_to) = if to > from {
                        ((from..to).fold(word, swap), minors_before(to + 1).saturating_sub(1))
                    } else {
                        ((to..from).rev().fold(word, swap), minors_before(to))
                    };
                    let minor = if is_minor(sequence[from]) {
                        MINOR_TILES * minors_before(from) + minor_to
                    } else {
                        0
                    };
                    word_shifts[word][from][to] = WordShift((moved << 5 | minor) as u16);
                }
            }
        }
        let mut bit_shifts = [[0; 32]; 16];
        let every_sequence = (0..=u8::MAX).map(|digits| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
        for minors in every_sequence.filter(|minors| (0..4).all(|tile| minors.contains(&tile))) {
            for (minor, row) in bit_shifts.iter_mut().enumerate() {
                row[bit_of(&minors)] =
                    bit_of(&shifted(&minors, minor / MINOR_TILES, minor % MINOR_TILES)) as u8;
            }
        }
        Self { word_shifts, bit_shifts }
    }

    pub(super) fn words_for(tiles: usize) -> usize {
        (MINOR_TILES + 1..=tiles).product()
    }

    #[inline(always)]
    pub(super) fn row_bytes(&self) -> usize {
        self.word_shifts.len() * WORD_BYTES
    }

    /// The index of `sequence`, which must be a permutation of `0..sequence.len()`.
    pub(super) fn order_of(sequence: &[u8]) -> TileOrder {
        TileOrder((word_of(sequence) << 5 | bit_of(sequence)) as u16)
    }

    /// The effect on `order`'s word of moving the tile at place `from` to place `to`.
    #[inline(always)]
    pub(super) fn word_shift(&self, order: TileOrder, from: usize, to: usize) -> &WordShift {
        &self.word_shifts[usize::from(order.0 >> 5)][from % MAX_TILES][to % MAX_TILES]
    }

    #[inline(always)]
    pub(super) fn shifted(&self, order: TileOrder, shift: WordShift) -> TileOrder {
        TileOrder(shift.0 & !31 | u16::from(self.bit_shifts[shift.minor()][usize::from(order.0 & 31)]))
    }
}

/// Applies a shift to a whole row of entries during a build, one 24-bit word at a time.
pub(super) struct WordShuffler {
    /// Indexed by the tile's old place, its new place and the word.
    word_shifts: [[Vec<WordShift>; MAX_TILES]; MAX_TILES],
    /// The permuted bits of one byte of a word, indexed by the minor shift, the byte's position and its
    /// value.
    images: Box<[[[u32; 256]; WORD_BYTES]; 16]>,
}

impl WordShuffler {
    pub(super) fn new(orders: &Orders) -> Self {
        let mut images = Box::new([[[0; 256]; WORD_BYTES]; 16]);
        for (images, new_bits) in images.iter_mut().zip(&orders.bit_shifts) {
            for (images, new_bits) in images.iter_mut().zip(new_bits.chunks(8)) {
                for byte in 1..256usize {
                    images[byte] = images[byte & (byte - 1)] | 1 << new_bits[byte.trailing_zeros() as usize];
                }
            }
        }
        let of_words =
            |from: usize, to: usize| orders.word_shifts.iter().map(|word| word[from][to]).collect();
        Self { word_shifts: from_fn(|from| from_fn(|to| of_words(from, to))), images }
    }

    /// ORs into `shifted` the entries of `row`, permuted by moving the tile at place `from` to place `to`.
    #[inline(always)]
    pub(super) fn add_shifted(&self, row: &[u8], (from, to): (usize, usize), shifted: &mut [u32]) {
        for (&[low, middle, high], shift) in row.as_chunks().0.iter().zip(&self.word_shifts[from][to]) {
            let images = &self.images[shift.minor()];
            shifted[shift.word()] |=
                images[0][usize::from(low)] | images[1][usize::from(middle)] | images[2][usize::from(high)];
        }
    }
}

fn is_minor(tile: u8) -> bool {
    usize::from(tile) < MINOR_TILES
}

fn shifted(sequence: &[u8], from: usize, to: usize) -> Sequence {
    let mut moved = Sequence::from_slice(sequence);
    let tile = moved.remove(from);
    moved.insert(to, tile);
    moved
}

/// A Lehmer-style code: a mixed-radix number with a digit for each of `tiles`, which counts the smaller tiles
/// that come after it. A sorted sequence gives 0.
fn number_of(sequence: &[u8], tiles: std::ops::Range<usize>) -> usize {
    let mut digits = [0; MAX_TILES];
    for (place, &tile) in sequence.iter().enumerate() {
        digits[usize::from(tile)] = sequence[place..].iter().filter(|&&later| later < tile).count();
    }
    tiles.rev().fold(0, |number, tile| number * (tile + 1) + digits[tile])
}

fn word_of(sequence: &[u8]) -> usize {
    number_of(sequence, MINOR_TILES..sequence.len())
}

fn bit_of(sequence: &[u8]) -> usize {
    number_of(sequence, 0..MINOR_TILES)
}

/// The sequence that has this word, and its minor tiles in sorted order.
fn sequence_of(mut word: usize, tiles: usize) -> Sequence {
    let mut sequence: Sequence = (0..tiles.min(MINOR_TILES) as u8).collect();
    for tile in MINOR_TILES..tiles {
        sequence.insert(tile - word % (tile + 1), tile as u8);
        word /= tile + 1;
    }
    sequence
}

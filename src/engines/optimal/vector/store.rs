//! What the backward half of a bidirectional pass leaves for the forward half: the boards that it reached far
//! from the goal, and how deep it went.
//!
//! The boards are in a blocked Bloom filter (Putze, Sanders and Singler 2007), which several threads fill at
//! once. It never denies a board that it was given, and sometimes claims one that it was not. A board's two bits
//! lie in one word, so a lookup is one cache miss.

use std::array::from_fn;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use crate::runtime::{Block, prefetch};

/// Depths are recorded apart for nodes with 0, 1, 2 and so on errors behind. The last class takes all the rest.
pub(super) const DEPTH_CLASSES: usize = 8;

/// Two independent hashes of a board: the first picks the word, and the second the bits in it.
#[derive(Clone, Copy)]
pub(super) struct Hashes(pub u32, pub u32);

/// The threads that fill a store must have been joined before it is read, hence the relaxed order throughout.
pub(in super::super) struct Store<'a> {
    words: &'a [AtomicU32],
    /// Nodes shallower than this are not stored.
    pub(super) min_depth: u32,
    /// For each class, a depth that no node of that class or a lower one has reached.
    unreached: [AtomicU32; DEPTH_CLASSES],
    boards: AtomicU64,
}

impl<'a> Store<'a> {
    /// `memory` must be zeroed, and have at least four bytes.
    pub(in super::super) fn new(memory: &'a mut Block, min_depth: u32) -> Self {
        let unreached = from_fn(|_| min_depth.into());
        Self { words: memory.as_atomics(), min_depth, unreached, boards: 0.into() }
    }

    /// How many boards were inserted.
    pub(in super::super) fn boards(&self) -> u64 {
        self.boards.load(Relaxed)
    }

    #[inline(always)]
    pub(super) fn unreached_depths(&self) -> [u32; DEPTH_CLASSES] {
        from_fn(|class| self.unreached[class].load(Relaxed))
    }

    #[cold]
    pub(super) fn record_depth(&self, class: u32, depth: u32) {
        for unreached in &self.unreached[class as usize..] {
            unreached.fetch_max(depth + 1, Relaxed);
        }
    }

    #[inline(always)]
    fn place(&self, Hashes(first, second): Hashes) -> (&AtomicU32, u32) {
        let word = (u64::from(first) * self.words.len() as u64) >> 32;
        (&self.words[word as usize], 1 << (second >> 27) | 1 << (second >> 22 & 31))
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, board: Hashes) {
        prefetch(self.place(board).0);
    }

    #[inline(always)]
    pub(super) fn insert_all(&self, boards: impl ExactSizeIterator<Item = Hashes>) {
        if boards.len() > 0 {
            self.boards.fetch_add(boards.len() as u64, Relaxed);
        }
        for board in boards {
            let (word, bits) = self.place(board);
            word.fetch_or(bits, Relaxed);
        }
    }

    #[inline(always)]
    pub(super) fn may_contain(&self, board: Hashes) -> bool {
        let (word, bits) = self.place(board);
        word.load(Relaxed) & bits == bits
    }
}

//! Duplicate pruning with a finite-state machine (Taylor and Korf 1993).
//!
//! The automaton rejects a move sequence if an earlier sequence has the same effect on the board. "Earlier"
//! means shorter, or equally long and first in tie order. The earlier sequence must also keep the blank
//! within the rows and columns that the rejected one visits, so that it is legal wherever the rejected one
//! is.
//!
//! Substituting the earlier sequence would make any solution earlier. Hence the solution that the tie rule
//! picks contains no rejected sequence, and is never pruned.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64;

use crate::puzzle::{Move, MoveSet, Shape};
use crate::runtime::{Interrupt, Job};

/// Sequences in which the blank spans more rows or columns than this are not considered.
const MAX_SPAN: usize = 5;
/// The side of the scratch board on which sequences are played, with the blank starting at its centre.
const SIDE: usize = 2 * MAX_SPAN - 1;

/// Marks the transition of a rejected move while an automaton is built.
const REFUSED: u32 = u32::MAX;

pub struct Pruner {
    /// The transition table: for each state and move, the next [`PrunerState`] in little-endian bytes.
    next: Vec<[[u8; 4]; 4]>,
}

/// A state of the automaton. The low four bits say which moves it allows, and the rest is its number. With
/// the low bits cleared, it is the byte offset of the state's row in [`Pruner::as_bytes`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PrunerState(u32);

impl PrunerState {
    pub(super) const MOVE_BITS: u32 = 4;

    const fn new(number: u32, moves: u32) -> Self {
        Self(number << Self::MOVE_BITS | moves)
    }

    #[inline(always)]
    pub(super) fn allows(self, direction: u8) -> bool {
        self.0 >> direction & 1 == 1
    }

    pub(super) fn bits(self) -> u32 {
        self.0
    }
}

impl Pruner {
    pub(super) const START: PrunerState = PrunerState::new(1, 0b1111);

    /// A start state that allows only `moves`. After the first move the automaton starts afresh, except that
    /// it forbids undoing that move. So no sequence is pruned in favour of one with another first move, which
    /// matters when all optimal first moves are wanted.
    pub(super) fn fork(moves: MoveSet) -> PrunerState {
        PrunerState::new(
            0,
            Move::ALL.into_iter().map(|step| u32::from(moves.contains(step)) << step as u8).sum(),
        )
    }

    /// The automaton for sequences of up to `length` moves, 16 at most. Each further move triples the time to
    /// build it.
    pub fn build(shape: Shape, length: usize, job: Job<'_>) -> Result<Self, Interrupt> {
        let (rows, cols) = Self::span(shape);
        Ok(Self::refusing(&redundant_sequences(rows, cols, length, job)?))
    }

    /// The rows and columns that a compared sequence may span. Shapes with the same span have the same automata.
    pub fn span(shape: Shape) -> (usize, usize) {
        (shape.rows().min(MAX_SPAN), shape.cols().min(MAX_SPAN))
    }

    /// The state after each move that `state` allows.
    #[inline(always)]
    pub(super) fn after(&self, state: PrunerState) -> [PrunerState; 4] {
        self.next[(state.0 >> PrunerState::MOVE_BITS) as usize]
            .map(|bytes| PrunerState(u32::from_le_bytes(bytes)))
    }

    #[inline(always)]
    pub(super) fn as_bytes(&self) -> &[u8] {
        self.next.as_flattened().as_flattened()
    }

    /// Builds the Aho-Corasick automaton that rejects these sequences. None of them may contain another.
    fn refusing(sequences: &[MoveSequence]) -> Self {
        let mut next = vec![[0; 4]];
        for sequence in sequences {
            let mut state = 0;
            for step in sequence.moves().take(sequence.length - 1) {
                if next[state][step as usize] == 0 {
                    next[state][step as usize] = next.len() as u32;
                    next.push([0; 4]);
                }
                state = next[state][step as usize] as usize;
            }
            next[state][sequence.bits as usize & 3] = REFUSED;
        }
        // Fills in the missing transitions breadth first. Each state is queued with its failure link: the
        // state of its longest proper suffix.
        let mut queue: Vec<(u32, u32)> =
            next[0].iter().filter(|&&state| state != 0).map(|&state| (state, 0)).collect();
        let mut done = 0;
        while let Some(&(state, suffix)) = queue.get(done) {
            let fallback = next[suffix as usize];
            for (target, fallback) in next[state as usize].iter_mut().zip(fallback) {
                match *target {
                    0 => *target = fallback,
                    REFUSED => {}
                    deeper => queue.push((deeper, fallback)),
                }
            }
            done += 1;
        }
        // Row 0 is the start state of `fork`, so the number of every other state rises by one.
        let fork = Move::ALL.map(|step| PrunerState(Self::START.0 ^ 1 << step.opposite() as u8));
        let state = |number: u32| {
            let Some(row) = next.get(number as usize) else { return PrunerState::default() };
            PrunerState::new(number + 1, (0..4).map(|step| u32::from(row[step] != REFUSED) << step).sum())
        };
        let rows = std::iter::once(fork).chain(next.iter().map(|row| row.map(state)));
        Self { next: rows.map(|row| row.map(|state| state.0.to_le_bytes())).collect() }
    }
}

/// A move sequence with two bits per move, and the last move in the lowest bits.
#[derive(Clone, Copy)]
struct MoveSequence {
    bits: u32,
    length: usize,
}

/// The rows and the columns that the blank visits, as two bit sets.
#[derive(Clone, Copy)]
struct Reach(u16, u16);

impl MoveSequence {
    fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.length).rev().map(move |place| Move::ALL[(self.bits >> (2 * place) & 3) as usize])
    }

    /// Plays the moves on an unbounded board, and returns the tiles and where the blank went.
    /// Returns None if the blank spans more than `rows` rows or `cols` columns.
    fn effect(self, rows: usize, cols: usize) -> Option<([u8; SIDE * SIDE], Reach)> {
        let mut tiles: [u8; SIDE * SIDE] = std::array::from_fn(|cell| cell as u8);
        let (mut row, mut col) = (SIDE / 2, SIDE / 2);
        let mut reach = Reach(1 << row, 1 << col);
        for step in self.moves() {
            let from = row * SIDE + col;
            row = row.checked_add_signed([1, 0, 0, -1][step as usize]).filter(|&row| row < SIDE)?;
            col = col.checked_add_signed([0, -1, 1, 0][step as usize]).filter(|&col| col < SIDE)?;
            reach = Reach(reach.0 | 1 << row, reach.1 | 1 << col);
            tiles.swap(from, row * SIDE + col);
        }
        let fits = reach.0.count_ones() as usize <= rows && reach.1.count_ones() as usize <= cols;
        fits.then_some((tiles, reach))
    }
}

/// Finds the sequences to reject. It enumerates sequences from the earliest on, and extends only those that
/// are not rejected.
fn redundant_sequences(
    rows: usize,
    cols: usize,
    length: usize,
    job: Job<'_>,
) -> Result<Vec<MoveSequence>, Interrupt> {
    // The needed sequences, by a hash of their effect. One that is found is played again, so the hash decides nothing.
    let mut by_effect: FxHashMap<u64, SmallVec<[MoveSequence; 1]>> = FxHashMap::default();
    let mut redundant = Vec::new();
    let mut candidates = vec![0];
    for length in 0..=length {
        let mut needed = Vec::new();
        for (index, bits) in (1..).zip(candidates) {
            if index % 4096 == 0 {
                job.check()?;
            }
            let sequence = MoveSequence { bits, length };
            let Some((effect, reach)) = sequence.effect(rows, cols) else { continue };
            let earlier = by_effect.entry(xxh3_64(&effect)).or_default();
            let mut effects = earlier.iter().filter_map(|earlier| earlier.effect(rows, cols));
            if effects
                .any(|(tiles, other)| tiles == effect && other.0 & !reach.0 == 0 && other.1 & !reach.1 == 0)
            {
                redundant.push(sequence);
            } else {
                earlier.push(sequence);
                needed.push(bits);
            }
        }
        // A longer sequence is a candidate only if it survives both without its last move and without its
        // first.
        let tail = |bits: u32| (u64::from(bits) & ((1 << (2 * length)) - 1)) as u32;
        let longer = needed.iter().flat_map(|bits| (0..4).map(move |step| bits << 2 | step));
        candidates = longer.filter(|&bits| needed.binary_search(&tail(bits)).is_ok()).collect();
    }
    Ok(redundant)
}

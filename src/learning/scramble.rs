//! Random walks from the goal that never step straight back.
//!
//! Under the usual rules, many walks run at a time in vector lanes. Such a walk keeps the cell of each tile, not the tile of each cell. A move is then the same for every tile:
//! if it stands where the blank goes, it takes the blank's old cell. That needs no lookup by lane.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i8x32, u8x16, u8x32};
use smallvec::SmallVec;

use super::blanks::with_usual_cells;
use super::goal::Goal;
use super::walker::Walker;
use crate::puzzle::{Board, Shape, TileArray};
use crate::runtime::{Interrupt, Job, Random, simd_level};

// These decide which boards a seed gives, so they never change.
const LANES: usize = 32;
const ROWS_PER_STREAM: usize = 4096;
const STREAMS: u64 = 1 << 33;
/// The most moves between two checks for Ctrl-C. Their count fits a byte lane.
const MOVES_PER_LEG: u64 = 255;
/// Turns that are played on a tile while it is in a register.
const TURNS_PER_PASS: usize = 4;
/// A throw is a random byte that picks a move. Only 1 to 252 count, since that range divides evenly among 2, 3
/// or 4 moves. After any other throw the walk waits a turn.
const THROWS: u8 = 252;

/// A byte for each walk.
type Lanes = [u8; LANES];

/// The lengths `shortest`, `shortest + stride` and so on, `count` in all and equally likely.
#[derive(Clone, Copy, Debug)]
pub struct WalkLengths {
    pub shortest: u64,
    pub stride: u64,
    pub count: usize,
}

impl WalkLengths {
    fn draw(self, random: &mut Random) -> u64 {
        self.shortest + self.stride * random.below(self.count) as u64
    }

    /// Draws a length, and calls `step` that many times.
    fn walk(
        self,
        random: &mut Random,
        job: Job<'_>,
        mut step: impl FnMut(&mut Random),
    ) -> Result<(), Interrupt> {
        for made in 0..self.draw(random) {
            if made % MOVES_PER_LEG == 0 {
                job.check()?;
            }
            step(random);
        }
        Ok(())
    }
}

/// Fills `out` with the ends of walks. A walk turns back only where it has no other move.
pub fn scramble(
    goal: &Goal,
    lengths: WalkLengths,
    seed: u64,
    out: &mut [u8],
    job: Job<'_>,
) -> Result<(), Interrupt> {
    let cells = goal.shape().cells();
    let board_bytes = cells * TileArray::width_for(cells);
    job.for_each((0..).zip(out.chunks_mut(ROWS_PER_STREAM * board_bytes)), |(index, out)| {
        let mut random = Random::stream(seed, STREAMS, index);
        match goal.usual() {
            Some(goal) if goal.shape().is_large() => fill_large(goal, lengths, &mut random, out, job),
            Some(goal) => dispatch!(simd_level(), simd => fill(simd, goal, lengths, &mut random, out, job)),
            None => fill_one_by_one(goal, lengths, &mut random, out, job),
        }
    })
}

fn fill_large(
    goal: &Board,
    lengths: WalkLengths,
    random: &mut Random,
    out: &mut [u8],
    job: Job<'_>,
) -> Result<(), Interrupt> {
    for out in out.chunks_exact_mut(goal.array().as_bytes().len()) {
        let (mut board, mut blank, mut before) = (goal.clone(), goal.blank(), goal.blank());
        lengths.walk(random, job, |random| {
            let neighbours = goal.shape().neighbours(blank).map(|(_, cell)| cell);
            let open: SmallVec<[usize; 4]> = neighbours.filter(|&cell| cell != before).collect();
            let next = if open.is_empty() { before } else { open[random.below(open.len())] };
            board.swap(blank, next);
            (before, blank) = (blank, next);
        })?;
        out.copy_from_slice(board.array().as_bytes());
    }
    Ok(())
}

fn fill_one_by_one(
    goal: &Goal,
    lengths: WalkLengths,
    random: &mut Random,
    out: &mut [u8],
    job: Job<'_>,
) -> Result<(), Interrupt> {
    let walker = Walker::new(goal);
    for board in out.chunks_exact_mut(goal.shape().cells()) {
        board.copy_from_slice(goal.tiles());
        let mut last = None;
        lengths.walk(random, job, |random| {
            last = walker.step(board, last, random);
        })?;
    }
    Ok(())
}

#[inline(always)]
fn fill<S: Simd>(
    simd: S,
    goal: &Board,
    lengths: WalkLengths,
    random: &mut Random,
    out: &mut [u8],
    job: Job<'_>,
) -> Result<(), Interrupt> {
    let cells = goal.shape().cells();
    let mut at_goal = vec![[0; LANES]; cells];
    goal.tiles().iter().enumerate().for_each(|(cell, &tile)| at_goal[usize::from(tile)].fill(cell as u8));
    let (first_blanks, mut tile_cells) = (Blanks::new(simd, goal.shape(), goal.blank()), at_goal.clone());
    let mut throws = [[0; LANES]; TURNS_PER_PASS];
    random.fill_words(throws.as_flattened_mut().as_chunks_mut().0);
    // Unused lanes walk too, so that asking a seed for more boards does not change the first ones.
    for out in out.chunks_mut(LANES * cells) {
        let (mut blanks, mut moves_left) = (first_blanks, [lengths.shortest; LANES]);
        if lengths.count > 1 {
            moves_left.fill_with(|| lengths.draw(random));
        }
        tile_cells.copy_from_slice(&at_goal);
        loop {
            let (mut leg, mut any_later) = ([0; LANES], 0);
            for (now, left) in leg.iter_mut().zip(&mut moves_left) {
                *now = MOVES_PER_LEG.min(*left) as u8;
                *left -= u64::from(*now);
                any_later |= *left;
            }
            walk(&mut blanks, &mut tile_cells[1..], u8x32::load_array(simd, leg), &mut throws, random);
            if any_later == 0 {
                break;
            }
            job.check()?;
        }
        tile_cells[0] = blanks.cell.to_array();
        with_usual_cells!(cells => write_boards(cells, &tile_cells, out));
    }
    Ok(())
}

#[inline(always)]
fn walk<S: Simd>(
    blanks: &mut Blanks<S>,
    tile_cells: &mut [Lanes],
    mut moves_left: u8x32<S>,
    throws: &mut [Lanes; TURNS_PER_PASS],
    random: &mut Random,
) {
    let simd = moves_left.simd;
    while moves_left.simd_eq(0).any_false() {
        let mut trail = [blanks.cell; TURNS_PER_PASS + 1];
        for turn in 0..TURNS_PER_PASS {
            blanks.take_turn(u8x32::load_array_ref(simd, &throws[turn]), &mut moves_left);
            trail[turn + 1] = blanks.cell;
        }
        // The throws are drawn a pass ahead: loading a vector that was just written in pieces stalls the CPU.
        random.fill_words(throws.as_flattened_mut().as_chunks_mut().0);
        for lanes in &mut *tile_cells {
            let mut cell = u8x32::load_array_ref(simd, lanes);
            for turn in 0..TURNS_PER_PASS {
                let (from, to) = (trail[turn], trail[turn + 1]);
                cell ^= (from ^ to) & cell.simd_eq(to).to_vector().cast_unsigned();
            }
            cell.store_array(lanes);
        }
    }
}

/// Writes as many of the boards as `out` holds.
#[inline(always)]
fn write_boards(cells: usize, tile_cells: &[Lanes], out: &mut [u8]) {
    for (lane, board) in (0..LANES).zip(out.chunks_exact_mut(cells)) {
        for (tile, lanes) in tile_cells[..cells].iter().enumerate() {
            board[usize::from(lanes[lane])] = tile as u8;
        }
    }
}

/// The blank of each walk. A set of moves is the bits 1, 2, 4 and 8 for down, left, right and up.
#[derive(Clone, Copy)]
struct Blanks<S: Simd> {
    shape: Shape,
    cell: u8x32<S>,
    row: u8x32<S>,
    col: u8x32<S>,
    /// The move that would undo the last one.
    back: u8x32<S>,
}

impl<S: Simd> Blanks<S> {
    #[inline(always)]
    fn new(simd: S, shape: Shape, cell: usize) -> Self {
        let (row, col) = shape.row_and_col(cell);
        let [cell, row, col, back] = [cell, row, col, 0].map(
            #[inline(always)]
            |value| u8x32::splat(simd, value as u8),
        );
        Self { shape, cell, row, col, back }
    }

    /// Gives each unfinished walk one of its open moves, all equally likely, or else lets it wait.
    #[inline(always)]
    fn take_turn(&mut self, throws: u8x32<S>, moves_left: &mut u8x32<S>) {
        let (last_row, last_col) = ((self.shape.rows() - 1) as u8, (self.shape.cols() - 1) as u8);
        let walls = where_equal(self.row, last_row) & 1
            | where_equal(self.col, 0) & 2
            | where_equal(self.col, last_col) & 4
            | where_equal(self.row, 0) & 8;
        let mut closed = walls | self.back;
        if self.shape.is_line() {
            closed = closed.simd_eq(15).select(walls, closed);
        }
        // Bytes compare in one instruction only with a sign, so 128 is taken off both sides.
        let throws: i8x32<S> = throws.cast_signed();
        let mut step = u8x32::splat(throws.simd, 0);
        for last_throws in LAST_THROWS {
            step -= throws.simd_gt(look_up(last_throws, closed).cast_signed()).to_vector().cast_unsigned();
        }
        let is_void = (throws - 1).simd_gt((THROWS - 1 - 128) as i8);
        let waits = (is_void | moves_left.simd_eq(0)).to_vector().cast_unsigned();
        // The tables have zeros from 4 on.
        step |= waits & 4;
        let (less, cols) = (u8::MAX, last_col.wrapping_add(1));
        self.cell += look_up(by_move([cols, less, 1, cols.wrapping_neg()]), step);
        self.row += look_up(by_move([1, 0, 0, less]), step);
        self.col += look_up(by_move([0, less, 1, 0]), step);
        self.back = look_up(by_move([8, 4, 2, 1]), step) | self.back & waits;
        *moves_left += !waits;
    }
}

/// For each set of closed moves, the highest throw that picks down, left and right, minus 128.
const LAST_THROWS: [[u8; 16]; 3] = {
    let (mut tables, mut closed) = ([[0; 16]; 3], 0);
    while closed < 15 {
        let (open, mut step) = (15 - closed as u8, 0);
        while step < 3 {
            let so_far = (open & ((2 << step) - 1)).count_ones();
            tables[step][closed] = (THROWS / open.count_ones() as u8 * so_far as u8).wrapping_sub(128);
            step += 1;
        }
        closed += 1;
    }
    tables
};

#[inline(always)]
fn by_move([down, left, right, up]: [u8; 4]) -> [u8; 16] {
    [down, left, right, up, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
}

#[inline(always)]
fn look_up<S: Simd>(table: [u8; 16], indices: u8x32<S>) -> u8x32<S> {
    u8x32::block_splat(u8x16::load_array(indices.simd, table)).swizzle_dyn_within_blocks(indices)
}

/// All ones in the lanes that hold `value`.
#[inline(always)]
fn where_equal<S: Simd>(lanes: u8x32<S>, value: u8) -> u8x32<S> {
    lanes.simd_eq(value).to_vector().cast_unsigned()
}

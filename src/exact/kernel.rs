//! Checks, relabels, ranks and looks up 32 3x3 pairs at a time, a pair in each byte lane.
//!
//! One source serves AVX2, AVX-512, SSE4.2 and NEON, chosen at run time. Processors without a byte
//! shuffle take [`nine::distance`] pair by pair.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x32, u8x16, u8x32};
use once_cell::race::OnceBox;

use super::nine::{self, ORDERS};
use super::planes::LANES;
use super::{INVALID, PLANE_ROWS, Planes, UNSOLVABLE};

/// A section of the joined table for each pair of blank cells, then one entry for each code.
const CODE_SECTION: u8 = 81;
/// Fewer rows than this do not repay building the tables of all nine goal blanks.
const FEW_ROWS: usize = LANES;

/// Writes what [`nine::distance`] gives for the first `out.len()` pairs.
pub fn distances(starts: &Planes, goals: &Planes, out: &mut [i16]) {
    let level = Level::new();
    if out.len() >= FEW_ROWS && has_byte_shuffle(level) {
        vector_distances(level, starts, goals, out);
    } else {
        portable_distances(starts, goals, out);
    }
}

fn has_byte_shuffle(level: Level) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return level.as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return !level.is_fallback();
}

fn portable_distances(starts: &Planes, goals: &Planes, out: &mut [i16]) {
    for (row, distance) in out.iter_mut().enumerate() {
        *distance = nine::distance(&starts.board(row), &goals.board(row));
    }
}

fn joined_table() -> &'static [i8] {
    static TABLE: OnceBox<Vec<i8>> = OnceBox::new();
    TABLE.get_or_init(|| {
        let distances = (0..9).flat_map(nine::entries).map(|&distance| distance as i8);
        Box::new(distances.chain([UNSOLVABLE as i8, INVALID as i8]).collect())
    })
}

fn vector_distances(level: Level, starts: &Planes, goals: &Planes, out: &mut [i16]) {
    let mut indices = [0; PLANE_ROWS];
    let used = &mut indices[..out.len().next_multiple_of(LANES)];
    dispatch!(level, simd => index_block(simd, starts, goals, used));
    // A loop of its own lets many of these cache misses overlap.
    let table = joined_table();
    for (distance, &index) in out.iter_mut().zip(&indices) {
        *distance = table[index as usize].into();
    }
}

#[inline(always)]
fn index_block<S: Simd>(simd: S, starts: &Planes, goals: &Planes, indices: &mut [u32]) {
    for (group, indices) in indices.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let start = Boards::load(simd, starts, group * LANES);
        let goal = Boards::load(simd, goals, group * LANES);
        let digits = lehmer_digits(&start.places_in(&goal));

        let inversions = digits[0] + digits[1] + digits[2] + digits[3] + digits[4] + digits[5] + digits[6];
        let valid = start.valid & goal.valid;
        let solvable = valid & (inversions & 1).simd_eq(0);
        let zero = u8x32::splat(simd, 0);
        let code = valid.select(zero, u8x32::splat(simd, 1));
        let section =
            solvable.select(times::<S, 9>(goal.blank) + start.blank, u8x32::splat(simd, CODE_SECTION));
        let high = solvable.select(times::<S, 7>(digits[0]) + digits[1], zero);
        let middle = solvable.select(times::<S, 5>(digits[2]) + digits[3], zero);
        let low = solvable.select(times::<S, 3>(digits[4]) + digits[5], code);

        let (section, high, middle, low) = (section.widen(), high.widen(), middle.widen(), low.widen());
        let halves = [(section.0, high.0, middle.0, low.0), (section.1, high.1, middle.1, low.1)];
        for ((section, high, middle, low), indices) in halves.into_iter().zip(indices.as_chunks_mut::<16>().0)
        {
            let (section, order) = (section.widen(), (high * 360 + middle * 12 + low).widen());
            (section.0 * ORDERS as u32 + order.0).store_slice(&mut indices[..8]);
            (section.1 * ORDERS as u32 + order.1).store_slice(&mut indices[8..]);
        }
    }
}

/// 32 boards, each as its blank's cell and its eight tiles in reading order, one bit a tile.
struct Boards<S: Simd> {
    tiles: [u8x32<S>; 8],
    blank: u8x32<S>,
    valid: mask8x32<S>,
}

impl<S: Simd> Boards<S> {
    #[inline(always)]
    fn load(simd: S, planes: &Planes, first: usize) -> Self {
        const TILE_BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
        let tile_bits = u8x32::block_splat(u8x16::load_array(simd, TILE_BITS));
        let zero = u8x32::splat(simd, 0);
        let (mut bits, mut largest) = ([zero; 9], zero);
        for (bit, plane) in bits.iter_mut().zip(&planes.cells) {
            let values = u8x32::from_slice(simd, &plane[first..][..LANES]);
            largest = largest.max(values);
            *bit = tile_bits.swizzle_dyn_within_blocks(values);
        }
        let (mut tiles, mut blank, mut all_tiles) = ([zero; 8], u8x32::splat(simd, 8), zero);
        let mut past_blank = mask8x32::splat(simd, false);
        for place in 0..8 {
            past_blank |= bits[place].simd_eq(0);
            tiles[place] = past_blank.select(bits[place + 1], bits[place]);
            blank += minus_one_where(past_blank);
            all_tiles |= tiles[place];
        }
        let has_blank = past_blank | bits[8].simd_eq(0);
        Self { tiles, blank, valid: has_blank & all_tiles.simd_eq(0xff) & largest.simd_le(9) }
    }

    /// Each tile's place among the tiles of `goal`, less 7, found a binary digit at a time.
    #[inline(always)]
    fn places_in(&self, goal: &Self) -> [u8x32<S>; 8] {
        let at = &goal.tiles;
        let with_digit =
            [at[4] | at[5] | at[6] | at[7], at[2] | at[3] | at[6] | at[7], at[1] | at[3] | at[5] | at[7]];
        let mut places = self.tiles;
        for (place, &tile) in places.iter_mut().zip(&self.tiles) {
            *place = minus_one_where((tile & with_digit[0]).simd_eq(0));
            *place = *place + *place + minus_one_where((tile & with_digit[1]).simd_eq(0));
            *place = *place + *place + minus_one_where((tile & with_digit[2]).simd_eq(0));
        }
        places
    }
}

/// For each tile but the last, how many later ones have an earlier place.
#[inline(always)]
fn lehmer_digits<S: Simd>(places: &[u8x32<S>; 8]) -> [u8x32<S>; 7] {
    let mut digits = [u8x32::splat(places[0].simd, 0); 7];
    for earlier in 0..7 {
        for later in earlier + 1..8 {
            digits[earlier] -=
                minus_one_where(places[later].cast_signed().simd_lt(places[earlier].cast_signed()));
        }
    }
    digits
}

#[inline(always)]
fn minus_one_where<S: Simd>(mask: mask8x32<S>) -> u8x32<S> {
    mask.to_vector().cast_unsigned()
}

/// Multiplies values below 16 by a shuffle, since bytes have no multiply instruction.
#[inline(always)]
fn times<S: Simd, const FACTOR: u8>(values: u8x32<S>) -> u8x32<S> {
    let products = u8x16::load_array(values.simd, std::array::from_fn(|value| value as u8 * FACTOR));
    u8x32::block_splat(products).swizzle_dyn_within_blocks(values)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{GoalKind, Shape};
    use crate::testing::{boards, breadth_first, every_problem, seeded};

    fn by_every_route(starts: &[u8], goals: &[u8]) -> Vec<i16> {
        let (mut start_planes, mut goal_planes) = (Planes::default(), Planes::default());
        start_planes.fill(starts);
        goal_planes.fill(goals);
        let mut portable = vec![0; starts.len() / 9];
        portable_distances(&start_planes, &goal_planes, &mut portable);
        let mut levels = vec![Level::new(), Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(Level::new().as_sse4_2().map(Level::Sse4_2));
        for level in levels {
            let mut vector = vec![0; portable.len()];
            vector_distances(level, &start_planes, &goal_planes, &mut vector);
            assert_eq!(vector, portable, "{level:?}");
        }
        portable
    }

    #[test]
    fn every_board_agrees_with_breadth_first_search() {
        let shape = Shape::THREE_BY_THREE;
        for kind in GoalKind::ALL {
            let goal = kind.board(shape);
            let truth = breadth_first(shape, goal.blank());
            for block in every_problem(shape, goal.blank()).collect::<Vec<_>>().chunks(PLANE_ROWS) {
                let starts = block.iter().flat_map(|problem| problem.start_for(&goal).tiles().to_vec());
                let found = by_every_route(&starts.collect::<Vec<_>>(), &goal.tiles().repeat(block.len()));
                let expected =
                    block.iter().map(|problem| truth.get(problem).map_or(UNSOLVABLE, |&d| d as i16));
                assert_eq!(found, expected.collect::<Vec<_>>());
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn one_changed_cell_is_invalid_unless_it_respells_the_blank(
            start in boards(3..=3, 3..=3),
            goal in boards(3..=3, 3..=3),
            cell in 0..18usize,
            value in prop_oneof![0..=17u8, any::<u8>()],
        ) {
            let mut cells = [start.tiles(), goal.tiles()].concat();
            let distance = by_every_route(&cells[..9], &cells[9..]);
            let old = std::mem::replace(&mut cells[cell], value);
            let expected = if value == old || (old, value) == (0, 9) { distance } else { vec![INVALID] };
            prop_assert_eq!(by_every_route(&cells[..9], &cells[9..]), expected);
        }
    }
}

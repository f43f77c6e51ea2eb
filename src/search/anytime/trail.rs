//! How each board of a beam was reached, in half a byte for each board and level.

use crate::puzzle::Move;

const MOVES_A_LEG: usize = 16;

/// The moves of the current leg in the low half, and in the high half the place of the leg before.
#[derive(Clone, Copy, Default)]
pub(super) struct Trail(u64);

impl Trail {
    #[inline(always)]
    pub(super) fn then(self, direction: usize) -> Self {
        Self(self.0 & !0xffff_ffff | u64::from((self.0 as u32) << 2) | direction as u64)
    }
}

/// The finished legs of all the trails.
#[derive(Default)]
pub(super) struct Legs(Vec<Vec<Trail>>);

impl Legs {
    pub(super) const BYTES_A_MOVE: f64 = size_of::<Trail>() as f64 / MOVES_A_LEG as f64;

    /// Makes room in trails of `depth` moves for one more.
    pub(super) fn make_room(&mut self, trails: &mut [Trail], depth: usize) {
        if depth > 0 && depth.is_multiple_of(MOVES_A_LEG) {
            self.0.push(trails.to_vec());
            trails.iter_mut().zip(0..).for_each(|(trail, place)| *trail = Trail(place << 32));
        }
    }

    pub(super) fn moves(&self, mut trail: Trail, depth: usize) -> Vec<Move> {
        let mut moves = vec![Move::Down; depth];
        for (leg, moves) in moves.chunks_mut(MOVES_A_LEG).enumerate().rev() {
            for (back, step) in moves.iter_mut().rev().enumerate() {
                *step = Move::ALL[(trail.0 >> (2 * back) & 3) as usize];
            }
            if leg > 0 {
                trail = self.0[leg - 1][(trail.0 >> 32) as usize];
            }
        }
        moves
    }
}

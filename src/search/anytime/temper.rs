//! The beam's weights that depend on the board's shape, tuned for short paths on random boards.

use super::hindrance::{Offset, dot, steps};
use crate::puzzle::Shape;

#[derive(Clone, Copy)]
pub(super) struct Temper {
    for_a_step: i32,
    /// For the square of the straight line home. It brings far tiles in early, while there is room to move them.
    for_a_square: f32,
    /// How much of its lag behind the best board is forgiven to the best one with the blank on each cell.
    /// The more room there is, the sooner blanks that all stay together run out of work.
    pub pardon: f32,
}

impl Temper {
    pub(super) fn of(shape: Shape) -> Self {
        const SMALL: usize = 8;
        let (short, long) = (shape.rows().min(shape.cols()), shape.rows().max(shape.cols()));
        if long <= SMALL {
            return Self { for_a_step: 6, for_a_square: 8.25, pardon: 0.25 };
        }
        // On a long board, one step of a far tile must not outweigh all else.
        let for_a_square = (96.0 / long as f32).min(6.0);
        Self { for_a_step: 3, for_a_square, pardon: if long < 3 * short { 0.55 } else { 0.95 } }
    }

    /// The cost of a tile whose home lies that way.
    pub(super) fn cost(self, home: Offset) -> i32 {
        // A placed tile is a burden too, since the blank cannot pass it for free.
        const FOR_A_PLACED_TILE: i32 = 6;
        match steps(home) {
            0 => FOR_A_PLACED_TILE,
            steps => self.for_a_step * steps + (self.for_a_square * dot(home, home) as f32).round() as i32,
        }
    }
}

//! The SIMD expander for pattern databases. Each lane of a vector holds one child.

mod columns;
mod half;
mod kernel;
mod store;
#[cfg(test)]
mod tests;

use super::expander::{Expander, Limits, with_const_counts};
use super::pruner::{Pruner, PrunerState};
use super::solutions::Wanted;
use crate::engines::pattern::{Database, View};
use crate::puzzle::Problem;
use crate::runtime::lanes::{InstructionSet, Level, MAX_LANES, with_instructions};
use columns::{BLANK_SHIFT, COST_BITS, COSTS, Columns, ENTRIES, ROUTE_COLUMNS, STATUS};
pub(super) use half::{Direction, Half};
use kernel::{Context, Scratch};
pub(super) use store::Store;

pub(super) struct Vector<'a> {
    level: Level,
    database: &'a Database,
    views: &'a [View],
    context: Context<'a>,
    route_columns: usize,
}

impl<'a> Vector<'a> {
    pub(super) fn new(
        level: Level,
        database: &'a Database,
        pruner: &'a Pruner,
        problem: &Problem,
        wanted: Wanted,
    ) -> Self {
        let (shape, views) = (problem.shape(), database.views(problem));
        let by_cell = |value: &dyn Fn(usize) -> usize| {
            std::array::from_fn(|cell| if cell < shape.cells() { value(cell) as u8 } else { 0 })
        };
        let tables = views
            .iter()
            .map(|view| (database.lane_tables(view), by_cell(&|cell| view.cell(cell as u8))))
            .collect();
        let legal_moves = by_cell(&|cell| shape.neighbours(cell).map(|(step, _)| 1 << step as u8).sum());
        let (mut offsets, cols) = ([0; MAX_LANES], shape.cols() as i32);
        offsets[..4].copy_from_slice(&[cols, -1, 1, -cols].map(i32::cast_unsigned));
        let route_columns = match wanted {
            Wanted::Length | Wanted::FirstMoves(_) => 1,
            Wanted::AnyPath | Wanted::FirstPath => ROUTE_COLUMNS,
        };
        let context = Context { pruner, tables, legal_moves, offsets, board: (1 << shape.cells()) - 1 };
        Self { level, database, views, context, route_columns }
    }

    fn groups(&self) -> usize {
        self.database.tables().len()
    }

    /// How many columns a node has for this database.
    fn columns(&self) -> usize {
        columns::route(self.groups(), self.views.len())
    }

    /// Those columns' values for a root.
    fn root_values(&self, problem: &Problem, pruner_state: PrunerState) -> Vec<u32> {
        let (blank, groups) = (problem.blank(), self.groups());
        let mut values = vec![0; self.columns()];
        let off_board = u32::from(!self.context.legal_moves[blank] & 15);
        values[STATUS] = (blank as u32) << BLANK_SHIFT | pruner_state.bits() & !off_board;
        let mut sums = [0; 2];
        for (index, placement) in self.database.placements(problem, self.views).into_iter().enumerate() {
            let (view, group, moves) = (index / groups, index % groups, u32::from(placement.moves()));
            let (occupied, order) = placement.parts();
            sums[view] += moves;
            values[ENTRIES] |= (moves & 3) << (2 * index);
            values[columns::orders(group)] |= u32::from(order) << (16 * view);
            if group + 1 < groups {
                values[columns::occupied(groups, view, group)] = occupied;
            }
        }
        values[COSTS] = (sums[1] << COST_BITS | sums[0]) << COST_BITS;
        values
    }

    fn run(&self, work: kernel::Work<'_>) -> bool {
        macro_rules! expand {
            ($groups:literal, $views:literal) => {
                with_instructions!(self.level, |simd| kernel::expand::<_, $groups, $views>(
                    simd,
                    &self.context,
                    work
                ))
            };
        }
        with_const_counts!(self.groups(), self.views.len(), expand)
    }

    /// See [`kernel::catch_up`].
    fn catch_up(&self, stack: &mut Columns, first: usize, offset: usize, scratch: &mut Scratch) {
        macro_rules! catch_up {
            ($groups:literal, $views:literal) => {
                with_instructions!(self.level, |simd| {
                    kernel::catch_up::<_, $groups, $views>(
                        simd,
                        &self.context,
                        stack,
                        (first, offset),
                        scratch,
                    )
                })
            };
        }
        with_const_counts!(self.groups(), self.views.len(), catch_up);
    }
}

impl Expander for Vector<'_> {
    type Nodes = Columns;
    type Scratch = Scratch;

    const WIDTH: usize = 128;

    fn root(&self, problem: &Problem, pruner_state: PrunerState) -> Columns {
        Columns::of_root(&self.root_values(problem, pruner_state), self.route_columns)
    }

    fn scratch(&self) -> Scratch {
        Scratch::default()
    }

    fn expand(
        &self,
        stack: &mut Columns,
        count: usize,
        limits: Limits,
        fringe: &mut Columns,
        scratch: &mut Scratch,
    ) -> bool {
        self.run(kernel::Work { stack, count, limits, keeps_dead_ends: false, fringe, scratch })
    }
}

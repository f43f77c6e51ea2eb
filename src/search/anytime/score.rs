//! How promising a board looks to the beam search. A score only ranks boards; it is no bound.
//!
//! The weights were tuned for short paths on uniformly random boards from 5x5 to 10x10.

use super::beam::{Candidate, Node};
use crate::pattern::{Database, Location, Placement, Probe, Table, View};
use crate::puzzle::{MAX_CELLS, Problem};
use crate::search::heuristic::Geometry;

const MOST_GROUPS: usize = 5;

/// A cost for each tile on each cell.
pub(super) struct Costs {
    cells: usize,
    by_tile_and_cell: Vec<i32>,
}

impl Costs {
    /// The cost is `linear` times the tile's steps from home, plus `squared` times the square of the straight line
    /// there. The square brings far tiles in early, while there is room to move them.
    pub(super) fn new(problem: &Problem, (linear, squared): (i32, i32)) -> Self {
        let (shape, cells) = (problem.shape(), problem.shape().cells());
        let cost = |index: usize| {
            let (home, cell) = (shape.row_and_col(index / cells), shape.row_and_col(index % cells));
            let (rows, cols) = (home.0.abs_diff(cell.0) as i32, home.1.abs_diff(cell.1) as i32);
            linear * (rows + cols) + squared * (rows * rows + cols * cols)
        };
        Self { cells, by_tile_and_cell: (0..cells * cells).map(cost).collect() }
    }

    #[inline(always)]
    pub(super) fn change(&self, tile: u8, from: u8, to: u8) -> i32 {
        let costs = &self.by_tile_and_cell[usize::from(tile) * self.cells..];
        costs[usize::from(to)] - costs[usize::from(from)]
    }
}

/// The part of a score that is about tiles in each other's way.
pub(super) trait Crowding {
    type State: Copy;
    type Change: Copy + Default;
    /// The weights for [`Costs::new`] that go with it.
    const TILE_WEIGHTS: (i32, i32);

    fn root(&self, problem: &Problem) -> Self::State;

    /// Adds to each candidate's score, and notes in it what [`Crowding::apply`] needs.
    fn judge<const CELLS: usize>(
        &mut self,
        parents: &[Node<Self::State, CELLS>],
        candidates: &mut [Candidate<Self::Change>],
    );

    fn apply(state: &mut Self::State, change: Self::Change);
}

/// Linear conflicts, and the length of the border of the unsolved cells. A short border leaves no stray
/// tiles far from the blank, which cost many more moves than their distance says.
pub(super) struct Conflicts {
    geometry: Geometry,
    neighbours: [[u8; 4]; MAX_CELLS],
}

impl Conflicts {
    const FOR_A_CONFLICT_MOVE: i32 = 32;
    const FOR_A_BORDER_SIDE: i32 = 12;

    pub(super) fn new(problem: &Problem) -> Self {
        Self {
            geometry: Geometry::new(problem.shape(), problem.goal_blank()),
            neighbours: problem.shape().neighbour_table(),
        }
    }

    /// What the border gains when the tile on `from` slides into the blank on `to`. Walls count as solved.
    #[inline(always)]
    fn border_change(&self, homes: &[u8], from: u8, to: u8) -> i32 {
        let home = homes[usize::from(from)];
        if home != from && home != to {
            return 0;
        }
        let is_solved =
            |cell: u8| cell == home || (cell != from && cell != to && homes[usize::from(cell)] == cell);
        let gain_if_unsolved: i32 =
            self.neighbours[usize::from(home)].map(|cell| if is_solved(cell) { 1 } else { -1 }).iter().sum();
        if home == from { gain_if_unsolved } else { -gain_if_unsolved }
    }
}

impl Crowding for Conflicts {
    type State = ();
    type Change = ();
    const TILE_WEIGHTS: (i32, i32) = (10, 6);

    fn root(&self, _: &Problem) {}

    #[inline(always)]
    fn judge<const CELLS: usize>(&mut self, parents: &[Node<(), CELLS>], candidates: &mut [Candidate<()>]) {
        for candidate in candidates {
            let Node { homes, blank, .. } = &parents[candidate.parent()];
            candidate.score += Self::FOR_A_CONFLICT_MOVE
                * self.geometry.conflict_change(homes, candidate.cell, *blank)
                + Self::FOR_A_BORDER_SIDE * self.border_change(homes, candidate.cell, *blank);
        }
    }

    fn apply((): &mut (), (): ()) {}
}

/// The sums of two views of a pattern database.
pub(super) struct Patterns<'a> {
    tables: Vec<Table<'a>>,
    views: [View; 2],
    locations: Vec<(Location<'a>, usize, usize)>,
    probes: Vec<Probe<'a>>,
}

impl<'a> Patterns<'a> {
    const FOR_A_MOVE_IN_A_VIEW: i32 = 4;

    pub(super) fn new(database: &'a Database, problem: &Problem) -> Self {
        let views = database.views(problem);
        let views = [views[0], views[views.len() - 1]];
        Self { tables: database.tables().collect(), views, locations: Vec::new(), probes: Vec::new() }
    }
}

impl Crowding for Patterns<'_> {
    type State = [[Placement; MOST_GROUPS]; 2];
    type Change = ([Placement; 2], [u8; 2]);
    const TILE_WEIGHTS: (i32, i32) = (0, 1);

    fn root(&self, problem: &Problem) -> Self::State {
        self.views.map(|view| {
            let turned = view.turn(problem);
            let placement = |table: &Table<'_>| table.placement(turned.homes(), turned.blank());
            std::array::from_fn(|group| self.tables.get(group).map(placement).unwrap_or_default())
        })
    }

    #[inline(always)]
    fn judge<const CELLS: usize>(
        &mut self,
        parents: &[Node<Self::State, CELLS>],
        candidates: &mut [Candidate<Self::Change>],
    ) {
        self.locations.clear();
        self.probes.clear();
        for candidate in &*candidates {
            let parent = &parents[candidate.parent()];
            for (view, placements) in self.views.iter().zip(&parent.state) {
                let from = view.cell(candidate.cell);
                let group = Placement::holder(placements, from);
                self.locations.push((
                    self.tables[group].locate(placements[group], from, view.cell(parent.blank)),
                    group,
                    from,
                ));
            }
        }
        for &(location, group, from) in &self.locations {
            self.probes.push(self.tables[group].probe(location, from));
        }
        for (index, (probe, &(_, group, _))) in self.probes.iter().zip(&self.locations).enumerate() {
            let (candidate, (placement, change)) = (&mut candidates[index / 2], probe.finish());
            candidate.score += i32::from(change) * Self::FOR_A_MOVE_IN_A_VIEW;
            (candidate.change.0[index % 2], candidate.change.1[index % 2]) = (placement, group as u8);
        }
    }

    #[inline(always)]
    fn apply(state: &mut Self::State, (placements, groups): Self::Change) {
        for view in 0..2 {
            state[view][usize::from(groups[view])] = placements[view];
        }
    }
}

//! How promising a board looks to the beam search. A score only ranks boards; it is no bound.

use super::beam::{Candidate, Node};
use crate::pattern::{Database, Location, Placement, Probe, Table, View};
use crate::puzzle::Problem;
use crate::search::heuristic::Geometry;

/// The score of one step of one tile.
const STEP: f64 = 32.0;
const MOST_GROUPS: usize = 5;

pub fn knob(name: &str, default: f64) -> f64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// A cost for each tile on each cell.
pub(super) struct Costs {
    cells: usize,
    by_tile_and_cell: Vec<i32>,
}

impl Costs {
    /// `linear` is how much of Manhattan distance to count.
    pub(super) fn new(problem: &Problem, linear: f64) -> Self {
        let (shape, cells) = (problem.shape(), problem.shape().cells());
        let farthest =
            (0..cells).map(|cell| shape.steps_between(cell, problem.goal_blank())).max().unwrap_or(1) as f64;
        let (sq, away, outer, line, pw) =
            (knob("SQ", 0.1), knob("AWAY", 0.0), knob("OUT", 0.3), knob("LINE", 0.0), knob("PW", 1.0));
        let mut by_tile_and_cell = Vec::with_capacity(cells * cells);
        for tile in 0..cells {
            let remote = outer * (shape.steps_between(tile, problem.goal_blank()) as f64 / farthest).powf(pw);
            let home = shape.row_and_col(tile);
            by_tile_and_cell.extend((0..cells).map(|cell| shape.row_and_col(cell)).map(|(row, col)| {
                let (rows, cols) = (row.abs_diff(home.0) as f64, col.abs_diff(home.1) as f64);
                let steps = rows + cols;
                let shaped =
                    sq * (rows * rows + cols * cols) + away * steps.min(1.0) + line * (rows - cols).abs();
                (STEP * (linear * steps + shaped + remote * (steps + shaped))).round() as i32
            }));
        }
        Self { cells, by_tile_and_cell }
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
    /// How much of Manhattan distance the tiles' own costs should count.
    const LINEAR: f64;

    fn root(&self, problem: &Problem) -> Self::State;

    /// Adds to each candidate's score, and notes in it what [`Crowding::apply`] needs.
    fn judge<const CELLS: usize>(
        &mut self,
        parents: &[Node<Self::State, CELLS>],
        candidates: &mut [Candidate<Self::Change>],
    );

    fn apply(state: &mut Self::State, change: Self::Change);
}

pub(super) struct Conflicts(Geometry, i32);

impl Conflicts {
    pub(super) fn new(problem: &Problem) -> Self {
        Self(Geometry::new(problem.shape(), problem.goal_blank()), (knob("LC", 1.0) * STEP) as i32)
    }
}

impl Crowding for Conflicts {
    type State = ();
    type Change = ();
    const LINEAR: f64 = 1.0;

    fn root(&self, _: &Problem) {}

    #[inline(always)]
    fn judge<const CELLS: usize>(&mut self, parents: &[Node<(), CELLS>], candidates: &mut [Candidate<()>]) {
        for candidate in candidates {
            let parent = &parents[candidate.parent()];
            candidate.score += self.1 * self.0.conflict_change(&parent.homes, candidate.cell, parent.blank);
        }
    }

    fn apply((): &mut (), (): ()) {}
}

/// The mean of the sums of two views of a pattern database.
pub(super) struct Patterns<'a> {
    tables: Vec<Table<'a>>,
    views: [View; 2],
    locations: Vec<(Location<'a>, usize, usize)>,
    probes: Vec<Probe<'a>>,
}

impl<'a> Patterns<'a> {
    pub(super) fn new(database: &'a Database, problem: &Problem) -> Self {
        let views = database.views(problem);
        let views = [views[0], views[views.len() - 1]];
        Self { tables: database.tables().collect(), views, locations: Vec::new(), probes: Vec::new() }
    }
}

impl Crowding for Patterns<'_> {
    type State = [[Placement; MOST_GROUPS]; 2];
    type Change = ([Placement; 2], [u8; 2]);
    const LINEAR: f64 = 0.0;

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
            candidate.score += i32::from(change) * (STEP / 2.0) as i32;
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

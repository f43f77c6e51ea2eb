//! The ways to turn or mirror a problem so that a database's tables serve it.

use super::partition::{MAX_PATTERN_CELLS, MAX_VIEWS};
use super::spec::DatabaseSpec;
use crate::puzzle::{Problem, Shape, Symmetry};

/// A symmetry that maps a problem onto the shape and goal of a database. Each view gives its own lower bound,
/// and a search uses the larger.
#[derive(Clone, Copy)]
pub struct View {
    symmetry: Symmetry,
    pub(super) partition: usize,
    cells: [u8; MAX_PATTERN_CELLS.next_power_of_two()],
}

impl View {
    /// Maps a cell of the problem to its cell in the tables.
    #[inline(always)]
    pub fn cell(&self, cell: u8) -> usize {
        self.cells[usize::from(cell) % self.cells.len()].into()
    }

    /// Applies the view's symmetry to a problem.
    pub fn apply(&self, problem: &Problem) -> Problem {
        problem.transformed(self.symmetry)
    }
}

impl DatabaseSpec {
    /// The index of the partition whose goal has the blank on this cell.
    pub(super) fn partition_for(&self, goal_blank: usize) -> Option<usize> {
        self.partitions.iter().position(|&(blank, _)| blank == goal_blank)
    }

    /// One or two views of a goal that group its tiles differently; none if the database is for another goal.
    pub(super) fn views(&self, shape: Shape, goal_blank: usize) -> Vec<View> {
        let mut views: Vec<(Vec<u32>, View)> = Vec::new();
        for symmetry in Symmetry::all().filter(|symmetry| symmetry.shape(shape) == self.key.shape()) {
            let Some(partition) = self.partition_for(symmetry.cell(shape, goal_blank)) else { continue };
            let mut view = View { symmetry, partition, cells: Default::default() };
            (0..shape.cells()).for_each(|cell| view.cells[cell] = symmetry.cell(shape, cell) as u8);
            let members = |&group: &usize| {
                let homes = self.groups[group].homes;
                (0..shape.cells()).map(|cell| (homes >> view.cells[cell] & 1) << cell).sum::<u32>()
            };
            let mut split: Vec<u32> = self.partitions[partition].1.iter().map(members).collect();
            split.sort_unstable();
            if views.iter().all(|(other, _)| *other != split) {
                views.push((split, view));
            }
        }
        views.into_iter().map(|(_, view)| view).take(MAX_VIEWS).collect()
    }
}

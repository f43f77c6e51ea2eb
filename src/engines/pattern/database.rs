//! A pattern database: the tables of all the groups for one shape and goal, and the lookup of a board in
//! them.

use std::sync::Arc;

use once_cell::race::OnceBox;

use super::build::{Group, fill_bits};
use super::descent::descend;
use super::lanes::LaneTables;
use super::partition::MAX_PATTERN_CELLS;
use super::sections::Sections;
use super::spec::DatabaseSpec;
use super::table::{GroupTable, Placement};
use super::view::View;
use crate::puzzle::Problem;
use crate::runtime::{Block, Job, TableError};

pub struct Database {
    spec: DatabaseSpec,
    bits: Block,
    sections: Sections,
    /// The views, by whether a problem is transposed and by the cell of its goal's blank.
    views: [[OnceBox<Vec<View>>; MAX_PATTERN_CELLS]; 2],
}

impl DatabaseSpec {
    /// Makes the database. `bits` must be the result of [`DatabaseSpec::build`].
    pub fn with_bits(self, bits: Block) -> Database {
        assert_eq!(bits.len(), self.bytes());
        Database::new(self, bits)
    }

    /// As [`DatabaseSpec::build`], but copies each table that one of `others` has. The goals of a shape differ only
    /// around the blank, so they have most of their tables in common.
    pub fn build_beside(&self, others: &[Arc<Database>], job: Job<'_>) -> Result<Block, TableError> {
        let others = || others.iter().filter(|other| other.spec.key.shape() == self.key.shape());
        let fill = |group: &Group, table: &mut [u8], job: Job<'_>, on_level: &mut dyn FnMut(u64)| {
            let Some(twin) = others().find_map(|other| other.table_like(group)) else {
                return fill_bits(group, table, job, on_level);
            };
            table.copy_from_slice(twin);
            on_level(8 * twin.len() as u64);
            Ok(())
        };
        self.build_by(fill, 1, job)
    }
}

impl Database {
    /// The bits of a table with the same tiles as this group, and the goal's blank in the same region between them.
    fn table_like(&self, group: &Group) -> Option<&[u8]> {
        let goal =
            |group: &Group| (group.homes, group.numbering.0.sets.region(group.homes, group.goal_blank));
        self.spec.groups.iter().find(|own| goal(own) == goal(group)).map(|own| &self.bits[own.bytes.clone()])
    }

    fn new(spec: DatabaseSpec, bits: Block) -> Self {
        Self { sections: Sections::new(&spec.groups), spec, bits, views: Default::default() }
    }

    /// The tables of the first partition. Every view has the same number of tables.
    pub fn tables(&self) -> impl ExactSizeIterator<Item = GroupTable<'_>> {
        self.tables_in(0)
    }

    pub fn lane_tables(&self, view: &View) -> LaneTables<'_> {
        LaneTables::new(
            &self.sections,
            &self.bits,
            &self.spec.groups,
            self.spec.partitions[view.partition].1.iter().copied(),
        )
    }

    /// The lane tables of every group, by its `GroupTable::index`.
    pub(super) fn all_lane_tables(&self) -> LaneTables<'_> {
        LaneTables::new(&self.sections, &self.bits, &self.spec.groups, 0..self.spec.groups.len())
    }

    fn tables_in(&self, partition: usize) -> impl ExactSizeIterator<Item = GroupTable<'_>> {
        self.spec.partitions[partition].1.iter().map(|&index| {
            let group = &self.spec.groups[index];
            GroupTable {
                index,
                homes: group.homes,
                goal_blank: group.goal_blank,
                layouts: &group.numbering.0,
                column_bits: group.numbering.0.column_bits(),
                bits: &self.bits[group.bytes.clone()],
            }
        })
    }

    /// One or two views of `problem` that group its tiles differently. The database must serve its shape and goal.
    pub fn views(&self, problem: &Problem) -> &[View] {
        let (shape, goal_blank) = (problem.shape(), problem.goal_blank());
        let known = &self.views[usize::from(shape != self.spec.key.shape())][goal_blank];
        known.get_or_init(|| self.spec.views(shape, goal_blank).into())
    }

    /// Looks a problem up from scratch, and returns its placements by view and then by group.
    pub fn placements(&self, problem: &Problem, views: &[View]) -> Vec<Placement> {
        let transformed: Vec<Problem> = views.iter().map(|view| view.apply(problem)).collect();
        descend(
            &self.all_lane_tables(),
            transformed
                .iter()
                .flat_map(|transformed| self.tables_for(transformed).map(move |table| (table, transformed))),
        )
    }

    /// A lower bound on the distance, looked up from scratch.
    pub fn estimate(&self, problem: &Problem) -> u32 {
        let placements = self.placements(problem, self.views(problem));
        let sum = |view: &[Placement]| view.iter().map(|group| u32::from(group.moves())).sum();
        placements.chunks(self.tables().len()).map(sum).max().unwrap_or(0)
    }

    /// The tables for a problem to which a view has been applied.
    pub(super) fn tables_for(&self, transformed: &Problem) -> impl Iterator<Item = GroupTable<'_>> + use<'_> {
        self.tables_in(
            self.spec.partition_for(transformed.goal_blank()).expect("a view has transformed the problem"),
        )
    }
}

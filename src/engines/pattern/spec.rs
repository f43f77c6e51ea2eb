//! Describes a database: which tables it has, where they lie in its block of bytes, and how to build them.

use std::sync::Arc;

use super::build::{self, Group};
use super::layouts::Layouts;
use super::orders::{Orders, WORD_BYTES};
use super::partition::{Key, Strength};
use crate::runtime::{Block, Job, Stage, TableError};

/// Raise this when the meaning of a table's bits changes.
const FORMAT_VERSION: u32 = 2;

/// The limit on a database's size, which lets a `u32` index its bits.
pub(super) const MAX_BYTES: usize = 1 << 29;

/// Everything about a database except the contents of its tables.
pub struct DatabaseSpec {
    pub(super) key: Key,
    pub(super) groups: Vec<Group>,
    /// For each partition, the blank's goal cell and the indices of its groups in `groups`.
    pub(super) partitions: Vec<(usize, Vec<usize>)>,
}

impl DatabaseSpec {
    pub fn new(key: Key, strength: Strength) -> Self {
        let mut groups: Vec<Group> = Vec::new();
        for (homes, goal_blank) in distinct_groups(key, strength) {
            let tiles = homes.count_ones() as usize;
            let numbering = match groups.iter().find(|group| group.homes.count_ones() == homes.count_ones()) {
                Some(twin) => twin.numbering.clone(),
                None => Arc::new((Layouts::new(key.shape(), tiles), Orders::new(tiles, key.shape().cols()))),
            };
            let first = groups.last().map_or(0, |group| group.bytes.end);
            let bytes = first..first + numbering.0.column_bits() * numbering.1.row_bytes();
            groups.push(Group { homes, goal_blank, numbering, bytes });
        }
        let place = |homes: &u32| groups.iter().take_while(|group| group.homes != *homes).count();
        let partitions = key.partitions(strength).into_iter();
        let partitions =
            partitions.map(|one| (one.goal_blank, one.groups.iter().map(place).collect())).collect();
        let spec = Self { key, groups, partitions };
        assert!(spec.bytes() <= MAX_BYTES);
        spec
    }

    /// Estimates the rows and the bytes of a database without making its spec, which takes milliseconds.
    pub fn rough_size(key: Key, strength: Strength) -> (f64, f64) {
        let cells = key.shape().cells();
        let size = |(homes, _): (u32, usize)| {
            let tiles = homes.count_ones() as usize;
            let layouts: f64 = (0..tiles).map(|tile| (cells - tile) as f64 / (tile + 1) as f64).product();
            let regions = 1.0 + 7.0 * (tiles as f64 / cells as f64).powi(2);
            (layouts * regions, layouts * regions * (Orders::words_for(tiles) * WORD_BYTES) as f64)
        };
        distinct_groups(key, strength)
            .into_iter()
            .map(size)
            .fold((0.0, 0.0), |all, one| (all.0 + one.0, all.1 + one.1))
    }

    pub fn bytes(&self) -> usize {
        self.groups.last().map_or(0, |group| group.bytes.end)
    }

    /// The peak memory of a build: the tables, and a second copy of the largest.
    pub fn bytes_to_build(&self) -> usize {
        const BOOKKEEPING_PER_ROW: usize = 80;
        let scratch =
            |group: &Group| group.bytes.len() + BOOKKEEPING_PER_ROW * group.numbering.0.rows().len();
        self.bytes() + self.groups.iter().map(scratch).max().unwrap_or(0)
    }

    /// A description that changes whenever the tables' contents would, for validating a cached file.
    pub fn recipe(&self) -> String {
        let groups: Vec<u32> = self.groups.iter().map(|group| group.homes).collect();
        format!("pattern database {FORMAT_VERSION} {} {groups:x?}", self.key)
    }

    /// Builds the tables with one bit an entry.
    pub fn build(&self, job: Job<'_>) -> Result<Block, TableError> {
        self.build_by(build::fill_bits, 1, job)
    }

    /// Builds them with one byte an entry, so that each lies at eight times its offset in [`Group::bytes`].
    pub(super) fn build_bytes(&self, job: Job<'_>) -> Result<Block, TableError> {
        self.build_by(build::fill_bytes, 8, job)
    }

    pub(super) fn build_by(
        &self,
        fill: impl Fn(&Group, &mut [u8], Job<'_>, &mut dyn FnMut(u64)) -> Result<(), TableError>,
        entry_bits: usize,
        job: Job<'_>,
    ) -> Result<Block, TableError> {
        let mut tables = Block::zeroed(entry_bits * self.bytes())?;
        let (mut done, total) = (0, 8 * self.bytes() as u64);
        let mut advance = |found| {
            done += found;
            job.progress().set_stage(Some(Stage::Building {
                what: self.key.shape().to_string(),
                done,
                total,
            }));
        };
        let built = self.groups.iter().try_for_each(|group| {
            let table = &mut tables[entry_bits * group.bytes.start..entry_bits * group.bytes.end];
            fill(group, table, job, &mut advance)
        });
        job.progress().set_stage(None);
        built.map(|()| tables)
    }
}

/// The goal cells of each distinct group, with the blank's goal cell in the first partition that has it.
fn distinct_groups(key: Key, strength: Strength) -> Vec<(u32, usize)> {
    let mut groups: Vec<(u32, usize)> = Vec::new();
    for partition in key.partitions(strength) {
        for homes in partition.groups {
            if groups.iter().all(|&(other, _)| other != homes) {
                groups.push((homes, partition.goal_blank));
            }
        }
    }
    groups
}

//! Builds, lists and clears tables when the user asks for it.

use std::io;
use std::path::{Path, PathBuf};

use super::cache::Cache;
use super::other_rules::{has_general_table, multi_tile_goal};
use super::policy::{self, make_strongest};
use super::single_tile::{FullTable, Patterns, Pruning};
use super::store;
use crate::engines::exact::ExactTable;
use crate::engines::multi_tile::{self, Frames};
use crate::engines::pattern::Key;
use crate::puzzle::{Fault, Instance, Metric, Problem, Shape, Task};
use crate::runtime::{Job, TableError};

/// Why [`build`] made no table.
#[derive(Debug)]
pub enum BuildError {
    /// Under these rules the goal has too many boards for a table. The fault names the rule.
    NoTable(Fault),
    Failed(TableError),
}

/// Makes the strongest tables for a goal, in this process and, if they are large, on disk.
/// `goal` is the task whose start is the goal itself.
pub fn build(goal: &Task, job: Job<'_>) -> Result<(), BuildError> {
    let build_general = |instance: &Instance| {
        if !has_general_table(&instance.space) {
            return goal.check_usual("tables.build").map_err(BuildError::NoTable);
        }
        policy::get(&instance.space, 1, job).map(drop).map_err(BuildError::Failed)
    };
    match goal {
        Task::SingleTile(problem) => build_single_tile(problem, job).map_err(BuildError::Failed),
        Task::MultiTile(problem) if multi_tile::Table::covers(problem.shape()) => {
            multi_tile::Table::get(problem.shape(), problem.goal_blank());
            Ok(())
        }
        Task::MultiTile(problem) if multi_tile::covers(problem.shape()) => {
            make_strongest(&Frames::of(problem), job).map_err(BuildError::Failed)
        }
        // A single row or column is solved in one move, and needs no table.
        Task::MultiTile(problem) if problem.shape().is_line() => Ok(()),
        Task::MultiTile(problem) => build_general(&Instance::of_problem(problem, Metric::Multi)),
        Task::General(instance) => build_general(instance),
        Task::Large(_) | Task::Impossible => Ok(()),
    }
}

fn build_single_tile(problem: &Problem, job: Job<'_>) -> Result<(), TableError> {
    ExactTable::get(problem.shape(), problem.goal_blank());
    match FullTable::of(problem).map(|key| make_strongest(&key, job)) {
        // Where a full table does not fit, the pattern databases may, since they are far smaller.
        None | Some(Err(TableError::OutOfMemory)) => {
            let Some(key) = Patterns::of(problem) else { return Ok(()) };
            make_strongest(&key, job)?;
            policy::get(&Pruning::longest(problem.shape()), 1, job).map(drop)
        }
        Some(outcome) => outcome,
    }
}

/// A table in the cache folder.
pub struct TableInfo {
    pub shape: Shape,
    pub goal_blank: usize,
    pub path: PathBuf,
    pub bytes: u64,
}

/// The shape and the blank's cell of a goal that the table of this name serves; None if the name is not ours.
fn goal_of(name: &str) -> Option<(Shape, usize)> {
    let key = FullTable::parse(name).map(|full| full.0).or_else(|| Key::parse(name));
    key.map(|key| (key.shape(), key.goal_blank())).or_else(|| multi_tile_goal(name))
}

/// The tables in a cache folder.
pub fn info(folder: &Path) -> io::Result<Vec<TableInfo>> {
    let cache = Cache(folder);
    let describe = |(name, bytes): (String, u64)| {
        let (shape, goal_blank) = goal_of(&name)?;
        Some(TableInfo { shape, goal_blank, path: cache.table_path(&name), bytes })
    };
    Ok(cache.tables()?.into_iter().filter_map(describe).collect())
}

/// Removes our files from a cache folder and our tables from memory. Returns the bytes freed on disk.
pub fn clear(folder: &Path) -> io::Result<u64> {
    store::clear();
    Cache(folder).clear(|name| goal_of(name).is_some())
}

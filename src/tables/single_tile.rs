//! The tables for the usual puzzle: pattern databases, move pruners, and the full tables of 12 cells.
//!
//! The prices are build times measured on one core of an AMD Zen 3, at the policy's nominal 50 ns a node.

use std::sync::Arc;

use super::cache::{FileSpec, check_room_for, load_or_build, price_to_load_or_build};
use super::policy::{self, Earned, choose};
use super::spending::Spending;
use super::store::{self, Kind, Level};
use crate::engines::exact::ExactTable;
use crate::engines::optimal::{Engine, Pruner};
use crate::engines::pattern::{Database, DatabaseSpec, Key, MAX_PATTERN_CELLS, Strength};
use crate::puzzle::{Problem, Shape};
use crate::runtime::{Interrupt, Job, TableError};

/// With more threads than this, a build is limited by the speed of memory.
const BUILD_THREADS: usize = 8;
/// The first nodes of a search earn no database or pruner, so that easy boards never do, however many there are.
const EASY_NODES: u64 = 1000;

/// Calls `search` with the strongest engine that has been earned for the problem's goal, and records its nodes.
/// The job that `search` gets times out when a stronger engine may have been earned.
pub fn with_optimal_engine<T>(
    problem: &Problem,
    spending: &Spending,
    job: Job<'_>,
    search: impl FnOnce(Engine, Job<'_>) -> T,
) -> Result<T, TableError> {
    let (shape, mut database) = (problem.shape(), None);
    if let Some(key) = Patterns::of(problem) {
        let choice = choose(&key, spending, job)?;
        database = choice.table.clone();
        if choice.can_improve {
            let engine = Engine { pruner: short_pruner(shape, database.is_some(), job)?, database };
            return Ok(choice.run(&key, spending, job, |job| search(engine, job)));
        }
    }
    // A long pruner saves far less than a stronger database, so it is earned only once there is none to earn.
    let key = Pruning::longest(shape);
    let choice = choose(&key, spending, job)?;
    let pruner = choice.table.clone().map_or_else(|| short_pruner(shape, database.is_some(), job), Ok)?;
    Ok(choice.run(&key, spending, job, |job| search(Engine { database, pruner }, job)))
}

/// The large pattern database for the problem's goal, if it is held or costs at most `budget` nodes to make.
pub fn large_database(
    problem: &Problem,
    budget: u64,
    job: Job<'_>,
) -> Result<Option<Arc<Database>>, Interrupt> {
    let Some(key) = Patterns::of(problem) else { return Ok(None) };
    let price = key.price(Patterns::TOP_LEVEL, job) as u64;
    if price <= budget {
        policy::buy(&key, price, job)?;
    }
    let slot = store::slot(&key);
    Ok(slot.table.filter(|_| slot.level == Patterns::TOP_LEVEL))
}

/// A pruner that need not be earned. That of 6 moves takes almost no time. That of 8 takes 3 ms, which is little
/// beside a database, and is used with one unless the deadline is too near.
fn short_pruner(shape: Shape, has_database: bool, job: Job<'_>) -> Result<Arc<Pruner>, TableError> {
    if has_database {
        let key = Pruning::new(shape, 8);
        if let Some(pruner) = store::held(&key) {
            return Ok(pruner);
        }
        policy::buy(&key, u64::MAX, job)?;
        if let Some(pruner) = store::held(&key) {
            return Ok(pruner);
        }
    }
    policy::get(&Pruning::new(shape, 6), 1, job)
}

/// The pattern databases of a goal. Level 1 is the small ones, and level 2 the large ones, which are kept on disk.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Patterns(pub(super) Key);

impl Patterns {
    /// None for the shapes that have no pattern databases.
    pub fn of(problem: &Problem) -> Option<Self> {
        Key::new(problem.shape(), problem.goal_blank()).map(Self)
    }

    fn strength(level: Level) -> Strength {
        if level == Self::TOP_LEVEL { Strength::Large } else { Strength::Small }
    }
}

impl Kind for Patterns {
    type Table = Database;
}

impl Earned for Patterns {
    const TOP_LEVEL: Level = 2;
    const USEFUL_THREADS: usize = BUILD_THREADS;
    const TRUSTED_FACTOR: usize = 30;

    fn price(&self, level: Level, job: Job<'_>) -> f64 {
        const NODES_PER_ROW: f64 = 70.0;
        const NODES_PER_BYTE: f64 = 0.9;
        let strength = Self::strength(level);
        let (rows, bytes) = DatabaseSpec::rough_size(self.0, strength);
        let build_price = rows * NODES_PER_ROW + bytes * NODES_PER_BYTE;
        match strength {
            Strength::Small => build_price,
            Strength::Large => price_to_load_or_build(&self.0.to_string(), bytes, build_price, job),
        }
    }

    fn make(&self, level: Level, job: Job<'_>) -> Result<Arc<Database>, TableError> {
        check_room_for(0)?;
        let strength = Self::strength(level);
        let spec = DatabaseSpec::new(self.0, strength);
        let bits = match strength {
            Strength::Small => spec.build(job)?,
            Strength::Large => {
                let file = FileSpec {
                    name: self.0.to_string(),
                    recipe: spec.recipe(),
                    bytes: spec.bytes(),
                    bytes_to_build: spec.bytes_to_build(),
                };
                let held = || store::held_where(|_: &Self| true);
                load_or_build(&file, || spec.build_beside(&held(), job), job)?
            }
        };
        Ok(Arc::new(spec.with_bits(bits)))
    }

    fn saving(nodes: u64) -> u64 {
        nodes.saturating_sub(EASY_NODES)
    }

    /// A search without any database grows so fast that it gets one after a tenth of the time that making it
    /// takes. Its nodes take twice the nominal time, so that is a twentieth of the price.
    fn threshold(price: u64, held_level: Level) -> u64 {
        if held_level == 0 { price / 20 } else { price }
    }

    fn out_of_memory_warning(&self) -> Option<String> {
        let shape = self.0.shape();
        Some(format!("too little free memory for the best {shape} tables; searching more slowly without"))
    }
}

/// The pruner for move sequences of up to `length` moves, on any shape with this [`Pruner::span`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pruning {
    span: Shape,
    length: usize,
}

impl Pruning {
    fn new(shape: Shape, length: usize) -> Self {
        let (rows, cols) = Pruner::span(shape);
        Self { span: Shape::new(rows, cols).unwrap_or(shape), length }
    }

    /// The longest that pays on this shape. One of 14 or 16 moves saves a few percent of the nodes on 5x5, and loses
    /// that in cache misses.
    pub(super) fn longest(shape: Shape) -> Self {
        Self::new(shape, if (17..=MAX_PATTERN_CELLS).contains(&shape.cells()) { 12 } else { 10 })
    }
}

impl Kind for Pruning {
    type Table = Pruner;
}

impl Earned for Pruning {
    const USEFUL_THREADS: usize = 1;
    /// A pruner saves only a small part of a search, so it may take only a small part of the time.
    const SHARE_OF_TIME_LEFT: f64 = 0.1;

    /// Each further move triples the sequences to compare.
    fn price(&self, _: Level, _: Job<'_>) -> f64 {
        const NODES_PER_SEQUENCE: f64 = 11.0;
        NODES_PER_SEQUENCE * 3f64.powi(self.length as i32)
    }

    fn make(&self, _: Level, job: Job<'_>) -> Result<Arc<Pruner>, TableError> {
        Ok(Arc::new(Pruner::build(self.span, self.length, job)?))
    }

    fn saving(nodes: u64) -> u64 {
        nodes.saturating_sub(EASY_NODES)
    }
}

/// The table of every distance to a goal of 12 cells. It has 240 MB, and is kept on disk.
///
/// If memory is too short for it there is no warning, since the pattern databases still serve well.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FullTable(pub(super) Key);

impl FullTable {
    /// The end of its name in the cache folder, after the name of the goal's pattern databases.
    const NAME_SUFFIX: &str = "-full";

    /// None for the shapes of any other size.
    pub fn of(problem: &Problem) -> Option<Self> {
        ExactTable::is_large(problem.shape())
            .then(|| Key::new(problem.shape(), problem.goal_blank()))?
            .map(Self)
    }

    /// The tables that are held for any goal of this shape or its transpose.
    pub fn held_for(shape: Shape) -> Vec<Arc<ExactTable>> {
        store::held_where(|key: &Self| [shape, shape.transposed()].contains(&key.0.shape()))
    }

    fn name(self) -> String {
        format!("{}{}", self.0, Self::NAME_SUFFIX)
    }

    /// The inverse of [`FullTable::name`].
    pub(super) fn parse(name: &str) -> Option<Self> {
        let key = Key::parse(name.strip_suffix(Self::NAME_SUFFIX)?)?;
        ExactTable::is_large(key.shape()).then_some(Self(key))
    }
}

impl Kind for FullTable {
    type Table = ExactTable;
}

impl Earned for FullTable {
    const USEFUL_THREADS: usize = BUILD_THREADS;

    fn price(&self, _: Level, job: Job<'_>) -> f64 {
        const NODES_PER_BYTE: f64 = 0.14;
        let bytes = ExactTable::bytes(self.0.shape()) as f64;
        price_to_load_or_build(&self.name(), bytes, bytes * NODES_PER_BYTE, job)
    }

    fn make(&self, _: Level, job: Job<'_>) -> Result<Arc<ExactTable>, TableError> {
        let (shape, goal_blank) = (self.0.shape(), self.0.goal_blank());
        let file = FileSpec {
            name: self.name(),
            recipe: ExactTable::recipe(shape, goal_blank),
            bytes: ExactTable::bytes(shape),
            bytes_to_build: ExactTable::bytes_to_build(shape),
        };
        let entries = load_or_build(&file, || ExactTable::build_entries(shape, goal_blank, job), job)?;
        Ok(Arc::new(ExactTable::new(shape, goal_blank, entries)))
    }

    /// A full table saves the whole search, with its set-up. Searches this small run at half the nominal speed.
    /// The saving is capped, because a longer search still lacked the pattern databases that later ones will have.
    fn saving(nodes: u64) -> u64 {
        const SET_UP: u64 = 200;
        const MOST: u64 = 2000;
        (SET_UP + 2 * nodes).min(MOST)
    }
}

//! The progress and the warnings of one call. Any thread reports them, and the calling thread shows them.

use std::mem::replace;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::lock;

/// A piece of long work other than the rows of a batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Building { what: String, done: u64, total: u64 },
    Searching(SearchState),
    Counting { doing: &'static str, unit: &'static str, done: u64, total: Option<u64> },
}

/// What an optimal search knows so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchState {
    pub lower_bound: u32,
    /// The length of the shortest solution that has been found.
    pub best_known: Option<u32>,
    /// How long the present pass is expected to take.
    pub pass_time: Option<Duration>,
}

impl SearchState {
    pub fn at_least(lower_bound: u32) -> Self {
        Self { lower_bound, best_known: None, pass_time: None }
    }
}

#[derive(Debug, Default)]
pub struct Progress {
    is_batch: bool,
    rows: AtomicUsize,
    rows_done: AtomicUsize,
    nodes: AtomicU64,
    stage: Mutex<Option<Stage>>,
    /// Each warning of the call, and whether it has been handed on.
    warnings: Mutex<Vec<(String, bool)>>,
}

impl Progress {
    pub fn of_batch(rows: usize) -> Self {
        Self { is_batch: true, rows: rows.into(), ..Self::default() }
    }

    /// The rows done and the rows in all, or None outside a batch.
    pub fn rows(&self) -> Option<(usize, usize)> {
        let rows = self.rows.load(Relaxed);
        self.is_batch.then(|| (self.rows_done.load(Relaxed).min(rows), rows))
    }

    /// Updates both counts, for a batch whose size becomes known only as it is read.
    pub fn set_rows(&self, done: usize, rows: usize) {
        self.rows_done.store(done, Relaxed);
        self.rows.store(rows, Relaxed);
    }

    pub fn finish_rows(&self, count: usize) {
        self.rows_done.fetch_add(count, Relaxed);
    }

    /// The nodes that optimal searches have expanded.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn count_nodes(&self, count: u64) {
        self.nodes.fetch_add(count, Relaxed);
    }

    pub fn stage(&self) -> Option<Stage> {
        lock(&self.stage).clone()
    }

    pub fn set_stage(&self, stage: Option<Stage>) {
        *lock(&self.stage) = stage;
    }

    /// Adds a warning, unless the call has already given it.
    pub fn warn(&self, message: &str) {
        let mut warnings = lock(&self.warnings);
        if warnings.iter().all(|(given, _)| given != message) {
            warnings.push((message.to_owned(), false));
        }
    }

    /// The warnings that have not been taken yet.
    pub fn take_warnings(&self) -> Vec<String> {
        let mut warnings = lock(&self.warnings);
        let new = warnings
            .iter_mut()
            .filter_map(|(message, taken)| (!replace(taken, true)).then(|| message.clone()));
        new.collect()
    }
}

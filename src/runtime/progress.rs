//! What workers report and the caller's thread shows.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::lock;

/// A piece of long work other than the rows of a batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Building { what: String, done: u64, total: u64 },
    Searching { lower_bound: u32 },
}

#[derive(Debug, Default)]
pub struct Progress {
    rows: Option<usize>,
    rows_done: AtomicUsize,
    stage: Mutex<Option<Stage>>,
    warnings: Mutex<Vec<String>>,
}

impl Progress {
    pub fn of_batch(rows: usize) -> Self {
        Self { rows: Some(rows), ..Self::default() }
    }

    /// The rows done and the rows in all, or None outside a batch.
    pub fn rows(&self) -> Option<(usize, usize)> {
        self.rows.map(|rows| (self.rows_done.load(Relaxed).min(rows), rows))
    }

    pub fn finish_rows(&self, count: usize) {
        self.rows_done.fetch_add(count, Relaxed);
    }

    pub fn stage(&self) -> Option<Stage> {
        lock(&self.stage).clone()
    }

    pub fn set_stage(&self, stage: Option<Stage>) {
        *lock(&self.stage) = stage;
    }

    pub fn warn(&self, message: String) {
        lock(&self.warnings).push(message);
    }

    pub fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.warnings))
    }
}

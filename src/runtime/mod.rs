//! Threads, cancellation and progress. Nothing here knows about puzzles.

mod job;
mod progress;
mod workers;

pub use job::{Crew, Halt, Job, Observer};
pub use progress::{Progress, Stage};
pub use workers::threads_from_environment;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex whose data stays usable even if a holder panicked.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

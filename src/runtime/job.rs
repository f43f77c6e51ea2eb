//! Tells long work when to stop: on Ctrl-C, at a deadline, or after a number of nodes.
//!
//! Only the calling thread can see Ctrl-C. It takes its share of the work like the other threads, and every 40 ms
//! its [`Job::check`] also runs the [`Observer`]. If that cancels the call, the others stop at their next check.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use super::cores::Cores;
use super::{Progress, cache_folder_from_environment, lock};

const OBSERVE_EVERY: Duration = Duration::from_millis(40);

/// Why work ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    Cancelled,
    /// The job reached its deadline, or the node limit of [`Job::counting_nodes`].
    TimedOut,
}

/// Handles signals and shows progress while a call runs. It is run on the calling thread only, and cancels the
/// call by returning `Break`.
pub trait Observer: Sync {
    fn observe(&self) -> ControlFlow<()>;
}

/// What all the threads of one call share: the limit on their number, the progress, and whether to stop.
pub struct Crew<'a> {
    pub(super) cores: Cores,
    progress: &'a Progress,
    cache_folder: OnceLock<PathBuf>,
    observer: Option<(&'a dyn Observer, ThreadId)>,
    last_observed: Mutex<Option<Instant>>,
    cancelled: AtomicBool,
}

impl<'a> Crew<'a> {
    /// A crew in which at most `threads` work at once, and no more than this process has cores.
    pub fn new(
        threads: Option<NonZeroUsize>,
        progress: &'a Progress,
        observer: Option<&'a dyn Observer>,
    ) -> Self {
        Self {
            cores: Cores::new(threads),
            progress,
            cache_folder: OnceLock::new(),
            observer: observer.map(|observer| (observer, thread::current().id())),
            last_observed: Mutex::new(None),
            cancelled: AtomicBool::new(false),
        }
    }

    /// Sets the folder for tables on disk. Without this, the environment is read when a table first needs it.
    pub fn with_cache_folder(self, folder: PathBuf) -> Self {
        Self { cache_folder: folder.into(), ..self }
    }

    /// The job for the whole call, without a deadline or a limit.
    pub fn job(&'a self) -> Job<'a> {
        Job { crew: self, deadline: None, meter: None }
    }

    fn observe_if_due(&self, now: Instant) {
        let Some((observer, caller)) = self.observer else { return };
        if caller != thread::current().id() {
            return;
        }
        let mut last_observed = lock(&self.last_observed);
        if now - *last_observed.get_or_insert(now) >= OBSERVE_EVERY {
            if observer.observe().is_break() {
                self.cancelled.store(true, Relaxed);
            }
            *last_observed = Some(now);
        }
    }
}

/// The nodes that one search has counted on all its threads, and the count at which it must stop.
struct Meter {
    nodes: AtomicU64,
    limit: u64,
}

/// A piece of work in a call, perhaps with a deadline or a limit on its nodes.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub(super) crew: &'a Crew<'a>,
    deadline: Option<Instant>,
    meter: Option<&'a Meter>,
}

impl<'a> Job<'a> {
    /// Runs `work` without an observer, on exactly that many threads.
    pub fn unobserved<T>(threads: usize, work: impl FnOnce(Job<'_>) -> T) -> T {
        let progress = Progress::default();
        work(Crew { cores: Cores::exactly(threads), ..Crew::new(None, &progress, None) }.job())
    }

    /// The same job, ending `timeout` from now at the latest.
    pub fn within(self, timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { deadline: [self.deadline, deadline].into_iter().flatten().min(), ..self }
    }

    pub fn time_left(self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn progress(self) -> &'a Progress {
        self.crew.progress
    }

    pub fn cache_folder(self) -> &'a Path {
        self.crew.cache_folder.get_or_init(cache_folder_from_environment)
    }

    /// Runs `search`, and returns its result with the nodes that it reported. Once those reach `limit`, its
    /// job times out. An enclosing count includes these nodes, but only the innermost limit applies.
    pub fn counting_nodes<T>(self, limit: Option<u64>, search: impl FnOnce(Job<'_>) -> T) -> (T, u64) {
        let meter = Meter { nodes: AtomicU64::new(0), limit: limit.unwrap_or(u64::MAX) };
        let result = search(Job { meter: Some(&meter), ..self });
        let nodes = meter.nodes.into_inner();
        if let Some(enclosing) = self.meter {
            enclosing.nodes.fetch_add(nodes, Relaxed);
        }
        (result, nodes)
    }

    /// The nodes that the innermost [`Job::counting_nodes`] still allows; None outside one.
    pub fn nodes_left(self) -> Option<u64> {
        self.meter.map(|meter| meter.limit.saturating_sub(meter.nodes.load(Relaxed)))
    }

    /// Reports nodes that a search has expanded.
    pub fn count_nodes(self, count: u64) {
        self.crew.progress.count_nodes(count);
        if let Some(meter) = self.meter {
            meter.nodes.fetch_add(count, Relaxed);
        }
    }

    /// Fails if the work must stop. Long work calls this at least every few milliseconds. It costs about 50 ns.
    pub fn check(self) -> Result<(), Interrupt> {
        if !self.crew.cancelled.load(Relaxed) {
            let now = Instant::now();
            self.crew.observe_if_due(now);
            let is_at_limit = self.meter.is_some_and(|meter| meter.nodes.load(Relaxed) >= meter.limit);
            if is_at_limit || self.deadline.is_some_and(|deadline| now >= deadline) {
                return Err(Interrupt::TimedOut);
            }
        }
        if self.crew.cancelled.load(Relaxed) { Err(Interrupt::Cancelled) } else { Ok(()) }
    }
}

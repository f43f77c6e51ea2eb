//! Global state that survives a fork.
//!
//! A child inherits locks that other threads held, but not those threads. So it never waits for its
//! parent's lock: it starts a lock of its own, over whatever it could take from the parent's state.

use std::sync::{Mutex, MutexGuard};

use once_cell::race::OnceBox;

use super::lock;

pub trait Inherit: Default {
    /// What still holds in a child, where none of the other threads exist.
    fn inherit(&self) -> Self;
}

pub struct PerProcess<T>(OnceBox<Generation<T>>);

struct Generation<T> {
    process: u32,
    state: Mutex<T>,
    child: OnceBox<Generation<T>>,
}

impl<T> Generation<T> {
    fn of_this_process(state: T) -> Box<Self> {
        Box::new(Self { process: std::process::id(), state: Mutex::new(state), child: OnceBox::new() })
    }
}

impl<T: Inherit> PerProcess<T> {
    #[expect(clippy::new_without_default, reason = "only for statics, where `default` cannot be called")]
    pub const fn new() -> Self {
        Self(OnceBox::new())
    }

    /// Hold the guard for a moment only, never through a build or a wait.
    pub fn lock(&self) -> MutexGuard<'_, T> {
        let mut generation = self.0.get_or_init(|| Generation::of_this_process(T::default()));
        while generation.process != std::process::id() || generation.child.get().is_some() {
            let inherited = || generation.state.try_lock().map(|state| state.inherit()).unwrap_or_default();
            generation = generation.child.get_or_init(|| Generation::of_this_process(inherited()));
        }
        lock(&generation.state)
    }
}

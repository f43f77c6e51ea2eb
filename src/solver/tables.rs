//! Gets pattern databases from the cache folder or by building them, and manages that folder.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::shelf;
use crate::exact::ExactTable;
use crate::pattern::{Database, Key, Plan, Strength};
use crate::puzzle::Shape;
use crate::runtime::{Cache, Job, Setback, has_room_for};

/// A table in the cache folder.
pub struct Stored {
    pub key: Key,
    pub path: PathBuf,
    pub bytes: u64,
}

/// Makes the strongest tables for this goal ready in this process and, if they are large, on disk.
pub fn build(shape: Shape, goal_blank: usize, job: Job<'_>) -> Result<(), Setback> {
    ExactTable::get(shape, goal_blank);
    let Some(key) = Key::new(shape, goal_blank) else { return Ok(()) };
    let mut obtained_now = false;
    shelf::improve(key, Strength::Large, job, || {
        obtained_now = true;
        obtain(key, Strength::Large, job)
    })?;
    // The file may have gone or changed since this process read it.
    if !obtained_now {
        obtain(key, Strength::Large, job)?;
    }
    Ok(())
}

pub fn stored() -> io::Result<Vec<Stored>> {
    let cache = Cache::of_user();
    let known = |(name, bytes): (String, u64)| {
        Some(Stored { key: Key::parse(&name)?, path: cache.table_path(&name), bytes })
    };
    Ok(cache.tables()?.into_iter().filter_map(known).collect())
}

/// Removes our files from the cache folder and our tables from memory. Returns the bytes freed on disk.
pub fn clear() -> io::Result<u64> {
    shelf::forget_all();
    Cache::of_user().clear(|name| Key::parse(name).is_some())
}

/// About how long [`obtain`] takes. The rates were measured on one core of an AMD Zen 3.
pub(super) fn cost(key: Key, strength: Strength, threads: usize) -> Duration {
    const SECONDS_A_ROW: f64 = 3.5e-6;
    const SECONDS_A_BYTE: f64 = 45e-9;
    const SECONDS_A_BYTE_LOADED: f64 = 0.5e-9;
    /// Beyond this, memory sets the pace.
    const USEFUL_THREADS: usize = 8;
    let (rows, bytes) = Plan::rough_size(key, strength);
    let on_disk = strength == Strength::Large && Cache::of_user().table_path(&key.to_string()).is_file();
    let seconds =
        if on_disk { bytes * SECONDS_A_BYTE_LOADED } else { rows * SECONDS_A_ROW + bytes * SECONDS_A_BYTE };
    Duration::from_secs_f64(seconds / threads.min(USEFUL_THREADS) as f64)
}

pub(super) fn obtain(key: Key, strength: Strength, job: Job<'_>) -> Result<Database, Setback> {
    // For the interpreter, the search and the threads' stacks.
    const HEADROOM: usize = 64 << 20;
    let room_for = |bytes: usize| has_room_for(bytes + HEADROOM).then_some(()).ok_or(Setback::OutOfMemory);
    room_for(0)?;
    let plan = Plan::new(key, strength);
    if strength == Strength::Small {
        return plan.build(job).map(|bits| plan.with_bits(bits));
    }
    room_for(plan.bytes())?;
    let (cache, name, recipe) = (Cache::of_user(), key.to_string(), plan.recipe());
    let load = || cache.load(&name, &recipe, plan.bytes(), job);
    if let Some(bits) = load()? {
        return Ok(plan.with_bits(bits));
    }
    let _lock = cache.lock(&name, job)?;
    if let Some(bits) = load()? {
        return Ok(plan.with_bits(bits));
    }
    room_for(plan.bytes_to_build())?;
    let bits = plan.build(job)?;
    if let Err(error) = cache.store(&name, &recipe, &bits, job)? {
        static WARNED: AtomicBool = AtomicBool::new(false);
        if !WARNED.swap(true, Relaxed) {
            job.progress().warn(&format!(
                "cannot keep tables in {}: {error}. They stay in memory for this process only; \
                 set JIUGONG_CACHE to a folder that can take them",
                cache.folder().display()
            ));
        }
    }
    Ok(plan.with_bits(bits))
}

//! Counts allocations and bytes, but never while a clock is running.

#![allow(unsafe_code, reason = "an allocator can't be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64};
use std::time::Instant;

static COUNTING: AtomicBool = AtomicBool::new(false);
static ALLOCATIONS: AtomicU64 = AtomicU64::new(0);
static NET_BYTES: AtomicI64 = AtomicI64::new(0);
static PEAK_BYTES: AtomicI64 = AtomicI64::new(0);

/// The system's allocator. Outside [`count`] it adds only the test of a flag.
pub struct CountingAllocator;

#[inline]
fn note(allocations: u64, bytes: i64) {
    #[cold]
    fn record(allocations: u64, bytes: i64) {
        ALLOCATIONS.fetch_add(allocations, Relaxed);
        PEAK_BYTES.fetch_max(NET_BYTES.fetch_add(bytes, Relaxed) + bytes, Relaxed);
    }
    if COUNTING.load(Relaxed) {
        record(allocations, bytes);
    }
}

// SAFETY: every call goes to `System` unchanged, and `note` neither allocates nor unwinds.
unsafe impl GlobalAlloc for CountingAllocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(1, layout.size() as i64);
        // SAFETY: the caller's promises are the ones that `System` asks for.
        unsafe { System.alloc(layout) }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        note(1, layout.size() as i64);
        // SAFETY: as in `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        note(1, new_size as i64 - layout.size() as i64);
        // SAFETY: `block` came from `System` with this layout, as all of ours do.
        unsafe { System.realloc(block, layout, new_size) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        note(0, -(layout.size() as i64));
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

/// What some work did to the heap. Bytes are as asked for, without the allocator's own overhead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// Blocks allocated or resized.
    pub allocations: u64,
    /// Bytes allocated, less bytes freed.
    pub net_bytes: i64,
    /// The highest that `net_bytes` was.
    pub peak_bytes: i64,
}

/// Counts what all threads do during `work`, if [`CountingAllocator`] is the global allocator.
pub fn count(work: impl FnOnce()) -> Counts {
    ALLOCATIONS.store(0, Relaxed);
    NET_BYTES.store(0, Relaxed);
    PEAK_BYTES.store(0, Relaxed);
    COUNTING.store(true, Relaxed);
    work();
    COUNTING.store(false, Relaxed);
    Counts {
        allocations: ALLOCATIONS.load(Relaxed),
        net_bytes: NET_BYTES.load(Relaxed),
        peak_bytes: PEAK_BYTES.load(Relaxed),
    }
}

/// The mean allocations of up to `most` steps. None starts after `limit_seconds`.
pub(crate) fn allocations_per_step(most: usize, limit_seconds: f64, mut step: impl FnMut()) -> f64 {
    let (started, mut steps) = (Instant::now(), 0);
    let counts = count(|| {
        while steps == 0 || (steps < most && started.elapsed().as_secs_f64() < limit_seconds) {
            step();
            steps += 1;
        }
    });
    counts.allocations as f64 / steps as f64
}

/// The heap bytes that a value holds, found by dropping it.
pub fn held_by<T>(value: T) -> f64 {
    // Without `black_box`, the compiler may leave out a short-lived allocation and its free.
    let value = std::hint::black_box(value);
    -count(|| drop(value)).net_bytes as f64
}

/// The most memory that this process has had resident. Only Linux reports it.
pub(crate) fn process_peak() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<f64>().ok()? * 1024.0)
}

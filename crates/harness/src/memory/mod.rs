//! The allocator of a check program: it caps memory, counts, and keeps track of the nodes.

#![allow(unsafe_code)]

pub mod ledger;
pub mod nodes;
mod shape;
pub(crate) mod stack;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use shape::Shape;

/// The most memory that a learner's program may hold at once.
pub const LIMIT_BYTES: usize = 512 << 20;

/// With this argument a check program frees nodes at once, so that valgrind can see misuse too.
pub const REAL_FREES: &str = "--real-frees";

/// What a piece of code asked of the allocator. Text isn't counted, so that printing is free.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    /// Blocks allocated or regrown.
    pub allocations: usize,
    /// Blocks freed.
    pub frees: usize,
    /// The size of the largest block, in bytes.
    pub largest: usize,
    /// How many of the blocks were nodes of the [`Shape`] in use.
    pub nodes: usize,
}

static HELD_BYTES: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static USAGE: Cell<Option<Usage>> = const { Cell::new(None) };
}

/// Runs `code` and counts what it allocates and frees on this thread.
pub fn measure<R>(code: impl FnOnce() -> R) -> (R, Usage) {
    let outer = USAGE.replace(Some(Usage::default()));
    let result = code();
    (result, USAGE.replace(outer).unwrap_or_default())
}

/// Runs a check's own code, called from inside [`measure`], without counting it.
pub fn uncounted<R>(code: impl FnOnce() -> R) -> R {
    measure(code).0
}

/// Whether a block is anything but text.
pub(crate) fn is_counted(layout: Layout) -> bool {
    layout.align() > 1
}

fn count(layout: Layout, change: impl FnOnce(&mut Usage)) {
    if let Some(mut usage) = USAGE.get().filter(|_| is_counted(layout)) {
        change(&mut usage);
        USAGE.set(Some(usage));
    }
}

/// The system's allocator, with a cap and counters.
pub struct Allocator;

// SAFETY: every block comes from `System` with the caller's layout, and goes back to it at most
// once with the same layout. Failure is a null pointer, and nothing here unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if HELD_BYTES.load(Relaxed).saturating_add(layout.size()) > LIMIT_BYTES {
            return std::ptr::null_mut();
        }
        HELD_BYTES.fetch_add(footprint(layout), Relaxed);
        let is_node = nodes::has_layout(layout);
        count(layout, |usage| {
            usage.allocations += 1;
            usage.largest = usage.largest.max(layout.size());
            usage.nodes += usize::from(is_node);
        });
        // SAFETY: the caller promises a layout of non-zero size.
        let block = unsafe { System.alloc(layout) };
        if is_node && !block.is_null() {
            uncounted(|| nodes::allocated(block));
        }
        if is_counted(layout) && !block.is_null() {
            ledger::allocated(block, layout.size());
        }
        block
    }

    /// As the trait's own, which each check would have to compile, and without optimisation.
    unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises a valid size, and that `alloc` gave the old block.
        unsafe {
            let new = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !new.is_null() {
                new.copy_from_nonoverlapping(old, size.min(layout.size()));
                self.dealloc(old, layout);
            }
            new
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(layout, |usage| usage.frees += 1);
        ledger::freed(block);
        if !nodes::has_layout(layout) || uncounted(|| nodes::may_free(block)) {
            HELD_BYTES.fetch_sub(footprint(layout), Relaxed);
            // SAFETY: the caller promises that `alloc` gave this block, with this layout.
            unsafe { System.dealloc(block, layout) }
        }
    }
}

/// A block costs more than its size: a flood of one-byte boxes must reach the cap too.
fn footprint(layout: Layout) -> usize {
    layout.size() + layout.align().max(32)
}

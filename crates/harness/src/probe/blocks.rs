//! Which blocks of memory are in use, so that the probes never follow a pointer to anything else.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Mutex;

use super::{Note, lock};
use crate::memory;

/// What is at an address.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Memory {
    InUse,
    Freed,
    /// The stack, a constant, or nothing at all.
    NotHeap,
}

/// The end and the state of each block, by its start.
static BLOCKS: Mutex<BTreeMap<usize, (usize, Memory)>> = Mutex::new(BTreeMap::new());

thread_local! {
    static IS_UNSEEN: Cell<bool> = const { Cell::new(false) };
}

/// Runs the probes' own code, whose memory the check must not count. What it allocates may be
/// freed only in here.
pub(super) fn unseen<R>(code: impl FnOnce() -> R) -> R {
    let before = IS_UNSEEN.replace(true);
    let result = code();
    IS_UNSEEN.set(before);
    result
}

pub(super) fn memory_at(address: usize, size: usize) -> Memory {
    match lock(&BLOCKS).range(..=address).next_back() {
        Some((_, &(end, state))) if address.saturating_add(size.max(1)) <= end => state,
        _ => Memory::NotHeap,
    }
}

pub(super) fn allocated(start: usize, size: usize) {
    unseen(|| {
        let mut blocks = lock(&BLOCKS);
        while let Some((&reused, _)) = blocks.range(start..start + size).next() {
            blocks.remove(&reused);
        }
        blocks.insert(start, (start + size, Memory::InUse));
    });
}

fn freed(start: usize) {
    if let Some((_, state)) = lock(&BLOCKS).get_mut(&start) {
        *state = Memory::Freed;
    }
}

/// The allocator of a program with probes in it: the check's own, with a note of every block.
pub struct Allocator;

// SAFETY: a block goes back to the allocator that it came from, as `unseen` requires of its callers.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if IS_UNSEEN.get() {
            // SAFETY: the caller's promises are passed on.
            return unsafe { System.alloc(layout) };
        }
        // SAFETY: the caller's promises are passed on.
        let block = unsafe { memory::Allocator.alloc(layout) };
        if !block.is_null() {
            allocated(block.addr(), layout.size());
            if memory::is_counted(layout) {
                super::check::note(Note::Allocated, "");
            }
        }
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if IS_UNSEEN.get() {
            // SAFETY: the caller's promises are passed on.
            return unsafe { System.dealloc(block, layout) };
        }
        freed(block.addr());
        // SAFETY: the caller's promises are passed on.
        unsafe { memory::Allocator.dealloc(block, layout) }
    }
}

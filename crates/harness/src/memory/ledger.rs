//! Counts how much of a storage's memory each call changes, whatever the storage is made of.
//!
//! Rust has no hook for a move. So the ledger keeps a copy of each block that the storage has
//! allocated, and compares the two after every call.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::mem::ManuallyDrop;

const WORD: usize = 8;

/// What one call did to the storage's memory.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entry {
    /// Blocks allocated or regrown.
    pub allocations: usize,
    /// The words of the new blocks, and those that changed in the old ones.
    pub written: usize,
    /// The words of all the blocks that are left.
    pub held: usize,
}

struct Block {
    copy: Vec<u8>,
    is_new: bool,
}

#[derive(Default)]
struct Ledger {
    blocks: BTreeMap<*mut u8, Block>,
    entry: Entry,
}

thread_local! {
    static IS_OPEN: Cell<bool> = const { Cell::new(false) };
    // An allocator can't use a thread-local that has a destructor.
    static LEDGER: ManuallyDrop<RefCell<Option<Ledger>>> =
        const { ManuallyDrop::new(RefCell::new(None)) };
}

/// Does nothing while the ledger is in use, so its own allocations are never in it.
fn with<R>(action: impl FnOnce(&mut Ledger) -> R) -> Option<R> {
    LEDGER.with(|ledger| ledger.try_borrow_mut().ok()?.as_mut().map(action))
}

/// Runs one call. The blocks that it allocates belong to the storage until they are freed.
pub fn record<R>(call: impl FnOnce() -> R) -> (R, Entry) {
    LEDGER.with(|ledger| _ = ledger.borrow_mut().get_or_insert_default());
    IS_OPEN.set(true);
    let result = call();
    IS_OPEN.set(false);
    (result, with(Ledger::compare).unwrap_or_default())
}

impl Ledger {
    fn compare(&mut self) -> Entry {
        let mut entry = std::mem::take(&mut self.entry);
        for (&start, Block { copy, is_new }) in &mut self.blocks {
            // SAFETY: the block is live, was zeroed when it was made, and no call is running. The
            // learner's crate is compiled apart from this one, so its padding is just bytes here.
            let bytes = unsafe { std::slice::from_raw_parts(start, copy.len()) };
            let changed = catch_up(copy, bytes);
            entry.written += if std::mem::take(is_new) { 0 } else { changed };
            entry.held += copy.len().div_ceil(WORD);
        }
        entry
    }
}

/// Makes `copy` equal to `bytes`, and returns how many words that changed.
fn catch_up(copy: &mut [u8], bytes: &[u8]) -> usize {
    if copy == bytes {
        return 0;
    }
    // Most of a large block stays the same, and comparing long runs is quick.
    let run = if copy.len() > 512 { 512 } else { WORD };
    if copy.len() > WORD {
        let runs = copy.chunks_mut(run).zip(bytes.chunks(run));
        return runs.map(|(to, from)| catch_up(to, from)).sum();
    }
    copy.copy_from_slice(bytes);
    1
}

pub(super) fn allocated(start: *mut u8, size: usize) {
    if IS_OPEN.get() {
        with(|ledger| {
            // SAFETY: the block has just been allocated with this size.
            unsafe { start.write_bytes(0, size) };
            ledger.entry.allocations += 1;
            ledger.entry.written += size.div_ceil(WORD);
            ledger.blocks.insert(start, Block { copy: vec![0; size], is_new: true });
        });
    }
}

pub(super) fn freed(start: *mut u8) {
    with(|ledger| _ = ledger.blocks.remove(&start));
}

//! The order of the finale's cues, which the director keeps changing. No two cues are equal.
//!
//! The workload adds 1,000 cues. Then, 4,500 times, it removes a cue from anywhere and inserts a
//! new one after any other. A cue is one word. For all 10,000 calls together, the budget is:
//!
//! | comparisons and hashes | allocations | words written | words held at once |
//! | --- | --- | --- | --- |
//! | 600,000 | 20,000 | 600,000 | 20,000 |

use std::hash::Hash;

pub struct Order<T> {
    // Replace this with the storage that you choose.
    storage: std::marker::PhantomData<T>,
}

impl<T: Clone + Hash + Ord> Order<T> {
    /// No cues.
    pub fn empty() -> Self {
        todo!()
    }

    /// Puts the new `cue` right after `earlier`, which is in the order. With `None`, it goes first.
    pub fn insert_after(&mut self, earlier: Option<&T>, cue: T) {
        todo!()
    }

    /// Takes `cue` out, if it is there. The others keep their order.
    pub fn remove(&mut self, cue: &T) {
        todo!()
    }

    /// Shows each cue to `visit`, from the first to the last.
    pub fn for_each(&self, mut visit: impl FnMut(&T)) {
        todo!()
    }
}

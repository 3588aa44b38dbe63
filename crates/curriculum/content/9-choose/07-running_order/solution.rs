//! The order of the finale's cues, which the director keeps changing. No two cues are equal.
//!
//! The workload adds 1,000 cues. Then, 4,500 times, it removes a cue from anywhere and inserts a
//! new one after any other. A cue is one word. For all 10,000 calls together, the budget is:
//!
//! | comparisons and hashes | allocations | words written | words held at once |
//! | --- | --- | --- | --- |
//! | 600,000 | 20,000 | 600,000 | 20,000 |

use std::hash::Hash;

// BEGIN SOLUTION
// STARTER: pub struct Order<T> {
// STARTER:     // Replace this with the storage that you choose.
// STARTER:     storage: std::marker::PhantomData<T>,
// STARTER: }
const SENTINEL: usize = 0;

struct Node<T> {
    cue: Option<T>,
    prev: usize,
    next: usize,
}

/// A doubly linked ring keeps the order, and a map finds a cue's node.
pub struct Order<T> {
    nodes: Vec<Node<T>>,
    free: Vec<usize>,
    slots: std::collections::HashMap<T, usize>,
}
// END SOLUTION

impl<T: Clone + Hash + Ord> Order<T> {
    /// No cues.
    pub fn empty() -> Self {
        // BEGIN SOLUTION
        let sentinel = Node { cue: None, prev: SENTINEL, next: SENTINEL };
        Order { nodes: vec![sentinel], free: Vec::new(), slots: Default::default() }
        // END SOLUTION
    }

    /// Puts the new `cue` right after `earlier`, which is in the order. With `None`, it goes first.
    pub fn insert_after(&mut self, earlier: Option<&T>, cue: T) {
        // BEGIN SOLUTION
        let prev = earlier.map_or(SENTINEL, |earlier| self.slots[earlier]);
        let next = self.nodes[prev].next;
        let node = Node { cue: Some(cue.clone()), prev, next };
        let slot = self.free.pop().unwrap_or(self.nodes.len());
        match self.nodes.get_mut(slot) {
            Some(old) => *old = node,
            None => self.nodes.push(node),
        }
        self.nodes[prev].next = slot;
        self.nodes[next].prev = slot;
        self.slots.insert(cue, slot);
        // END SOLUTION
    }

    /// Takes `cue` out, if it is there. The others keep their order.
    pub fn remove(&mut self, cue: &T) {
        // BEGIN SOLUTION
        let Some(slot) = self.slots.remove(cue) else { return };
        let Node { prev, next, .. } = self.nodes[slot];
        self.nodes[prev].next = next;
        self.nodes[next].prev = prev;
        self.nodes[slot].cue = None;
        self.free.push(slot);
        // END SOLUTION
    }

    /// Shows each cue to `visit`, from the first to the last.
    pub fn for_each(&self, mut visit: impl FnMut(&T)) {
        // BEGIN SOLUTION
        let mut node = &self.nodes[self.nodes[SENTINEL].next];
        while let Some(cue) = &node.cue {
            visit(cue);
            node = &self.nodes[node.next];
        }
        // END SOLUTION
    }
}

//! A cache that forgets the entry that was used least recently.

use std::collections::HashMap;
use std::hash::Hash;

/// Its `next` is the most recently used entry, and its `prev` is the least recently used.
pub const SENTINEL: usize = 0;

pub struct Node<K, V> {
    /// `None` in the sentinel.
    pub entry: Option<(K, V)>,
    pub prev: usize,
    pub next: usize,
}

pub struct Cache<K, V> {
    /// The most entries that it may hold. At least 1.
    pub capacity: usize,
    /// The sentinel, and one node for each entry.
    pub nodes: Vec<Node<K, V>>,
    /// The slot in `nodes` of each key that the cache holds.
    pub slots: HashMap<K, usize>,
}

impl<K: Hash + Eq + Clone, V> Cache<K, V> {
    /// The value for `key`, if the cache holds it. That entry becomes the most recently used.
    pub fn get(&mut self, key: &K) -> Option<&V> {
        // BEGIN SOLUTION
        let slot = *self.slots.get(key)?;
        self.move_to_front(slot);
        self.nodes[slot].entry.as_ref().map(|(_, value)| value)
        // END SOLUTION
    }

    /// Sets the value for `key`, and makes that entry the most recently used. If the key is new and
    /// the cache is full, the least recently used entry is forgotten, and its slot is used again.
    pub fn put(&mut self, key: K, value: V) {
        // BEGIN SOLUTION
        let slot = match self.slots.get(&key) {
            Some(&slot) => slot,
            None if self.slots.len() < self.capacity => self.new_slot(),
            None => self.nodes[SENTINEL].prev,
        };
        if let Some((old_key, _)) = self.nodes[slot].entry.replace((key.clone(), value)) {
            self.slots.remove(&old_key);
        }
        self.slots.insert(key, slot);
        self.move_to_front(slot);
        // END SOLUTION
    }

    /// Adds a node with no entry, and returns its slot. It links to itself, and isn't in the ring.
    pub fn new_slot(&mut self) -> usize {
        let slot = self.nodes.len();
        self.nodes.push(Node { entry: None, prev: slot, next: slot });
        slot
    }

    /// Makes the node in `slot` the first of the ring. It may be in the ring already, or be new.
    pub fn move_to_front(&mut self, slot: usize) {
        let Node { prev, next, .. } = self.nodes[slot];
        self.nodes[prev].next = next;
        self.nodes[next].prev = prev;

        let first = self.nodes[SENTINEL].next;
        (self.nodes[slot].prev, self.nodes[slot].next) = (SENTINEL, first);
        self.nodes[SENTINEL].next = slot;
        self.nodes[first].prev = slot;
    }
}

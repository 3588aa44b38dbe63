//! Three ways to keep entries in order of use. The two with a map have the same `HashMap`.

use std::collections::{BTreeMap, HashMap};

/// A cache that is always full.
pub trait Cache {
    /// The value for `key`, if it holds it. That entry becomes the most recently used.
    fn get(&mut self, key: u64) -> Option<u64>;

    /// Forgets the least recently used entry, and stores a key that it doesn't hold.
    fn replace_oldest(&mut self, key: u64, value: u64);
}

/// A cache of one of the [`CONTENDERS`](super::CONTENDERS), with at least one entry. It has used
/// the keys from 0 up, in order, and each is its own value.
pub fn full_cache(name: &str, entries: usize) -> Option<Box<dyn Cache>> {
    let keys = 0..entries as u64;
    Some(match name {
        "ring" => Box::new(Ring::full(entries)),
        "vec" => Box::new(InOrder(keys.map(|key| (key, key)).collect())),
        "btree" => Box::new(Stamped {
            entries: keys.clone().map(|key| (key, Entry { value: key, used_at: key })).collect(),
            keys_by_time: keys.map(|key| (key, key)).collect(),
            now: entries as u64,
        }),
        _ => return None,
    })
}

/// Its `next` is the most recently used entry, and its `prev` is the least recently used.
const SENTINEL: usize = 0;

#[derive(Default)]
struct Node {
    key: u64,
    value: u64,
    prev: usize,
    next: usize,
}

/// The design of chapter 9: a doubly linked ring, and a map that gives each key's slot.
struct Ring {
    nodes: Vec<Node>,
    slots: HashMap<u64, usize>,
}

impl Ring {
    fn full(entries: usize) -> Self {
        let mut ring = Self { nodes: vec![Node::default()], slots: HashMap::new() };
        for (slot, key) in (1..=entries).zip(0..) {
            ring.nodes.push(Node { key, value: key, prev: slot, next: slot });
            ring.slots.insert(key, slot);
            ring.use_slot(slot);
        }
        ring
    }

    fn use_slot(&mut self, slot: usize) -> &mut Node {
        let Node { prev, next, .. } = self.nodes[slot];
        (self.nodes[prev].next, self.nodes[next].prev) = (next, prev);
        let first = std::mem::replace(&mut self.nodes[SENTINEL].next, slot);
        self.nodes[first].prev = slot;
        let node = &mut self.nodes[slot];
        (node.prev, node.next) = (SENTINEL, first);
        node
    }
}

impl Cache for Ring {
    fn get(&mut self, key: u64) -> Option<u64> {
        Some(self.use_slot(*self.slots.get(&key)?).value)
    }

    fn replace_oldest(&mut self, key: u64, value: u64) {
        let slot = self.nodes[SENTINEL].prev;
        self.slots.remove(&self.nodes[slot].key);
        self.slots.insert(key, slot);
        let node = self.use_slot(slot);
        (node.key, node.value) = (key, value);
    }
}

/// Keys and values in order of use, with the most recent last. It has no map.
struct InOrder(Vec<(u64, u64)>);

impl Cache for InOrder {
    fn get(&mut self, key: u64) -> Option<u64> {
        let entry = self.0.remove(self.0.iter().rposition(|entry| entry.0 == key)?);
        self.0.push(entry);
        Some(entry.1)
    }

    fn replace_oldest(&mut self, key: u64, value: u64) {
        self.0.remove(0);
        self.0.push((key, value));
    }
}

struct Entry {
    value: u64,
    used_at: u64,
}

/// No links: each entry has the time of its last use, and a sorted tree finds the oldest.
struct Stamped {
    entries: HashMap<u64, Entry>,
    keys_by_time: BTreeMap<u64, u64>,
    now: u64,
}

impl Cache for Stamped {
    fn get(&mut self, key: u64) -> Option<u64> {
        let entry = self.entries.get_mut(&key)?;
        self.now += 1;
        self.keys_by_time.remove(&std::mem::replace(&mut entry.used_at, self.now));
        self.keys_by_time.insert(self.now, key);
        Some(entry.value)
    }

    fn replace_oldest(&mut self, key: u64, value: u64) {
        if let Some((_, oldest)) = self.keys_by_time.pop_first() {
            self.entries.remove(&oldest);
        }
        self.now += 1;
        self.entries.insert(key, Entry { value, used_at: self.now });
        self.keys_by_time.insert(self.now, key);
    }
}

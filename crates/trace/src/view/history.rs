//! What was in each slot of an array at each moment, without a copy of the array for each.

use std::collections::BTreeMap;

use super::REACH;
use crate::{Cell, Snapshot};

pub(super) struct History<T> {
    start: Vec<T>,
    /// By slot, and then by the move that wrote it.
    writes: BTreeMap<(usize, usize), T>,
}

impl<T: Copy> History<T> {
    pub(super) fn new(start: Vec<T>) -> Self {
        Self { start, writes: BTreeMap::new() }
    }

    /// Notes that the move at `index` writes to a slot.
    pub(super) fn write(&mut self, slot: usize, index: usize, value: T) {
        self.writes.insert((slot, index), value);
    }

    /// What is in a slot just before the move at `index`, if the slot has been made by then.
    pub(super) fn get(&self, slot: usize, index: usize) -> Option<T> {
        let written = self.writes.range((slot, 0)..(slot, index)).next_back();
        written.map(|(_, value)| value).or(self.start.get(slot)).copied()
    }

    /// The first `count` slots just before the move at `index`, with cells around `centres`.
    pub(super) fn snapshot(
        &self,
        index: usize,
        count: usize,
        centres: &[usize],
        cell: impl Fn(T) -> Cell,
    ) -> Snapshot {
        let around = |&centre: &usize| centre.saturating_sub(REACH)..count.min(centre + REACH);
        let slots = centres.iter().flat_map(around);
        let cells = slots.filter_map(|slot| Some((slot, cell(self.get(slot, index)?)))).collect();
        Snapshot { count, cells, relevant: centres.to_vec(), ..Snapshot::default() }
    }
}

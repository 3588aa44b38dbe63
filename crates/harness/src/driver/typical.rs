//! Chooses the case that the debugger shows after a pass: a small one in which much happens.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::tally::Sample;

/// A typical case has at most this many elements, a sentinel included, and this many calls.
const MOST_ELEMENTS: usize = 4;
const MOST_CALLS: usize = 8;
/// Cases come smallest first, so those before this one are apt to be trivial.
const FIRST_USUAL: usize = 2;

/// The calls of each case, by its number.
#[derive(Default)]
pub struct Typical(BTreeMap<usize, Seen>);

#[derive(Default)]
struct Seen {
    calls: usize,
    elements: usize,
    /// How many of them are in the learner's data.
    held: usize,
    has_changed: bool,
    operations: BTreeSet<String>,
    conditions: BTreeSet<String>,
}

impl Typical {
    pub fn add(&mut self, case: usize, sample: &Sample, elements: usize, has_changed: bool) {
        let seen = self.0.entry(case).or_default();
        seen.calls += 1;
        seen.has_changed |= has_changed;
        (seen.held, seen.elements) = (seen.held.max(sample.size.0), seen.elements.max(elements));
        // A drop may run none of the learner's code.
        seen.operations.extend(Some(sample.operation.clone()).filter(|name| name != "drop"));
        seen.conditions.extend(sample.conditions.iter().cloned());
    }

    pub fn best(&self) -> Option<usize> {
        let best = self.0.iter().max_by_key(|&(&case, it)| {
            let excess =
                it.elements.saturating_sub(MOST_ELEMENTS) + it.calls.saturating_sub(MOST_CALLS);
            let interest = (it.operations.len(), it.has_changed, it.held, it.elements);
            (Reverse(excess), interest, it.conditions.len(), case.min(FIRST_USUAL), Reverse(case))
        });
        best.map(|(&case, _)| case)
    }
}

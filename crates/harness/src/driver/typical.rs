//! Chooses the case that the debugger shows after a pass: a small one in which much happens.

use std::collections::BTreeSet;

use super::tally::Sample;

/// A typical case has at most this many elements, a sentinel included, and this many calls.
const MOST_ELEMENTS: usize = 4;
const MOST_CALLS: usize = 8;
/// Cases come smallest first, so those before this one are apt to be trivial.
const FIRST_USUAL: usize = 2;

#[derive(Default)]
pub struct Typical {
    latest: Seen,
    best: Option<Seen>,
}

/// The calls of one case.
#[derive(Default)]
struct Seen {
    number: usize,
    calls: usize,
    elements: usize,
    /// How many of them are in the learner's data.
    held: usize,
    has_changed: bool,
    operations: BTreeSet<String>,
    conditions: BTreeSet<String>,
}

impl Seen {
    fn merit(&self) -> impl Ord {
        // A drop may run none of the learner's code.
        let operations = self.operations.iter().filter(|name| *name != "drop").count();
        let excess =
            self.elements.saturating_sub(MOST_ELEMENTS) + self.calls.saturating_sub(MOST_CALLS);
        (
            std::cmp::Reverse(excess),
            operations,
            self.has_changed,
            self.held,
            self.elements,
            self.conditions.len(),
            self.number.min(FIRST_USUAL),
        )
    }
}

impl Typical {
    /// Notes a call of the case with this number.
    pub fn add(&mut self, number: usize, sample: &Sample, elements: usize, has_changed: bool) {
        if number != self.latest.number {
            self.best();
            self.latest.number = number;
        }
        self.latest.calls += 1;
        self.latest.has_changed |= has_changed;
        self.latest.held = self.latest.held.max(sample.size.0);
        self.latest.elements = self.latest.elements.max(elements);
        self.latest.operations.insert(sample.operation.clone());
        self.latest.conditions.extend(sample.conditions.iter().cloned());
    }

    /// Ends the latest case, and gives the number of the best so far.
    pub fn best(&mut self) -> Option<usize> {
        let latest = std::mem::take(&mut self.latest);
        if latest.calls > 0 && self.best.as_ref().is_none_or(|best| latest.merit() > best.merit()) {
            self.best = Some(latest);
        }
        self.best.as_ref().map(|best| best.number)
    }
}

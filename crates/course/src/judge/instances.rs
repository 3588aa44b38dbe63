//! Generic code that nearly every check needs, compiled once and not at every save.
//!
//! The toolkit builds this file as a crate of its own. An unoptimised crate exports its instances of
//! generic functions, and `rustc` reuses them in the crates after it. The harness is optimised, so it
//! exports few. This spares a check a third of its functions; nothing here is ever called.

use sparklist_harness::{Expected, Item, Snapshot, Subject, Tag};

/// Uses and drops the types that checks do, in the ways that they do.
pub fn instantiate(
    expected: Expected,
    snapshot: Snapshot,
    cases: Vec<Vec<Tag>>,
    mut items: Vec<Item>,
    numbers: Vec<usize>,
) -> Option<usize> {
    let (tags, counts) = (cases.first()?, [("", 0_usize)].to_vec());
    let operation = format!("{:?} {:?}", tags.first().copied(), &tags[0]);
    Subject::new(snapshot, |_, _| {}).call(&operation, expected, |_| items.pop());
    items.into_iter().for_each(drop);
    let copies = (tags.to_vec(), Vec::from_iter(tags.iter().copied()), numbers.clone());
    let mut range = counts.len().min(numbers[0])..copies.0.len().max(copies.1.len());
    Some(range.next()? + copies.2.is_empty().then_some(0_usize)?)
}

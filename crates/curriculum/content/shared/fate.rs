//! Gives the learner's pass its fates, in the exercise's own type.

use exercise::Fate;
use harness::lists::Item;
use harness::lists::passes::Probe;

pub fn of(probe: &Probe, item: &mut Item) -> Fate<Item> {
    match probe.advance(item) {
        None => Fate::Lives,
        Some(sparks) if sparks.is_empty() => Fate::Fades,
        Some(sparks) => Fate::Bursts(sparks),
    }
}

//! Rows of slots, some of them empty.

use harness::lists::{Tag, tags};
use harness::{Random, Row, sequences};

pub type Slots = Vec<Option<Tag>>;

/// Every pattern of up to `longest` full and empty slots, shortest first, and then a long one.
pub fn patterns(longest: usize, seed: u64) -> Vec<Slots> {
    let mut patterns = sequences(&[false, true], longest);
    patterns.push(Random::new(seed).sequence(&[false, true, true], 40));
    let fill = |full: &Vec<bool>| {
        full.iter().zip(tags(full.len())).map(|(&full, tag)| full.then_some(tag)).collect()
    };
    patterns.iter().map(fill).collect()
}

pub fn row(slots: &[Option<Tag>]) -> Row {
    numbered(slots.iter().map(|slot| slot.map_or(String::new(), |tag| tag.to_string())).collect())
}

pub fn numbered(labels: Vec<String>) -> Row {
    if labels.is_empty() { Row::text("no slots") } else { Row::slots(labels).numbered() }
}

pub fn new() -> Tag {
    Tag::named("new")
}

//! Facts about a list that holds the right elements in the wrong order.

use std::cmp::Ordering;

use super::{Blame, Evidence, Fact};
use crate::Tag;
use crate::snapshot::{List, Snapshot};
use crate::words::{names, ordinal};

/// `yours` first differs from `wanted` at `place`.
pub fn fact(seen: &Evidence, yours: &List, wanted: &List, place: usize, blame: Blame) -> Fact {
    let (is, should) = (&yours.tags[place..], &wanted.tags[place..]);
    let alike = is.iter().rev().zip(should.iter().rev()).take_while(|(a, b)| a == b).count();
    let (is, should) = (&is[..is.len() - alike], &should[..should.len() - alike]);
    let fact = |name: &str, sentence| Fact::new(name, sentence, blame.clone());
    let list =
        if yours.name.is_empty() { "the first list".into() } else { format!("`{}`", yours.name) };
    // Where lists share nodes, one list can lose a node without another gaining it.
    let lists_with =
        |of: &Snapshot, tag| of.lists.iter().filter(|it| it.tags.contains(tag)).count();
    let name = |tag| match lists_with(seen.yours, tag).cmp(&lists_with(seen.wanted, tag)) {
        Ordering::Less => "a node is missing from a list",
        Ordering::Equal => "a node is in the wrong list",
        Ordering::Greater => "a list has a node too many",
    };
    if let Some(tag) = should.iter().find(|tag| !is.contains(tag)) {
        return fact(name(tag), format!("{} should be in {list}, and is not.", tag.name()));
    } else if let Some(tag) = is.iter().find(|tag| !should.contains(tag)) {
        return fact(name(tag), format!("{} is in {list}, and should not be.", tag.name()));
    } else if is.len() < 2 || is.len() != should.len() {
        let sentence = "It has the right nodes, but its last link is not as it was.".to_owned();
        return fact("the list ends in the wrong way", sentence);
    }
    let (first, due) = (is[0].name(), should[0].name());
    if is[0].key.is_some() && is.iter().map(|tag| tag.key).eq(should.iter().map(|tag| tag.key)) {
        let sentence = format!("{first} and {due} have equal keys, and are in the wrong order.");
        return fact("the order is wrong", sentence);
    }
    if let Some((tag, is_at, should_at)) = displaced(seen, is, should) {
        let start = place.saturating_sub(usize::from(yours.tags[0].is_sentinel()));
        let distance = match is_at.abs_diff(should_at) {
            1 => "one place".to_owned(),
            places => format!("{places} places"),
        };
        let way = if is_at > should_at { "too far" } else { "too early" };
        let (who, is, should) = (tag.name(), ordinal(start + is_at), ordinal(start + should_at));
        if seen.was.tags == seen.should.tags {
            let moved = format!("it is {is}, and should still be {should}");
            let sentence = format!("{who} was in the list already, and it was moved: {moved}.");
            return fact("a node was moved", sentence);
        }
        let sentence = format!("{who} went {is}, and should be {should}: it is {distance} {way}.");
        return fact("a node is in the wrong place", sentence);
    }
    let sentence = match is.len() > 2 && is.iter().rev().eq(should) {
        true => format!("{} should come in that order, and they are reversed.", names(should)),
        false => format!("{first} comes before {due}, and should come after it."),
    };
    fact("the order is wrong", sentence)
}

/// The one element that is out of place, if there is one: with where it is, and where it should
/// be. Of two that have traded places, it is the one that is new, or has a new node.
fn displaced(seen: &Evidence, is: &[Tag], should: &[Tag]) -> Option<(Tag, usize, usize)> {
    let last = is.len() - 1;
    let too_far = (is[..last] == should[1..]).then_some((is[last], last, 0));
    let too_early = (is[1..] == should[..last]).then_some((is[0], 0, last));
    let novelty = |tag: &Tag| (!seen.was.holds(tag), seen.was.place(tag) != seen.is.place(tag));
    match (too_far, too_early) {
        (Some(a), Some(b)) if novelty(&a.0) == novelty(&b.0) => None,
        (Some(a), Some(b)) => Some(if novelty(&a.0) > novelty(&b.0) { a } else { b }),
        (a, b) => a.or(b),
    }
}

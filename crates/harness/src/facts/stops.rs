//! Facts about a call that didn't return, and about misuse of memory.

use std::collections::BTreeSet;

use super::{Blame, Evidence, Fact};
use crate::Tag;
use crate::log::{Log, Misuse, Stop};
use crate::memory::nodes;
use crate::words::names;

/// Words in a panic's message, and a plain name for that panic.
const PANICS: &[(&str, &str)] = &[
    ("on a `None` value", "it unwrapped a `None`"),
    ("null pointer dereference", "it followed a null pointer"),
    ("index out of bounds", "an index was out of bounds"),
    ("should be < len", "an index was out of bounds"),
    ("subtract with overflow", "a number went below 0"),
    ("already borrowed", "a `RefCell` was borrowed twice"),
    ("already mutably borrowed", "a `RefCell` was borrowed twice"),
];

/// The name of a call's failure in an earlier run. The runner saw how, and has better words.
pub const DIED: &str = "it never returned";

pub fn stopped(stop: &Stop, log: &Log) -> Fact {
    if let Some(tag) = nodes::written_after_free() {
        return misuse(Misuse::Written(tag));
    }
    let too_many = |what: &str, count: String, more: &str| {
        let sentence =
            format!("It was stopped after {count}, far more than this case needs.{more}");
        Fact::new(format!("too many {what}"), sentence, Blame::Stop)
    };
    match stop {
        Stop::Misuse(seen) => misuse(*seen),
        Stop::Panic(message, place) => panic(message, place),
        Stop::Died => Fact::new(DIED, String::new(), Blame::Stop),
        Stop::Visits => endless_visits(log),
        Stop::Links => {
            too_many("links were followed", format!("{} calls of `next`", log.links), "")
        }
        Stop::Comparisons(left, right) => {
            let last = format!(" The last was of {}.", names(&[*left, *right]));
            too_many("comparisons", format!("{} comparisons", log.comparisons), &last)
        }
    }
}

/// Misuse that shows only in the memory that the call leaves.
pub fn misuse_left_behind(seen: &Evidence) -> Option<Fact> {
    let (yours, has_freed) = (seen.yours, seen.log.usage.frees > 0);
    let mut links = has_freed
        .then(|| yours.links())
        .into_iter()
        .flatten()
        .filter(|&to| yours.node_at(to).is_none());
    let read = || links.find_map(nodes::read_after_free).map(Misuse::LinkRead);
    nodes::written_after_free().map(Misuse::Written).or_else(read).map(misuse)
}

fn misuse(seen: Misuse) -> Fact {
    let about =
        |name, tag, rest| Fact::new(name, format!("{} was {rest}.", names(&[tag])), Blame::Stop);
    match seen {
        Misuse::LinkRead(tag) => {
            about("a link was read after the free", tag, "freed, and then a link in it was read")
                .advising("Copy the link into a variable first, and free the node second.")
        }
        Misuse::LookedAt(tag) => {
            about("a freed node was looked at", tag, "freed, and then it was looked at")
        }
        Misuse::LookedAtAfterDrop(tag) => {
            about("a dropped element was looked at", tag, "dropped, and then it was looked at")
        }
        Misuse::Written(tag) => Fact {
            blame: Blame::WriteAfterFree,
            ..about("a freed node was written to", tag, "written to after it was freed")
        },
        Misuse::FreedTwice(tag) => {
            about("a node was freed twice", tag, "freed, and then freed or dropped again")
        }
        Misuse::DroppedTwice(tag) => about("an element was dropped twice", tag, "dropped twice"),
        Misuse::NotAnElement => {
            let sentence = "Memory that holds no element was dropped, freed or read as if it did.";
            Fact::new("memory that holds no node was used", sentence.to_owned(), Blame::Stop)
        }
    }
}

fn panic(message: &str, place: &str) -> Fact {
    let known = PANICS.iter().find(|(words, _)| message.contains(words));
    let name = known.map_or("it panicked", |(_, name)| name);
    // A place in the standard library would mean nothing to the learner.
    let place = if place.contains("exercises") { format!(" at {place}") } else { String::new() };
    let fact = Fact::new(name, format!("Panic{place}:\n    {message}"), Blame::Stop);
    match name.contains("RefCell") {
        true => fact.advising(
            "A `borrow` or `borrow_mut` of this node was still in use. A borrow lasts until the \
             value that it returned is dropped: let it end before you borrow again.",
        ),
        false => fact,
    }
}

fn endless_visits(log: &Log) -> Fact {
    let count = log.visits.len();
    let recent = &log.visits[count.saturating_sub(50)..];
    let last = recent[recent.len() - 1];
    if recent.iter().all(|tag| tag.name() == last.name()) {
        let repeats = log.visits.iter().filter(|tag| tag.name() == last.name()).count();
        let state = if last.has_expired() { " has no life left, but it" } else { "" };
        let name = names(&[last]);
        let sentence =
            format!("{name}{state} was looked at {repeats} times, until the loop was stopped.");
        return Fact::new("the loop never moved on", sentence, Blame::Stop);
    }
    let distinct = BTreeSet::from_iter(log.visits.iter().map(Tag::name)).len();
    let recent = Vec::from_iter(recent[recent.len() - 6..].iter().map(|tag| tag.name())).join(", ");
    let sentence = format!(
        "The loop was stopped after {count} visits to {distinct} different elements. One walk is enough. \
         The last visits were to {recent}."
    );
    Fact::new("too many visits", sentence, Blame::Stop)
}

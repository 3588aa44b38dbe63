//! Facts about which elements were looked at.

use std::collections::BTreeMap;

use super::{Blame, Evidence, Fact};
use crate::words::{names, names_with, times};
use crate::{Tag, Visits};

impl Evidence<'_> {
    /// The elements that should be looked at, in order, each with how many times it was.
    pub(super) fn visits(&self) -> Vec<(Tag, usize)> {
        let mut counts = BTreeMap::new();
        self.log.visits.iter().for_each(|tag| *counts.entry(tag.name()).or_default() += 1);
        let wanted = self.expected.visits.iter().flat_map(|(tags, _)| tags);
        wanted.map(|tag| (*tag, counts.get(tag.name()).copied().unwrap_or(0))).collect()
    }

    /// Those that are still there, and were never looked at.
    pub(super) fn unvisited(&self) -> Vec<Tag> {
        let unvisited = self.visits().into_iter().filter(|(_, count)| *count == 0);
        unvisited.map(|(tag, _)| tag).filter(|tag| self.is.holds(tag)).collect()
    }
}

pub fn fact(seen: &Evidence) -> Option<Fact> {
    let (wanted, how) = seen.expected.visits.as_ref()?;
    let (made, noun) = (&seen.log.visits, seen.noun());
    if let Some(index) = made.iter().position(Tag::is_sentinel) {
        let sentence = "The sentinel's own element was looked at, and it is not a particle.";
        let fact =
            Fact::new("the sentinel was looked at", sentence.to_owned(), Blame::Visit(index));
        return Some(fact.advising("The first node to look at is the one after the sentinel."));
    }
    if made == wanted {
        return None;
    }
    if *how == Visits::AsNeeded {
        let has_stayed = |tag: &Tag| !seen.should.holds(tag);
        return seen.unvisited().iter().any(has_stayed).then(|| never_visited(seen))?;
    }
    let mut left = BTreeMap::from_iter(wanted.iter().map(|tag| (tag.name(), true)));
    for (index, tag) in made.iter().enumerate() {
        let (name, rest) = match left.insert(tag.name(), false) {
            Some(true) => continue,
            Some(false) => {
                let count = times(made.iter().filter(|it| it.name() == tag.name()).count());
                (format!("a {noun} was visited more than once"), format!("was visited {count}"))
            }
            None => {
                (format!("the wrong {noun} was visited"), "was visited, and should not be".into())
            }
        };
        return Some(Fact::new(name, format!("{} {rest}.", tag.name()), Blame::Visit(index)));
    }
    never_visited(seen).or_else(|| {
        let at = made.iter().zip(wanted).position(|(made, wanted)| made.name() != wanted.name());
        let at = at.filter(|_| *how == Visits::InOrder && made.len() == wanted.len())?;
        let sentence = format!("{} was visited before {}.", made[at].name(), wanted[at].name());
        Some(Fact::new("the visits are in the wrong order", sentence, Blame::Visit(at)))
    })
}

/// An element that was lost first couldn't be looked at: then the loss is the earlier event.
fn never_visited(seen: &Evidence) -> Option<Fact> {
    let (visits, noun) = (seen.visits(), seen.noun());
    let at = visits.iter().position(|(_, count)| *count == 0)?;
    let first = visits[at].0;
    let Some(place) = seen.is.place(&first) else {
        let is_all_that_is_wrong = seen.is.tags == seen.should.tags;
        let sentence = format!("{} is gone, but it was never looked at.", first.name());
        let name = format!("a {noun} was dropped without a visit");
        return is_all_that_is_wrong.then(|| Fact::new(name, sentence, Blame::Return));
    };
    let is_the_rest = visits[at..].iter().all(|(tag, count)| *count == 0 && seen.was.holds(tag));
    let name = format!("a {noun} was not looked at");
    let sentence = format!("{} never looked at.", names_with(&seen.unvisited(), "was", "were"));
    let last = at.checked_sub(1).filter(|_| is_the_rest).map(|last| names(&[visits[last].0]));
    let if_loop_ended = last.map(|last| format!("Nothing after {last} was looked at."));
    Some(Fact { if_loop_ended, ..Fact::new(name, sentence, Blame::Passed(place)) })
}

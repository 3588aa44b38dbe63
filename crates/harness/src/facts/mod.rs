//! What is wrong with one call, as facts. They come from the difference between snapshots and from
//! the log, so every failure has some, whether anyone foresaw it or not.

pub(crate) mod causes;
mod contents;
mod costs;
mod leaks;
mod links;
mod order;
mod stops;
mod values;
mod visits;

use std::collections::BTreeMap;

use crate::log::Log;
use crate::snapshot::{Id, Node, Snapshot};
use crate::{Expected, Tag};

/// One true thing about a call that failed.
#[derive(Clone, Debug)]
pub struct Fact {
    /// A few words for the headline.
    pub name: String,
    /// What happened, naming the nodes.
    pub sentence: String,
    /// What to do about it, where the fact is its own cause.
    pub advice: Option<&'static str>,
    /// The event to look for in a trace of the call.
    pub blame: Blame,
    /// A better sentence, should the other cases show that the loop ended early.
    pub(crate) if_loop_ended: Option<String>,
    /// Every field that differs, if the fact is about one.
    pub(crate) wrong_fields: Vec<&'static str>,
}

/// The event that a fact is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Blame {
    /// The last write to this link of this node.
    Link(Id, &'static str),
    /// The last write to the list's head, the pointer or the free list of this name.
    Root(&'static str),
    /// The freeing of this node.
    Freed(Id),
    /// Going past this node without looking at it.
    Passed(Id),
    /// The visit with this index in the log.
    Visit(usize),
    /// The last change of the element in this node or slot.
    Element(Id),
    /// The last write to this field.
    Field(String),
    /// The first write to a node that was freed.
    WriteAfterFree,
    /// The line or the loop that did the most work.
    Work,
    /// An allocation.
    Allocation,
    /// The place at which the call was stopped.
    Stop,
    /// The place from which the call returned.
    Return,
}

impl Fact {
    pub(crate) fn new(name: impl Into<String>, sentence: String, blame: Blame) -> Self {
        let (name, wrong_fields) = (name.into(), Vec::new());
        Self { name, sentence, advice: None, blame, if_loop_ended: None, wrong_fields }
    }

    pub(crate) fn advising(self, advice: &'static str) -> Self {
        Self { advice: Some(advice), ..self }
    }
}

/// All that is known about a call that returned.
pub(crate) struct Evidence<'a> {
    pub expected: &'a Expected,
    pub log: &'a Log,
    pub before: &'a Snapshot,
    pub wanted: &'a Snapshot,
    pub yours: &'a Snapshot,
    /// The contents of those three.
    pub was: Contents<'a>,
    pub should: Contents<'a>,
    pub is: Contents<'a>,
}

/// The elements of a snapshot, in order and by name.
pub(crate) struct Contents<'a> {
    pub tags: Vec<&'a Tag>,
    places: BTreeMap<&'a str, Option<Id>>,
}

impl<'a> Contents<'a> {
    fn of(snapshot: &'a Snapshot) -> Self {
        let all = snapshot.contents();
        let places = all.iter().map(|&(id, tag)| (tag.name(), id)).collect();
        Self { tags: all.into_iter().map(|(_, tag)| tag).collect(), places }
    }

    pub fn holds(&self, tag: &Tag) -> bool {
        self.places.contains_key(tag.name())
    }

    /// The node or slot that holds it.
    pub fn place(&self, tag: &Tag) -> Option<Id> {
        *self.places.get(tag.name())?
    }

    /// Those of its elements that `earlier` has in another node or slot.
    pub fn moved_since(&self, earlier: &Contents) -> Vec<Tag> {
        let has_moved =
            |tag: &Tag| earlier.place(tag).is_some_and(|id| self.place(tag) != Some(id));
        self.tags.iter().map(|tag| **tag).filter(has_moved).collect()
    }

    /// Those of its elements that `other` lacks.
    pub fn without(&self, other: &Contents) -> Vec<Tag> {
        self.tags.iter().filter(|tag| !other.holds(tag)).map(|tag| **tag).collect()
    }
}

impl<'a> Evidence<'a> {
    pub fn new(expected: &'a Expected, log: &'a Log, snapshots: [&'a Snapshot; 3]) -> Self {
        let [was, should, is] = snapshots.map(Contents::of);
        let [before, wanted, yours] = snapshots;
        Self { expected, log, before, wanted, yours, was, should, is }
    }

    /// What is wrong with the result: the earliest bad event, and not its consequences.
    pub fn wrong_result(&self) -> Option<Fact> {
        let state = || contents::fact(self).or_else(|| values::in_state(self));
        let unmatched = || state().or_else(|| links::unmatched(self));
        let problem = || {
            let problem = self.yours.problems.first()?;
            Some(Fact::new(&problem.name, problem.explanation.clone(), Blame::Return))
        };
        stops::misuse_left_behind(self)
            .or_else(|| links::broken(self))
            .or_else(|| visits::fact(self))
            .or_else(|| unmatched().map(|fact| self.noting_no_change(fact)))
            .or_else(problem)
            .or_else(|| values::returned(self))
            .or_else(|| leaks::fact(self))
    }

    fn noting_no_change(&self, fact: Fact) -> Fact {
        let (before, yours) = (self.before, self.yours);
        let is_alike = |(a, b): (&Node, &Node)| {
            (&a.edges, &a.remark, a.is_freed) == (&b.edges, &b.remark, b.is_freed)
        };
        let is_unchanged = before.contents() == yours.contents()
            && before
                .lists
                .iter()
                .zip(&yours.lists)
                .all(|(a, b)| (a.tail, &a.ids) == (b.tail, &b.ids))
            && before.nodes.len() == yours.nodes.len()
            && before.nodes.values().zip(yours.nodes.values()).all(is_alike)
            && (&before.free, &before.pointers) == (&yours.free, &yours.pointers)
            && before.fields == yours.fields;
        match is_unchanged {
            true => Fact { name: "nothing changed".to_owned(), blame: Blame::Return, ..fact },
            false => fact,
        }
    }

    fn returns(&self, tag: &Tag) -> bool {
        let mut words = self.yours.returned.iter().flat_map(|it| it.split(['(', ')', ' ', '=']));
        words.any(|word| word == tag.name())
    }

    /// What the things that hold the elements are called.
    fn noun(&self) -> &'static str {
        if self.before.lists.is_empty() { "particle" } else { "node" }
    }
}

pub(crate) use stops::{DIED, stopped};

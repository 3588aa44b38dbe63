//! Mistakes that have a name. One is named only if it is seen in every case that fails, and some
//! case tells it apart from the mistakes that look like it.

use std::collections::BTreeSet;

use super::Evidence;
use crate::{Tag, Visits, pass};

/// What one failing case says of a cause.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Seen {
    /// The code did something else.
    No,
    /// It fits, but so do other causes: on a list of one, the first node is the last too.
    Possible,
    Clear,
}

pub struct Cause {
    pub name: &'static str,
    pub advice: &'static str,
    /// Whether it is that the loop ended early.
    pub ends_the_loop: bool,
    test: Test,
}

/// Given how often each element was visited, says whether a cause fits and, if so, whether it is
/// clear.
type Test = fn(&Evidence, &[(Tag, usize)]) -> Option<bool>;

pub fn look_for_each(seen: &Evidence) -> Vec<Seen> {
    let visits = seen.visits();
    let look = |cause: &Cause| match (cause.test)(seen, &visits) {
        None => Seen::No,
        Some(false) => Seen::Possible,
        Some(true) => Seen::Clear,
    };
    CAUSES.iter().map(look).collect()
}

/// The places, among the visits, of the elements that were there all along and never looked at.
fn missed(seen: &Evidence, visits: &[(Tag, usize)]) -> Option<Vec<usize>> {
    let is_missed = |&at: &usize| visits[at].1 == 0 && seen.is.holds(&visits[at].0);
    let is_lost = |tag: &Tag| seen.was.holds(tag);
    let missed = Vec::from_iter((0..visits.len()).filter(is_missed));
    (!missed.is_empty() && !seen.should.without(&seen.is).iter().any(is_lost)).then_some(missed)
}

/// The loop ended just after the first visit to a particle for which `ends` holds.
fn ends_at(seen: &Evidence, visits: &[(Tag, usize)], ends: fn(&Tag) -> bool) -> Option<bool> {
    let last = visits.iter().position(|(tag, _)| tag.life.is_some() && ends(tag))?;
    let fits = visits.iter().enumerate().all(|(at, (_, count))| (*count > 0) == (at <= last));
    missed(seen, visits).filter(|_| fits).map(|missed| last > 0 && missed.len() > 1)
}

pub const CAUSES: &[Cause] = &[
    Cause {
        name: "the first node was forgotten",
        ends_the_loop: false,
        advice: "The first node has to be looked at like every other.",
        test: |seen, visits| {
            (missed(seen, visits)? == [0] && seen.noun() == "node").then_some(visits.len() > 2)
        },
    },
    Cause {
        name: "the last node was forgotten",
        ends_the_loop: false,
        advice: "Go on while there is a node, not while that node has another after it.",
        test: |seen, visits| {
            let fits = missed(seen, visits)? == [visits.len() - 1] && seen.noun() == "node";
            fits.then(|| visits.len() > 2 && !visits[visits.len() - 2].0.has_expired())
        },
    },
    Cause {
        name: "the loop stopped at the first removal",
        ends_the_loop: true,
        advice: "More than one may have to go: carry on to the end.",
        test: |seen, visits| ends_at(seen, visits, Tag::has_expired),
    },
    Cause {
        name: "the loop stopped at the first particle that stays",
        ends_the_loop: true,
        advice: "Others may follow one that stays: move past it, and carry on to the end.",
        test: |seen, visits| ends_at(seen, visits, |tag| !tag.has_expired()),
    },
    Cause {
        name: "newborns missed their first step",
        ends_the_loop: false,
        advice: "A spark takes its first step in the pass that made it, and so does a \
                 spark's own spark.",
        test: |seen, visits| {
            let fits = missed(seen, visits)?.iter().all(|&at| pass::is_spark(&visits[at].0));
            fits.then(|| missed(seen, visits).is_some_and(|missed| missed.len() >= 30))
        },
    },
    Cause {
        name: "a node was skipped",
        ends_the_loop: false,
        advice: "When a node is removed, stay where you are: the node that takes its place has not \
                 been looked at yet.",
        test: |seen, visits| {
            let missed = missed(seen, visits).filter(|_| seen.noun() == "node")?;
            // With sparks in any order, the one that follows its parent may be any of them.
            let follows_removal = |&at: &usize| {
                let has_left = |(tag, count): &(Tag, usize)| *count > 0 && !seen.is.holds(tag);
                let before = visits[..at].iter().rev().find(|(tag, _)| !pass::is_spark(tag));
                pass::is_spark(&visits[at].0) || before.is_some_and(has_left)
            };
            let is_clear = |&at: &usize| {
                !pass::is_spark(&visits[at].0)
                    && visits[..at].iter().any(|(tag, _)| !tag.has_expired())
                    && visits.get(at + 1).is_some_and(|(_, count)| *count > 0)
            };
            missed.iter().all(follows_removal).then(|| missed.iter().any(is_clear))
        },
    },
    Cause {
        name: "the swapped-in particle was skipped",
        ends_the_loop: false,
        advice: "After a `swap_remove`, the index stays where it is: another particle is \
                 there now.",
        test: |seen, visits| {
            let missed = missed(seen, visits).filter(|_| seen.noun() == "particle")?;
            let is_old = |&at: &usize| seen.was.holds(&visits[at].0);
            let has_moved =
                |&at: &usize| seen.was.place(&visits[at].0) != seen.is.place(&visits[at].0);
            missed.iter().all(has_moved).then(|| missed.iter().any(is_old))
        },
    },
    Cause {
        name: "newborns were stepped twice",
        ends_the_loop: false,
        advice: "Either advance a spark before it goes in where the loop has been, or put it where \
                 the loop has yet to come. Not both.",
        test: |seen, visits| {
            let is_pass = seen.expected.visits.as_ref()?.1 == Visits::Once;
            let repeated = Vec::from_iter(visits.iter().filter(|(_, count)| is_pass && *count > 1));
            let fits = repeated.iter().all(|(tag, count)| pass::is_spark(tag) && *count == 2);
            let has_survivor =
                visits.iter().any(|(tag, _)| !pass::is_spark(tag) && !tag.has_expired());
            (fits && !repeated.is_empty())
                .then(|| has_survivor && repeated.iter().any(|(tag, _)| !tag.has_expired()))
        },
    },
    Cause {
        name: "a newborn's fate was ignored",
        ends_the_loop: false,
        advice: "A spark can fade or burst on its first step. Carry out its fate like any other.",
        test: |seen, visits| {
            let has_left = |(tag, count): &&(Tag, usize)| *count > 0 && tag.has_expired();
            let stayed = Vec::from_iter(
                visits.iter().filter(has_left).filter(|(tag, _)| seen.is.holds(tag)),
            );
            let old_one_left = visits
                .iter()
                .filter(has_left)
                .any(|(tag, _)| tag.sparks.is_none() && !pass::is_spark(tag));
            (!stayed.is_empty() && stayed.iter().all(|(tag, _)| pass::is_spark(tag)))
                .then_some(old_one_left)
        },
    },
    Cause {
        name: "it is not stable",
        ends_the_loop: false,
        advice: "Where keys are equal, the one that came first stays first.",
        test: |seen, _| {
            let keys = |tags: &[&Tag]| Option::<Vec<_>>::from_iter(tags.iter().map(|tag| tag.key));
            let (is, should) = (&seen.is, &seen.should);
            let is_reordered = is.tags != should.tags && should.without(is).is_empty();
            (is_reordered && keys(&is.tags)? == keys(&should.tags)?).then_some(true)
        },
    },
    Cause {
        name: "the tail was lost",
        ends_the_loop: false,
        advice: "The only link to the rest of the list was overwritten or dropped. Keep the rest \
                 somewhere before you let go of that link.",
        test: |seen, visits| {
            let visited = BTreeSet::from_iter(seen.log.visits.iter().map(Tag::name));
            let is_unvisited = |tag: &Tag| !visits.is_empty() && !visited.contains(tag.name());
            let is_lost = |tag: &Tag| {
                let was_due = seen.should.holds(tag) || is_unvisited(tag);
                was_due && !tag.is_sentinel() && !seen.is.holds(tag)
            };
            let mut lists = seen.before.lists.iter().filter(|list| !list.is_ring);
            let (tags, from) =
                lists.find_map(|it| Some((&it.tags, it.tags.iter().position(is_lost)?)))?;
            let rest = &tags[from..];
            // Nodes that were looked at one by one were not lost all at once.
            let went_together = rest[1..].iter().all(|tag| !visited.contains(tag.name()));
            let is_whole_list = tags[..from].iter().all(Tag::is_sentinel);
            let is_empty = seen.is.tags.iter().all(|tag| tag.is_sentinel());
            (went_together && rest.iter().all(|tag| !seen.is.holds(tag)))
                .then_some(rest.len() > 2 && !(is_whole_list && is_empty))
        },
    },
];

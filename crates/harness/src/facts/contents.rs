//! Facts about which elements are there, and where.

use super::links::link_before;
use super::{Blame, Evidence, Fact};
use crate::Tag;
use crate::snapshot::List;
use crate::snapshot::draw::first_difference;
use crate::words::{counted, names, names_with, ordinal};

pub fn fact(seen: &Evidence) -> Option<Fact> {
    let mut pairs = seen.yours.lists.iter().filter_map(|yours| {
        let wanted = seen.wanted.lists.iter().find(|wanted| wanted.name == yours.name)?;
        Some((yours, wanted, first_difference(yours, wanted)?))
    });
    let Some((yours, wanted, place)) = pairs.next() else {
        let in_slots = || membership(seen, Blame::Return).or_else(|| changed(seen));
        return match seen.expected.fixes_slots(seen.before) {
            true => slots(seen),
            false => seen.yours.lists.is_empty().then(in_slots)?,
        };
    };
    let (_, _, blame) = link_before(seen.yours, yours, place);
    let fact = membership(seen, blame.clone()).or_else(|| changed(seen));
    Some(fact.unwrap_or_else(|| order(seen, yours, wanted, place, blame)))
}

/// Elements that are missing, or are there and should not be.
fn membership(seen: &Evidence, blame: Blame) -> Option<Fact> {
    let (missing, extra) = (seen.should.without(&seen.is), seen.is.without(&seen.should));
    let noun = seen.noun();
    let still = if extra.iter().all(|tag| seen.was.holds(tag)) {
        "still there"
    } else {
        "there, and should not be"
    };
    let stayed = format!("{} {still}", names_with(&extra, "is", "are"));
    let Some(first) = missing.first() else {
        let name = if seen.was.holds(extra.first()?) {
            format!("a {noun} that should go is still there")
        } else {
            format!("there is an extra {noun}")
        };
        let blame = if blame == Blame::Return {
            seen.is.place(&extra[0]).map_or(blame, Blame::Passed)
        } else {
            blame
        };
        return Some(Fact::new(name, format!("{stayed}."), blame));
    };
    let mut sentence = format!("{} missing", names_with(&missing, "is", "are"));
    sentence += &if extra.is_empty() { ".".to_owned() } else { format!(", and {stayed}.") };
    let name = match (missing.iter().filter(|tag| seen.was.holds(tag)).count(), missing.len()) {
        (0, 1) => format!("a new {noun} is missing"),
        (0, _) => format!("new {noun}s are missing"),
        (1, _) => format!("a {noun} was lost"),
        _ => format!("{noun}s were lost"),
    };
    let first = missing.iter().find(|tag| seen.was.holds(tag)).unwrap_or(first);
    let holder = seen
        .yours
        .nodes
        .iter()
        .find(|(_, node)| node.element.is_some_and(|it| it.name() == first.name()));
    let who = first.name();
    Some(match holder {
        Some((&id, node)) if node.is_freed => {
            Fact::new(name, format!("{sentence} The node of {who} was freed."), Blame::Freed(id))
        }
        Some((&id, _)) => linked_after_freed_slot(seen, first, id).unwrap_or_else(|| {
            let place = if seen.yours.has_slots { format!("slot {id}") } else { "memory".into() };
            Fact::new(
                name,
                format!("{sentence} {who} is in {place}, but the list doesn't lead to it."),
                blame,
            )
        }),
        None if seen.log.drops.iter().any(|tag| tag.name() == who) => {
            Fact::new(name, format!("{sentence} {who} was dropped."), blame)
        }
        None => Fact::new(name, sentence, blame),
    })
}

/// A new node hangs from the slot of one that has left the list.
fn linked_after_freed_slot(seen: &Evidence, new: &Tag, id: usize) -> Option<Fact> {
    let edge =
        seen.yours.lists.first().filter(|_| seen.yours.has_slots && !seen.was.holds(new))?.edge;
    seen.was.without(&seen.is).iter().find_map(|gone| {
        let slot = seen.was.place(gone)?;
        let node = seen.yours.nodes.get(&slot)?;
        let was_freed = node.element.is_none_or(|tag| tag.name() != gone.name());
        let (new, gone) = (new.name(), gone.name());
        let sentence = format!(
            "{new} is missing. It was linked in after slot {slot}, which was freed when {gone} left the list."
        );
        let fact = Fact::new("a node was linked after a freed slot", sentence, Blame::Link(slot, edge));
        (was_freed && node.edge(edge) == Some(id)).then_some(fact)
    })
}

/// An element that is there more than once, or is not as it should be.
fn changed(seen: &Evidence) -> Option<Fact> {
    if seen.is.tags == seen.should.tags {
        return None;
    }
    let count =
        |among: &[&Tag], tag: &Tag| among.iter().filter(|it| it.name() == tag.name()).count();
    if seen.is.tags.len() > seen.should.tags.len() {
        let tag = seen
            .is
            .tags
            .iter()
            .find(|tag| count(&seen.is.tags, tag) > count(&seen.should.tags, tag))?;
        let sentence = format!(
            "{} is there {}.",
            tag.name(),
            crate::words::times(count(&seen.is.tags, tag).max(2))
        );
        return Some(Fact::new(
            "an element is there more than once",
            sentence,
            Blame::Element(seen.is.place(tag)?),
        ));
    }
    let (is, should) =
        seen.is.tags.iter().zip(&seen.should.tags).find(|(is, should)| is != should)?;
    let sentence = format!("`{is}` should be `{should}`.");
    (is.name() == should.name()).then(|| {
        Some(Fact::new("an element differs", sentence, Blame::Element(seen.is.place(is)?)))
    })?
}

/// The right elements, and this list first differs at `place`.
fn order(seen: &Evidence, yours: &List, wanted: &List, place: usize, blame: Blame) -> Fact {
    let alike = yours.tags[place..].iter().rev().zip(wanted.tags[place..].iter().rev());
    let after = alike.take_while(|(a, b)| a == b).count();
    let (is, should) = (
        &yours.tags[place..yours.tags.len() - after],
        &wanted.tags[place..wanted.tags.len() - after],
    );
    let fact = |name: &str, sentence| Fact::new(name, sentence, blame.clone());
    if let Some(tag) = should.iter().find(|tag| !is.contains(tag)) {
        return fact(
            "a node is in the wrong list",
            format!("{} should be in `{}`, and is not.", tag.name(), yours.name),
        );
    } else if let Some(tag) = is.iter().find(|tag| !should.contains(tag)) {
        return fact(
            "a node is in the wrong list",
            format!("{} is in `{}`, and should not be.", tag.name(), yours.name),
        );
    } else if is.len() < 2 || is.len() != should.len() {
        return fact(
            "the list ends in the wrong place",
            format!("`{}` has the right nodes, but not each once.", yours.name),
        );
    }
    let (first, last) = (is[0].name(), is.len() - 1);
    if is[0].key.is_some() && is.iter().map(|tag| tag.key).eq(should.iter().map(|tag| tag.key)) {
        let sentence = format!(
            "{first} and {} have equal keys, and they are in the wrong order.",
            should[0].name()
        );
        return fact("it is not stable", sentence)
            .advising("Where keys are equal, the one that came first stays first.");
    }
    // One element out of place: which, where it is, and where it should be.
    let too_far = (is[..last] == should[1..]).then_some((is[last], last, 0));
    let too_early = (is[1..] == should[..last]).then_some((is[0], 0, last));
    let has_new_node = |(tag, ..): &(Tag, _, _)| seen.was.place(tag) != seen.is.place(tag);
    let mut displaced = too_far.into_iter().chain(too_early);
    let is_clear = last > 1 || displaced.clone().filter(has_new_node).count() == 1;
    if let Some((tag, is_at, should_at)) =
        displaced.clone().find(has_new_node).or(displaced.next()).filter(|_| is_clear)
    {
        let start = place.saturating_sub(usize::from(yours.tags[0].is_sentinel()));
        let distance = if last == 1 { "one place".to_owned() } else { counted(last, "place") };
        let way = if is_at > should_at { "too far" } else { "too early" };
        let (who, is_at, should_at) =
            (tag.name(), ordinal(start + is_at), ordinal(start + should_at));
        let was_in_place = seen.was.tags == seen.should.tags;
        return match was_in_place {
            true => fact(
                "a node was moved",
                format!(
                    "{who} was in the list already, and it was moved: it is {is_at}, and should still be {should_at}."
                ),
            ),
            false => fact(
                "a node is in the wrong place",
                format!("{who} went {is_at}, and should be {should_at}: it is {distance} {way}."),
            ),
        };
    }
    match is.iter().rev().eq(should) {
        true => fact(
            "the order is wrong",
            format!("{} are in the opposite order to the expected one.", names(should)),
        ),
        false => fact(
            "the order is wrong",
            format!("{first} comes before {}, and should come after it.", should[0].name()),
        ),
    }
}

/// The first slot that doesn't hold what it should.
fn slots(seen: &Evidence) -> Option<Fact> {
    let (yours, wanted) = (&seen.yours.nodes, &seen.wanted.nodes);
    let differs = |slot: &usize| {
        yours.get(slot).map(|it| it.element) != wanted.get(slot).map(|it| it.element)
    };
    let slot = (0..yours.len().max(wanted.len())).find(differs)?;
    let blame = Blame::Element(slot);
    let misplaced = wanted.iter().find_map(|(&should, node)| {
        let tag = node.element?;
        Some((tag, seen.is.place(&tag).filter(|&is| is != should)?, should))
    });
    let sizes = (yours.len() != wanted.len()).then(|| {
        format!("The number of slots is {}, and should be {}.", yours.len(), wanted.len())
    });
    let held = |element: Option<Tag>| element.map_or("nothing".to_owned(), |tag| names(&[tag]));
    let (name, sentence) = match (misplaced, yours.get(&slot).zip(wanted.get(&slot))) {
        (Some((tag, is, should)), _) => (
            "an element is in the wrong slot",
            format!("{} is in slot {is}, and should be in slot {should}.", held(Some(tag))),
        ),
        (None, Some((is, should))) => {
            let (is, should) = (held(is.element), held(should.element));
            (
                "a slot holds the wrong thing",
                format!("Slot {slot} holds {is}, and should hold {should}."),
            )
        }
        (None, None) => return Some(Fact::new("the number of slots is wrong", sizes?, blame)),
    };
    Some(Fact::new(
        name,
        [Some(sentence), sizes].into_iter().flatten().collect::<Vec<_>>().join(" "),
        blame,
    ))
}

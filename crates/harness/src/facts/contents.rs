//! Facts about which elements are there, and where.

use super::links::link_before;
use super::{Blame, Evidence, Fact, order};
use crate::Tag;
use crate::snapshot::draw::first_difference;
use crate::snapshot::{Node, Snapshot};
use crate::words::{names, names_with, times};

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
    Some(fact.unwrap_or_else(|| order::fact(seen, yours, wanted, place, blame)))
}

/// Elements that are missing, or are there and should not be.
fn membership(seen: &Evidence, blame: Blame) -> Option<Fact> {
    let (missing, extra) = (seen.should.without(&seen.is), seen.is.without(&seen.should));
    let noun = seen.noun();
    let lists = &seen.yours.lists;
    let holder = lists.iter().find(|list| extra.iter().all(|tag| list.tags.contains(tag)));
    let holder = holder.filter(|list| lists.len() > 1 && !list.name.is_empty());
    let there = holder.map_or("there".to_owned(), |list| format!("in `{}`", list.name));
    let still = match extra.iter().all(|tag| seen.was.holds(tag)) {
        true => format!("still {there}"),
        false => format!("{there}, and should not be"),
    };
    let stayed = format!("{} {still}", names_with(&extra, "is", "are"));
    let Some(first) = missing.first() else {
        let name = if seen.was.holds(extra.first()?) {
            format!("a {noun} that should go is still there")
        } else {
            format!("there is an extra {noun}")
        };
        let passed = seen.is.place(&extra[0]).filter(|_| blame == Blame::Return);
        return Some(Fact::new(name, format!("{stayed}."), passed.map_or(blame, Blame::Passed)));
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
    let holds_it = |node: &Node| node.element.is_some_and(|it| it.name() == first.name());
    let holder = seen.yours.nodes.iter().find(|(_, node)| holds_it(node));
    let is_alone = missing.len() == 1 && extra.is_empty();
    let who = if is_alone { "It" } else { first.name() };
    let fact = |rest: &str, blame| Fact::new(&name, format!("{sentence} {who} {rest}."), blame);
    Some(match holder {
        _ if seen.returns(first) => fact("was removed, and returned", blame),
        Some((&id, node)) if node.is_freed => {
            fact("was in a node that was freed", Blame::Freed(id))
        }
        Some((&id, _)) => linked_after_freed_slot(seen, first, id).unwrap_or_else(|| {
            let place = if seen.yours.has_slots { format!("slot {id}") } else { "memory".into() };
            fact(&format!("is in {place}, but the list doesn't lead to it"), blame)
        }),
        None if seen.log.drops.iter().any(|tag| tag.name() == first.name()) => {
            fact("was dropped", blame)
        }
        None => Fact::new(&name, sentence.clone(), blame),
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
            "{new} is missing. It was linked in after slot {slot}, which was freed when {gone} \
             left the list."
        );
        let name = "a node was linked after a freed slot";
        let fact = Fact::new(name, sentence, Blame::Link(slot, edge));
        (was_freed && node.edge(edge) == Some(id)).then_some(fact)
    })
}

/// An element that is there more than once, or is not as it should be.
fn changed(seen: &Evidence) -> Option<Fact> {
    let (is, should) = (&seen.is.tags, &seen.should.tags);
    let fact =
        |name, sentence, tag| Some(Fact::new(name, sentence, Blame::Element(seen.is.place(tag)?)));
    let count =
        |among: &[&Tag], tag: &Tag| among.iter().filter(|it| it.name() == tag.name()).count();
    // Lists may share a node, and then it is there once for each.
    if is.len() > should.len() && seen.yours.lists.len() < 2 {
        let tag = is.iter().find(|tag| count(is, tag) > count(should, tag))?;
        let sentence = format!("{} is there {}.", tag.name(), times(count(is, tag).max(2)));
        return fact("an element is there more than once", sentence, tag);
    }
    let pair = is.iter().zip(should).find(|(is, should)| is != should);
    let (is, should) = pair.filter(|(is, should)| is.name() == should.name())?;
    fact("an element differs", format!("`{is}` should be `{should}`."), is)
}

/// The first slot that doesn't hold what it should.
fn slots(seen: &Evidence) -> Option<Fact> {
    let (yours, wanted) = (&seen.yours.nodes, &seen.wanted.nodes);
    let element = |of: &Snapshot, slot| of.nodes.get(&slot).map(|node| node.element);
    let pair = |slot| (slot, element(seen.yours, slot), element(seen.wanted, slot));
    let (slot, is, should) =
        (0..yours.len().max(wanted.len())).map(pair).find(|it| it.1 != it.2)?;
    let blame = Blame::Element(slot);
    let misplaced = wanted.iter().find_map(|(&should, node)| {
        let tag = node.element?;
        Some((tag, seen.is.place(&tag).filter(|&is| is != should)?, should))
    });
    let sizes = (yours.len() != wanted.len()).then(|| {
        format!("The number of slots is {}, and should be {}.", yours.len(), wanted.len())
    });
    let held = |element: Option<Tag>| names(element.as_slice());
    let (name, sentence) = match (misplaced, is.map(held).zip(should.map(held))) {
        (Some((tag, is, should)), _) => (
            "an element is in the wrong slot",
            format!("{} is in slot {is}, and should be in slot {should}.", names(&[tag])),
        ),
        (None, Some((is, should))) => (
            "a slot holds the wrong thing",
            format!("Slot {slot} holds {is}, and should hold {should}."),
        ),
        (None, None) => return Some(Fact::new("the number of slots is wrong", sizes?, blame)),
    };
    Some(Fact::new(name, sentence + &sizes.map_or(String::new(), |it| format!(" {it}")), blame))
}

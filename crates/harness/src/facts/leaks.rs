//! Facts about a call whose result is right, but which left something that can never be freed.

use std::collections::{BTreeMap, BTreeSet};

use super::{Blame, Evidence, Fact};
use crate::Tag;
use crate::snapshot::{Id, Snapshot};
use crate::words::names;

pub fn fact(seen: &Evidence) -> Option<Fact> {
    let mut leaked = seen.yours.loose();
    if !leaked.is_empty() {
        let already = BTreeSet::from_iter(seen.before.loose().into_iter().map(|(id, _)| id));
        leaked.retain(|(id, _)| !already.contains(id));
    }
    let (ids, tags): (Vec<Id>, Vec<Tag>) = leaked.into_iter().unzip();
    let Some(&first) = ids.first() else {
        return dropped_but_kept(seen).or_else(|| undropped(seen)).or_else(|| extra_owner(seen));
    };
    let they = if tags.len() == 1 { "it was" } else { "they were" };
    let sentence = format!("No list leads to {}, but {they} never freed.", names(&tags));
    let links = ids.iter().flat_map(|id| &seen.yours.nodes[id].edges);
    let targets = BTreeSet::from_iter(links.filter_map(|(_, to)| *to));
    if seen.yours.nodes[&first].owners.is_none() || !ids.iter().all(|id| targets.contains(id)) {
        return Some(Fact::new("a node was leaked", sentence, Blame::Passed(first)));
    }
    let sentence = sentence + " They link to each other, so no count of owners reaches 0.";
    let advice = "Only one direction may own: make the other a `Weak`, or take the links apart.";
    Some(Fact::new("a cycle of `Rc`s was leaked", sentence, Blame::Passed(first)).advising(advice))
}

/// A node that has gained an owner which no link accounts for can never be freed.
fn extra_owner(seen: &Evidence) -> Option<Fact> {
    let (before, after) = (unexplained_owners(seen.before), unexplained_owners(seen.yours));
    let has_gained = |(id, extra): &(&Id, &usize)| **extra > before.get(id).copied().unwrap_or(0);
    let (&id, _) = after.iter().find(has_gained)?;
    let node = &seen.yours.nodes[&id];
    let sentence = format!(
        "The reference count of {} is {}, and the links that lead to it explain only {}. It can \
         never reach 0.",
        names(&[node.element?]),
        node.owners?,
        node.owners? - after[&id]
    );
    Some(Fact::new("an `Rc` was leaked", sentence, Blame::Return))
}

/// For each counted node, how many owners it has beyond the links and roots that lead to it.
fn unexplained_owners(of: &Snapshot) -> BTreeMap<Id, usize> {
    let live = of.nodes.iter().filter(|(_, node)| !node.is_freed);
    let mut owners = BTreeMap::from_iter(live.filter_map(|(&id, it)| Some((id, it.owners?))));
    if !owners.is_empty() {
        for (id, _) in of.links().filter_map(|link| of.node_at(link)) {
            owners.entry(id).and_modify(|count| *count = count.saturating_sub(1));
        }
    }
    owners
}

/// An element that was copied with `ptr::read` has two owners, and each will drop it.
fn dropped_but_kept(seen: &Evidence) -> Option<Fact> {
    // Other calls may be given an element with the name of one in the list, and drop that.
    let is_a_walk = seen.expected.visits.is_some();
    let mut drops = seen.log.drops.iter().filter(|tag| seen.log.clones == 0 && seen.was.holds(tag));
    drops.find_map(|tag| {
        let place = match seen.is.holds(tag) {
            true => is_a_walk.then_some("is still there")?,
            false => (seen.log.returns_items && seen.returns(tag)).then_some("was returned too")?,
        };
        let sentence =
            format!("{} was dropped, but it {place}, so it will be dropped again.", tag.name());
        let advice = "Move an element, or borrow it. `ptr::read` makes a second owner.";
        Some(Fact::new("an element has two owners", sentence, Blame::Return).advising(advice))
    })
}

/// An element whose node is gone must be dropped once, unless the call hands elements back.
fn undropped(seen: &Evidence) -> Option<Fact> {
    if seen.before.has_slots || seen.wanted.returned.is_some() {
        return None;
    }
    let mut dropped = BTreeSet::new();
    let mut drops = seen.log.drops.iter().filter(|tag| !dropped.insert(tag.name()));
    if let Some(tag) = drops.find(|tag| seen.log.clones == 0 && !tag.is_sentinel()) {
        let sentence = format!("{} was dropped twice.", tag.name());
        return Some(Fact::new("an element was dropped twice", sentence, Blame::Return));
    }
    let tag = seen.was.without(&seen.is).into_iter().find(|tag| !dropped.contains(tag.name()))?;
    let is_freed = |id: &Id| seen.yours.nodes.get(id).is_some_and(|node| node.is_freed);
    let id = seen.was.place(&tag).filter(is_freed)?;
    let sentence =
        format!("The node of {} was freed, but its element was never dropped.", names(&[tag]));
    let advice =
        "An element may own memory too. Dropping a `Box` drops the element and frees the node.";
    Some(Fact::new("an element was not dropped", sentence, Blame::Freed(id)).advising(advice))
}

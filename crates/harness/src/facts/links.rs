//! Facts about links that break the structure's own rules, whatever the operation was.

use std::collections::BTreeSet;

use sparklist_diagram::End;

use super::{Blame, Evidence, Fact};
use crate::snapshot::{Free, List, Snapshot, Target};
use crate::words::names;

/// Damage that makes the contents meaningless: a cycle, a dangling link, a slot with two uses.
pub fn broken(seen: &Evidence) -> Option<Fact> {
    let in_lists = seen.yours.lists.iter().find_map(|list| bad_end(seen, list));
    in_lists.or_else(|| free_slots(seen, seen.yours.free.as_ref()?))
}

/// A backward link or a tail that doesn't match the forward links, or a slot that has no use.
pub fn unmatched(seen: &Evidence) -> Option<Fact> {
    let yours = seen.yours;
    let in_list = |list| backward_link(yours, list).or_else(|| stale_tail(yours, list));
    yours.lists.iter().find_map(in_list).or_else(|| unused_slot(seen, yours.free.as_ref()?))
}

/// What the link in front of the node at `place` holds, its name, and the write that set it.
pub fn link_before(of: &Snapshot, list: &List, place: usize) -> (Option<usize>, String, Blame) {
    let Some(place) = place.checked_sub(1) else {
        let name =
            if list.name.is_empty() { "The list".into() } else { format!("`{}`", list.name) };
        return (list.first, name, Blame::Root(list.name));
    };
    let (id, edge) = (list.ids[place], list.edge);
    let name = format!("The `{edge}` of {}", names(&list.tags[place..=place]));
    (of.nodes[&id].edge(edge), name, Blame::Link(id, edge))
}

fn bad_end(seen: &Evidence, list: &List) -> Option<Fact> {
    let wanted = seen.wanted.lists.iter().find(|wanted| wanted.name == list.name)?;
    let is_sound_ring = list.is_ring && (list.end == End::Cycle(0) || list.first.is_none());
    if list.end == wanted.end || is_sound_ring {
        return None;
    }
    let (link, from, blame) = link_before(seen.yours, list, list.ids.len());
    let (name, rest) = match list.end {
        End::Cycle(to) => {
            let is_own = to + 1 == list.tags.len();
            let to = if is_own { "itself".into() } else { names(&list.tags[to..=to]) };
            let never = if list.is_ring { "get back to the start" } else { "end" };
            ("the links make a cycle", format!("back to {to}, so a walk would never {never}"))
        }
        End::Dangling => {
            let target = seen.yours.target(link);
            let which = match target {
                Target::Slot(slot) if slot < seen.yours.nodes.len() => ", which is empty",
                Target::Slot(_) => ", which doesn't exist",
                _ => "",
            };
            ("a link dangles", format!("to {target}{which}"))
        }
        _ if list.is_ring => ("the ring is open", "to nothing, and not back to the start".into()),
        _ => return None,
    };
    Some(Fact::new(name, format!("{from} leads {rest}."), blame))
}

fn backward_link(of: &Snapshot, list: &List) -> Option<Fact> {
    let (back, (place, is, should)) = (list.back?, of.wrong_backward_link(list)?);
    let name = names(&list.tags[place..=place]);
    let sentence = format!("The `{back}` of {name} leads to {is}, and should lead to {should}.");
    let blame = Blame::Link(list.ids[place], back);
    Some(Fact::new(format!("a `{back}` link is wrong"), sentence, blame))
}

fn stale_tail(of: &Snapshot, list: &List) -> Option<Fact> {
    let (name, link) = list.tail?;
    let (is, should) = (of.target(link), of.target(list.ids.last().copied()));
    let truth = match should {
        Target::Nothing => "the list is empty".to_owned(),
        last => format!("the last node is {last}"),
    };
    let sentence = format!("`{name}` leads to {is}, but {truth}.");
    (is != should).then(|| Fact::new(format!("`{name}` is stale"), sentence, Blame::Root(name)))
}

fn free_slots(seen: &Evidence, free: &Free) -> Option<Fact> {
    let on = place_of(free);
    if let (Some(End::Cycle(to)), Some(&last)) = (free.end, free.slots.last()) {
        let sentence =
            format!("Slot {last} links back to slot {}, so {on} never ends.", free.slots[to]);
        return Some(Fact::new("the free list has a cycle", sentence, Blame::Link(last, "next")));
    }
    let mut earlier = BTreeSet::new();
    let leads = if seen.yours.lists.is_empty() { "" } else { "the list still leads to it: " };
    free.slots.iter().find_map(|&slot| {
        let (name, rest) = match seen.yours.nodes.get(&slot).map(|node| node.element) {
            None => ("a free slot doesn't exist", ", and there is no such slot".into()),
            Some(Some(tag)) => (
                "a slot is both in use and free",
                format!(", but {leads}it holds {}", names(&[tag])),
            ),
            _ if earlier.insert(slot) => return None,
            _ => ("a slot was freed twice", " twice, so two elements would get it".into()),
        };
        Some(Fact::new(name, format!("Slot {slot} is on {on}{rest}."), Blame::Root(free.name)))
    })
}

fn unused_slot(seen: &Evidence, free: &Free) -> Option<Fact> {
    let used = seen.yours.contents().into_iter().filter_map(|(id, _)| id);
    let known = BTreeSet::from_iter(used.chain(free.slots.iter().copied()));
    let slot = seen.yours.nodes.keys().find(|slot| !known.contains(slot))?;
    let state = if seen.yours.lists.is_empty() { "is empty" } else { "is not in the list" };
    let on = place_of(free);
    let sentence =
        format!("Slot {slot} {state}, and it is not on {on}, so it can never be used again.");
    Some(Fact::new("a slot was leaked", sentence, Blame::Root(free.name)))
}

pub fn place_of(free: &Free) -> String {
    if free.end.is_some() { "the free list".to_owned() } else { format!("`{}`", free.name) }
}

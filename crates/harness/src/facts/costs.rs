//! Facts about a call whose result is right: what it leaked, and what it spent.

use std::collections::BTreeSet;

use super::{Blame, Evidence, Fact};
use crate::Tag;
use crate::cases::LARGE;
use crate::words::{counted, names, names_with};

/// A loop, with all that it calls and prints, stays well below this. A call for each of
/// [`LARGE`] nodes doesn't.
const FLAT_STACK_BYTES: usize = 24 << 10;

pub fn leak(seen: &Evidence) -> Option<Fact> {
    let already = BTreeSet::from_iter(seen.before.loose().into_iter().map(|(id, _)| id));
    let leaked =
        Vec::from_iter(seen.yours.loose().into_iter().filter(|(id, _)| !already.contains(id)));
    let Some(&(id, _)) = leaked.first() else { return undropped(seen) };
    let tags = Vec::from_iter(leaked.iter().map(|&(_, tag)| tag));
    let sentence = format!("{} in no list, and never freed.", names_with(&tags, "is", "are"));
    let is_linked_to = |id| {
        leaked
            .iter()
            .any(|(other, _)| seen.yours.nodes[other].edges.iter().any(|(_, to)| *to == Some(id)))
    };
    if seen.yours.nodes[&id].owners.is_some() && leaked.iter().all(|&(id, _)| is_linked_to(id)) {
        let sentence =
            format!("{sentence} They link to each other, so no count of owners reaches 0.");
        let advice =
            "Only one direction may own: make the other a `Weak`, or take the links apart.";
        return Some(
            Fact::new("a cycle of `Rc`s was leaked", sentence, Blame::Passed(id)).advising(advice),
        );
    }
    Some(Fact::new("a node was leaked", sentence, Blame::Passed(id)))
}

/// An element whose node is gone must be dropped once, unless the call hands elements back.
fn undropped(seen: &Evidence) -> Option<Fact> {
    if seen.before.has_slots || seen.wanted.returned.is_some() {
        return None;
    }
    let mut dropped = BTreeSet::new();
    if let Some(tag) = seen
        .log
        .drops
        .iter()
        .find(|tag| !dropped.insert(tag.name()) && seen.log.clones == 0 && !tag.is_sentinel())
    {
        return Some(Fact::new(
            "an element was dropped twice",
            format!("{} was dropped twice.", tag.name()),
            Blame::Return,
        ));
    }
    let tag = seen.was.without(&seen.is).into_iter().find(|tag| !dropped.contains(tag.name()))?;
    let id = seen
        .was
        .place(&tag)
        .filter(|id| seen.yours.nodes.get(id).is_some_and(|node| node.is_freed))?;
    let sentence =
        format!("The node of {} was freed, but its element was never dropped.", names(&[tag]));
    let advice =
        "An element may own memory too. Dropping a `Box` drops the element and frees the node.";
    Some(Fact::new("an element was not dropped", sentence, Blame::Freed(id)).advising(advice))
}

pub fn overspent(seen: &Evidence) -> Option<Fact> {
    let (budgets, log) = (seen.expected.budgets, seen.log);
    let over = |name, noun, spent: usize, most: Option<usize>, blame| {
        let sentence = format!(
            "The result is right, but it took {}. The budget is {}.",
            counted(spent, noun),
            most?
        );
        (spent > most?).then(|| Fact::new(name, sentence, blame))
    };
    rebuilt(seen)
        .or_else(|| moved(seen))
        .or_else(|| grown(seen))
        .or_else(|| {
            over("too many clones", "clone", log.clones, Some(budgets.clones), Blame::Return)
        })
        .or_else(|| {
            over(
                "too many comparisons",
                "comparison",
                log.comparisons,
                budgets.comparisons,
                Blame::Work,
            )
        })
        .or_else(|| {
            over(
                "too many allocations",
                "allocation",
                log.usage.allocations,
                budgets.allocations,
                Blame::Allocation,
            )
        })
        .or_else(|| extra_space(seen))
        .or_else(|| second_walk(seen))
        .or_else(|| {
            over(
                "too many links were followed",
                "`next` call",
                log.links,
                budgets.links,
                Blame::Work,
            )
        })
        .or_else(|| array(seen))
        .or_else(|| recursion(seen))
}

fn new_elements(seen: &Evidence) -> usize {
    seen.expected.budgets.new_nodes.unwrap_or_else(|| seen.should.without(&seen.was).len())
}

fn rebuilt(seen: &Evidence) -> Option<Fact> {
    let (made, needed) = (seen.log.usage.nodes, new_elements(seen));
    let sentence = format!(
        "The result is right, but it allocated {}. It needs {needed}.",
        counted(made, "node")
    );
    let fact = Fact::new("too many nodes were allocated", sentence, Blame::Allocation);
    (made > needed).then(|| match moved_tags(seen).is_empty() {
        true => fact,
        false => {
            Fact { name: "the list was rebuilt, not relinked".into(), ..fact }.advising(RELINK)
        }
    })
}

const RELINK: &str = "Leave each element in its node, and change only the links.";

fn moved_tags(seen: &Evidence) -> Vec<Tag> {
    let has_moved = |tag: &&&Tag| seen.was.holds(tag) && seen.was.place(tag) != seen.is.place(tag);
    seen.is.tags.iter().filter(has_moved).map(|tag| **tag).collect()
}

fn moved(seen: &Evidence) -> Option<Fact> {
    let (tags, most) = (moved_tags(seen), seen.expected.budgets.moves);
    if tags.len() <= most || seen.expected.fixes_slots(seen.before) {
        return None;
    }
    let place = if seen.before.has_slots { "slot" } else { "node" };
    let mut sentence = format!(
        "The result is right, but {} to another {place}",
        names_with(&tags, "moved", "moved")
    );
    let links = |of: &crate::Snapshot| Vec::from_iter(of.lists.iter().map(|list| list.ids.clone()));
    sentence += &match most {
        0 if !seen.before.lists.is_empty() && links(seen.before) == links(seen.yours) => {
            ", and no link changed.".to_owned()
        }
        0 => ".".to_owned(),
        _ => format!(". At most {most} may move."),
    };
    let fact = Fact::new(
        if most == 0 { "elements were moved" } else { "too many elements were moved" },
        sentence,
        Blame::Element(seen.is.place(&tags[0])?),
    );
    Some(if seen.before.lists.is_empty() { fact } else { fact.advising(RELINK) })
}

fn grown(seen: &Evidence) -> Option<Fact> {
    let (free, was, is) =
        (&seen.before.free.as_ref()?.slots, seen.before.nodes.len(), seen.yours.nodes.len());
    let sentence = format!(
        "The number of slots grew from {was} to {is}, although slot {} was free.",
        free.first()?
    );
    (is > was && free.len() >= new_elements(seen))
        .then(|| Fact::new("a free slot was not reused", sentence, Blame::Element(was)))
}

fn extra_space(seen: &Evidence) -> Option<Fact> {
    let sentence = format!(
        "The result is right, but it allocated a block of {}, as a set or a `Vec` does. \
         The task allows O(1) space, with no allocation.",
        counted(seen.log.usage.largest, "byte")
    );
    let fact = Fact::new("it uses extra memory", sentence, Blame::Allocation);
    (seen.expected.budgets.constant_space && seen.log.usage.allocations > 0)
        .then(|| fact.advising("Keep a few pointers, and no collection of the nodes."))
}

fn second_walk(seen: &Evidence) -> Option<Fact> {
    // A right answer may ask about the last node again, and finish the iteration that it is in.
    const MOST_LINKS_AFTER_END: usize = 4;
    let links = seen.log.links_after_end.filter(|_| seen.expected.budgets.one_walk)?;
    let sentence = format!(
        "The result is right, but after it had found the end of the list, it called `next` {links} more times."
    );
    let fact = Fact::new("it walks the list more than once", sentence, Blame::Work);
    (links > MOST_LINKS_AFTER_END)
        .then(|| fact.advising("Move a second pointer while the first is on its way to the end."))
}

fn array(seen: &Evidence) -> Option<Fact> {
    let (nodes, bytes) = (seen.was.tags.len().max(seen.should.tags.len()), seen.log.usage.largest);
    let applies = seen.expected.budgets.no_arrays && !seen.before.has_slots && nodes >= LARGE;
    let sentence = format!(
        "The result is right, but it took a block of {bytes} bytes, such as a `Vec`, for {nodes} nodes."
    );
    let fact = Fact::new("the list went through an array", sentence, Blame::Allocation);
    (applies && bytes >= nodes * 2)
        .then(|| fact.advising("A few pointers are all that this needs, however long the list."))
}

fn recursion(seen: &Evidence) -> Option<Fact> {
    let bytes = seen
        .log
        .stack_bytes
        .filter(|&bytes| seen.expected.budgets.no_recursion && bytes > FLAT_STACK_BYTES)?;
    let nodes = seen.was.tags.len().max(seen.should.tags.len());
    let limit = (crate::STACK_BYTES / bytes.div_ceil(nodes)).next_multiple_of(1000);
    let sentence = format!(
        "For {nodes} nodes it used {} kB of stack, so calls go one inside another for each node. \
         A list of about {limit} nodes would overflow the stack.",
        bytes / 1000
    );
    let advice = "Use a loop. Dropping a node that still has its `next` is recursive too: it drops \
                  that node first, and so on down the list.";
    Some(Fact::new("it is recursive", sentence, Blame::Return).advising(advice))
}

/// A call went wrong only because links far from its work were cut.
pub fn walked() -> Fact {
    let sentence = "Your code passes when the list is whole. For this case the check cut some \
                    links that an O(1) answer never follows, and it failed.";
    Fact::new("it walks the list", sentence.to_owned(), Blame::Work).advising(
        "A walk is O(n). Every node that you need is one link from a pointer that you have.",
    )
}

//! Facts about a call whose result is right: what it spent.

use super::{Blame, Evidence, Fact};
use crate::Tag;
use crate::cases::LARGE;
use crate::snapshot::Snapshot;
use crate::words::{counted, names_with};

/// A loop, with all that it calls and prints, stays well below this. A call for each of
/// [`LARGE`] nodes doesn't.
const FLAT_STACK_BYTES: usize = 24 << 10;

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
    let links = |of: &Snapshot| Vec::from_iter(of.lists.iter().map(|list| list.ids.clone()));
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

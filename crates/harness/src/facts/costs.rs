//! Facts about a call whose result is right: what it spent.

use super::{Blame, Evidence, Fact};
use crate::Tag;
use crate::cases::LARGE;
use crate::snapshot::Snapshot;
use crate::words::{counted, names};

/// A loop, with all that it calls and prints, stays well below this. A call for each of
/// [`LARGE`] nodes doesn't.
const FLAT_STACK_BYTES: usize = 24 << 10;
/// A right answer may ask about the last node again, and finish the iteration that it is in.
const MOST_LINKS_AFTER_END: usize = 4;
const RELINK: &str = "Leave each element in its node, and change only the links.";

fn right_but(name: &str, rest: String, blame: Blame) -> Fact {
    Fact::new(name, format!("The result is right, but {rest}."), blame)
}

impl Evidence<'_> {
    /// The first budget that was overspent.
    pub fn overspent(&self) -> Option<Fact> {
        let (most, log) = (self.expected.budgets, self.log);
        let over = |noun: &str, spent, most: Option<usize>, blame| {
            let (most, spent) = (most.filter(|&most| spent > most)?, counted(spent, noun));
            let rest = format!("it took {spent}. The budget is {most}");
            Some(right_but(&format!("too many {noun}s"), rest, blame))
        };
        let links = over("`next` call", log.links, most.links, Blame::Work);
        let new = most.new_nodes.unwrap_or_else(|| self.should.without(&self.was).len());
        let moved = self.is.moved_since(&self.was);
        rebuilt(log.usage.nodes, new, &moved)
            .or_else(|| too_many_moves(self, &moved))
            .or_else(|| grown(self, new))
            .or_else(|| over("clone", log.clones, Some(most.clones), Blame::Return))
            .or_else(|| over("comparison", log.comparisons, most.comparisons, Blame::Work))
            .or_else(|| {
                over("allocation", log.usage.allocations, most.allocations, Blame::Allocation)
            })
            .or_else(|| extra_space(self))
            .or_else(|| second_walk(self))
            .or(links.map(|fact| Fact { name: "too many links were followed".into(), ..fact }))
            .or_else(|| array(self))
            .or_else(|| recursion(self))
    }

    fn length(&self) -> usize {
        self.was.tags.len().max(self.should.tags.len())
    }
}

fn rebuilt(made: usize, needed: usize, moved: &[Tag]) -> Option<Fact> {
    let rest = || format!("it allocated {}. It needs {needed}", counted(made, "node"));
    let fact = |name| right_but(name, rest(), Blame::Allocation);
    (made > needed).then(|| match moved {
        [] => fact("too many nodes were allocated"),
        _ => fact("the list was rebuilt, not relinked").advising(RELINK),
    })
}

fn too_many_moves(seen: &Evidence, moved: &[Tag]) -> Option<Fact> {
    let (most, is_list) = (seen.expected.budgets.moves, !seen.before.lists.is_empty());
    if moved.len() <= most || seen.expected.fixes_slots(seen.before) {
        return None;
    }
    let place = if seen.before.has_slots { "slot" } else { "node" };
    let links = |of: &Snapshot| Vec::from_iter(of.lists.iter().map(|list| list.ids.clone()));
    let more = match most {
        0 if is_list && links(seen.before) == links(seen.yours) => ", and no link changed".into(),
        0 => String::new(),
        _ => format!(". At most {most} may move"),
    };
    let name = if most == 0 { "elements were moved" } else { "too many elements were moved" };
    let rest = format!("{} moved to another {place}{more}", names(moved));
    let fact = right_but(name, rest, Blame::Element(seen.is.place(&moved[0])?));
    Some(if is_list { fact.advising(RELINK) } else { fact })
}

fn grown(seen: &Evidence, new: usize) -> Option<Fact> {
    let (was, is) = (seen.before.nodes.len(), seen.yours.nodes.len());
    let free = seen.before.free.as_ref().filter(|free| is > was && free.slots.len() >= new)?;
    let slot = free.slots.first()?;
    let sentence =
        format!("The number of slots grew from {was} to {is}, although slot {slot} was free.");
    Some(Fact::new("a free slot was not reused", sentence, Blame::Element(was)))
}

fn extra_space(seen: &Evidence) -> Option<Fact> {
    let usage = Some(seen.log.usage).filter(|_| seen.expected.budgets.constant_space);
    let block = counted(usage.filter(|usage| usage.allocations > 0)?.largest, "byte");
    let rest = format!(
        "it allocated a block of {block}, as a set or a `Vec` does. The task allows O(1) space, \
         with no allocation"
    );
    let advice = "Keep a few pointers, and no collection of the nodes.";
    Some(right_but("it uses extra memory", rest, Blame::Allocation).advising(advice))
}

fn second_walk(seen: &Evidence) -> Option<Fact> {
    let is_too_many = |&links: &_| seen.expected.budgets.one_walk && links > MOST_LINKS_AFTER_END;
    let links = seen.log.links_after_end.filter(is_too_many)?;
    let rest =
        format!("after it had found the end of the list, it called `next` {links} more times");
    let advice = "Move a second pointer while the first is on its way to the end.";
    Some(right_but("it walks the list more than once", rest, Blame::Work).advising(advice))
}

fn array(seen: &Evidence) -> Option<Fact> {
    let nodes = seen.length();
    let applies = seen.expected.budgets.no_arrays && !seen.before.has_slots && nodes >= LARGE;
    let bytes = Some(seen.log.usage.largest).filter(|&bytes| applies && bytes >= nodes * 2)?;
    let rest = format!("it took a block of {bytes} bytes, such as a `Vec`, for {nodes} nodes");
    let advice = "A few pointers are all that this needs, however long the list.";
    Some(right_but("the list went through an array", rest, Blame::Allocation).advising(advice))
}

fn recursion(seen: &Evidence) -> Option<Fact> {
    let is_too_deep = |&bytes: &_| seen.expected.budgets.no_recursion && bytes > FLAT_STACK_BYTES;
    let (bytes, nodes) = (seen.log.stack_bytes.filter(is_too_deep)?, seen.length());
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

//! Lists that the learner's code sees only through a closure, `next`, so that every link that it
//! follows is in the log. Their links are indices, so they may have a cycle or share nodes.

use crate::{Random, Subject, Tag, log, memory};

/// Nodes in slots, in a seeded order, and the lists that lead through them.
pub struct Graph {
    slots: Vec<(Tag, Option<usize>)>,
    heads: Vec<(&'static str, Option<usize>)>,
}

impl Graph {
    /// One list, named `head`, that goes through the slots in order. This is easier to read, and
    /// suits code that can't look at the indices.
    pub fn in_order(tags: &[Tag]) -> Self {
        let link = |slot: usize| (slot < tags.len()).then_some(slot);
        let slots = tags.iter().enumerate().map(|(slot, &tag)| (tag, link(slot + 1))).collect();
        Self { slots, heads: vec![("head", link(0))] }
    }

    /// One list, named `head`. Its last node links back to the one at `entry`, if that is given.
    pub fn list(tags: &[Tag], entry: Option<usize>, seed: u64) -> Self {
        let next = |at: usize| if at + 1 < tags.len() { Some(at + 1) } else { entry };
        Self::shuffled(tags, next, &[("head", (!tags.is_empty()).then_some(0))], seed)
    }

    /// Two lists, named `a` and `b`, which both go on to the `shared` nodes.
    pub fn joined(a: &[Tag], b: &[Tag], shared: &[Tag], seed: u64) -> Self {
        let (tags, b_start, shared_start) = ([a, b, shared].concat(), a.len(), a.len() + b.len());
        let joint = (!shared.is_empty()).then_some(shared_start);
        let next = |at: usize| match at + 1 {
            after if after == b_start || after == shared_start => joint,
            after => (after < tags.len()).then_some(after),
        };
        let head = |own: &[Tag], start| if own.is_empty() { joint } else { Some(start) };
        Self::shuffled(&tags, next, &[("a", head(a, 0)), ("b", head(b, b_start))], seed)
    }

    /// `next` and `heads` give places among the `tags`.
    fn shuffled(
        tags: &[Tag],
        next: impl Fn(usize) -> Option<usize>,
        heads: &[(&'static str, Option<usize>)],
        seed: u64,
    ) -> Self {
        let slot_of = Random::new(seed).shuffled(&Vec::from_iter(0..tags.len()));
        let mut slots = vec![(Tag::sentinel(), None); tags.len()];
        for (at, &tag) in tags.iter().enumerate() {
            slots[slot_of[at]] = (tag, next(at).map(|to| slot_of[to]));
        }
        let heads = heads.iter().map(|&(name, at)| (name, at.map(|at| slot_of[at]))).collect();
        Self { slots, heads }
    }

    /// Makes it the data of a case.
    pub fn subject(self) -> Subject<Self> {
        let mut subject = Subject::new(self, |graph, snapshot| {
            for &(tag, next) in &graph.slots {
                snapshot.linked_slot(Some(tag), next);
            }
            for (name, head) in &graph.heads {
                snapshot.list(name, head);
            }
        });
        crate::probe::check::slots_are_at(&subject.state().slots);
        subject
    }

    /// The first node of the list with this index.
    pub fn head(&self, list: usize) -> Option<usize> {
        self.heads[list].1
    }

    /// The node after this one. It panics, as the learner's fault, if there is no such slot.
    pub fn follow(&self, slot: usize) -> Option<usize> {
        let Some(&(_, next)) = self.slots.get(slot) else {
            panic!("`next({slot})` was called, and there is no slot {slot}");
        };
        log::followed(next.is_none());
        next
    }

    /// A returned node, by its slot and its name: `1: a`. The learner's code knows only the slot.
    pub fn name(&self, slot: Option<usize>) -> Option<Tag> {
        let named = |slot: usize| match self.slots.get(slot) {
            Some((tag, _)) => Tag::named(&format!("{slot}: {tag}")),
            None => Tag::named(&slot.to_string()),
        };
        memory::uncounted(|| slot.map(named))
    }

    /// The same, for the node that holds `tag`.
    pub fn node(&self, tag: Option<&Tag>) -> Option<Tag> {
        self.name(self.slots.iter().position(|(own, _)| Some(own) == tag))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{numbered_tags, tags};

    fn walk(graph: &Graph, list: usize) -> String {
        let slots = std::iter::successors(graph.head(list), |&slot| graph.follow(slot));
        slots.take(6).map(|slot| graph.slots[slot].0.to_string()).collect()
    }

    #[test]
    fn the_links_lead_through_the_tags_whatever_their_slots() {
        let graph = Graph::in_order(&tags(3));
        assert_eq!(walk(&graph, 0), "abc");
        assert_eq!(graph.node(tags(3).get(1)), Some(Tag::named("1: b")));
        for seed in 0..5 {
            assert_eq!(walk(&Graph::list(&tags(3), None, seed), 0), "abc");
            assert_eq!(walk(&Graph::list(&tags(3), Some(1), seed), 0), "abcbcb");
            let [a, s] = ["a", "s"].map(|prefix| numbered_tags(prefix, 2));
            let graph = Graph::joined(&a, &[], &s, seed);
            assert_eq!([walk(&graph, 0), walk(&graph, 1)], ["a1a2s1s2", "s1s2"]);
            let graph = Graph::joined(&a, &s, &[], seed);
            assert_eq!([walk(&graph, 0), walk(&graph, 1)], ["a1a2", "s1s2"]);
        }
    }
}

//! Follows the links of a snapshot. Only the nodes that it knows are ever read.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use sparklist_diagram::End;

use super::{Id, List, Node, Snapshot, Target};
use crate::Tag;
use crate::memory::nodes;

impl Snapshot {
    /// The node that an address lies in, or the slot with that index.
    pub fn node_at(&self, target: usize) -> Option<(Id, &Node)> {
        let reach = if self.has_slots { 1 } else { nodes::block_bytes().unwrap_or(1) };
        let (&id, node) = self.nodes.range(..=target).next_back()?;
        (target - id < reach).then_some((id, node))
    }

    /// What a link that holds this address or index leads to.
    pub fn target(&self, link: Option<usize>) -> Target {
        let Some(link) = link else { return Target::Nothing };
        match self.node_at(link).map(|(_, node)| (node.element, node.is_freed)) {
            _ if self.has_slots => Target::Slot(link),
            Some((Some(tag), false)) => Target::Element(tag),
            Some((Some(tag), true)) => Target::Freed(tag),
            _ => Target::Unknown,
        }
    }

    /// The elements that the lists hold or, if there are none, the slots. Each has its node or its
    /// slot, unless it is in a model's list.
    pub(crate) fn contents(&self) -> Vec<(Option<Id>, &Tag)> {
        if self.is_pool() {
            let slots = self.nodes.iter();
            return slots.filter_map(|(&id, it)| Some((Some(id), it.element.as_ref()?))).collect();
        }
        let mut all = Vec::new();
        for List { ids, tags, .. } in &self.lists {
            all.extend(tags.iter().enumerate().map(|(at, tag)| (ids.get(at).copied(), tag)));
        }
        all
    }

    /// Where each link of a node that isn't freed leads, and each list's first link and tail.
    pub(crate) fn links(&self) -> impl Iterator<Item = usize> {
        let live = self.nodes.values().filter(|node| !node.is_freed);
        let roots = self.lists.iter().flat_map(|it| [it.first, it.tail.and_then(|tail| tail.1)]);
        live.flat_map(|node| node.edges.iter().map(|(_, to)| *to)).chain(roots).flatten()
    }

    /// Whether it is slots that no list leads through.
    pub(crate) fn is_pool(&self) -> bool {
        self.has_slots && self.lists.is_empty()
    }

    /// The nodes on the heap that are neither freed nor in a list, in order of name.
    pub fn loose(&self) -> Vec<(Id, Tag)> {
        let linked = BTreeSet::from_iter(self.lists.iter().flat_map(|list| &list.ids));
        let live = self.nodes.iter().filter(|(_, node)| !self.has_slots && !node.is_freed);
        let live = live.filter(|(id, _)| !linked.contains(id));
        let mut loose = Vec::from_iter(live.filter_map(|(&id, node)| Some((id, node.element?))));
        loose.sort_by(|(_, a), (_, b)| (a.name().len(), a.name()).cmp(&(b.name().len(), b.name())));
        loose
    }

    /// The place of the first node that doesn't link back to the one before it, where its link
    /// leads, and where it should.
    pub(crate) fn wrong_backward_link(&self, list: &List) -> Option<(usize, Target, Target)> {
        let (back, before_first) = (list.back?, list.ids.last().filter(|_| list.is_ring));
        list.ids.iter().enumerate().find_map(|(place, id)| {
            let should = place.checked_sub(1).map_or(before_first, |at| list.ids.get(at)).copied();
            let is = self.nodes[id].edge(back);
            (is != should).then(|| (place, self.target(is), self.target(should)))
        })
    }

    pub(super) fn follow_links(&mut self) {
        for index in 0..self.lists.len() {
            let is_in_use = |node: &Node| !node.is_freed && node.element.is_some();
            let (ids, end) = self.walk(self.lists[index].first, self.lists[index].edge, is_in_use);
            let tags = ids.iter().filter_map(|id| self.nodes[id].element).collect();
            let list = &mut self.lists[index];
            (list.ids, list.tags, list.end) = (ids, tags, end);
        }
        let Some(mut free) = self.free.take() else { return };
        if free.end.is_some() {
            let first = free.slots.first().copied();
            let (mut slots, end) = self.walk(first, "next", |node| node.element.is_none());
            if end == End::Dangling {
                slots.extend(slots.last().map_or(first, |last| self.nodes[last].edge("next")));
            }
            (free.slots, free.end) = (slots, Some(end));
        }
        // An arena leaves the old element in a free slot, where it means nothing.
        let linked = BTreeSet::from_iter(self.lists.iter().flat_map(|list| &list.ids));
        for slot in free.slots.iter().filter(|slot| !linked.is_empty() && !linked.contains(slot)) {
            self.nodes.entry(*slot).and_modify(|node| node.element = None);
        }
        self.free = Some(free);
    }

    fn walk(&self, mut link: Option<usize>, edge: &str, fits: fn(&Node) -> bool) -> (Vec<Id>, End) {
        let (mut ids, mut places) = (Vec::new(), BTreeMap::new());
        while let Some(target) = link {
            let Some((id, node)) = self.node_at(target).filter(|(_, node)| fits(node)) else {
                return (ids, End::Dangling);
            };
            if let Some(earlier) = places.insert(id, ids.len()) {
                return (ids, End::Cycle(earlier));
            }
            ids.push(id);
            link = node.edge(edge);
        }
        (ids, End::Nil)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => f.write_str("nothing"),
            Self::Slot(index) => write!(f, "slot {index}"),
            Self::Element(tag) if tag.is_sentinel() => f.write_str("the sentinel"),
            Self::Element(tag) => f.write_str(tag.name()),
            Self::Freed(tag) => write!(f, "the freed node {}", tag.name()),
            Self::Unknown => f.write_str("memory that holds no node"),
        }
    }
}

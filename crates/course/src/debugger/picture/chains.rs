//! Nodes that pointers link, as one row for each chain.

use std::collections::BTreeSet;

use sparklist_diagram::{End, Row};
use sparklist_harness::probe::{Kind, Place, Value};

use super::{Picture, fields};
use crate::debugger::memory::{Holder, Root};
use crate::debugger::names::{is_pointer, unwrapped};

/// The names of a link that should lead to the node before.
const BACKWARD: [&str; 3] = ["prev", "previous", "back"];

fn links(node: &Value) -> Vec<&Value> {
    let was_link = |part: &Value| part.kind == Kind::Moved && part.name == "next";
    fields(node).into_iter().filter(|part| is_pointer(part) || was_link(part)).collect()
}

/// The link that a chain follows.
fn forward(node: &Value) -> Option<&Value> {
    let links = links(node);
    let named = links.iter().find(|link| link.name == "next");
    named.or(links.iter().find(|link| !BACKWARD.contains(&&*link.name))).copied()
}

impl Picture<'_> {
    /// Draws every node once. Chains start at sentinels, then at whatever owns a node, and then
    /// at nodes that no link leads to.
    pub(super) fn chains(&mut self) {
        let memory = self.memory;
        let mut nodes: Vec<Place> = memory.nodes.keys().copied().collect();
        nodes.sort_by_key(|&place| memory.names.order(place));
        let linked: BTreeSet<Place> = nodes.iter().filter_map(|&node| self.next(node)).collect();
        let mut seen = BTreeSet::new();

        for &sentinel in nodes.iter().filter(|&&node| memory.node_name(node) == "sentinel") {
            self.chain(None, sentinel, &mut seen);
        }
        let mut roots = Vec::from_iter(&memory.roots);
        roots.sort_by_key(|root| memory.node_of(root.value).is_some_and(|it| linked.contains(&it)));
        for root in roots {
            let (kind, is_field) = (unwrapped(root.value).kind, !root.is_local && !root.is_callers);
            let node = memory.node_of(root.value).filter(|node| memory.nodes.contains_key(node));
            match node {
                Some(node) if kind == Kind::Owner || (is_field && !linked.contains(&node)) => {
                    self.chain(Some(root), node, &mut seen)
                }
                None if kind == Kind::Null && is_field => {
                    let row = self.started(Row::chain([""; 0]), root);
                    self.rows.push((String::new(), row));
                }
                None if kind == Kind::Node => {
                    let place = unwrapped(root.value).place;
                    self.drawn.insert(root.value.place);
                    self.chain(None, place, &mut seen);
                }
                _ => {}
            }
        }
        nodes.sort_by_key(|node| linked.contains(node));
        nodes.into_iter().for_each(|node| self.chain(None, node, &mut seen));

        if !memory.freed.is_empty() {
            let row = Row::slots(memory.freed.iter().map(|&node| memory.node_name(node)));
            let row = self.with_arrows(row, &memory.freed).keep(memory.freed.len() - 1);
            self.rows.push(("freed".to_owned(), row));
        }
    }

    fn next(&self, node: Place) -> Option<Place> {
        self.memory.node_of(forward(self.memory.nodes.get(&node)?)?)
    }

    /// Draws from `first` until the chain ends, or comes to a node that has been `seen`.
    fn chain(&mut self, root: Option<&Root>, first: Place, seen: &mut BTreeSet<Place>) {
        let memory = self.memory;
        let chain: Vec<Place> = std::iter::successors(Some(first), |&node| self.next(node))
            .take_while(|node| memory.nodes.contains_key(node) && seen.insert(*node))
            .collect();
        let Some(&last) = chain.last() else { return };

        let mut row = Row::chain(chain.iter().map(|&node| self.label(node)));
        if let Some(root) = root {
            row = self.started(row, root);
        }
        let cycle = chain.iter().position(|&node| Some(node) == self.next(last));
        row = match (forward(memory.nodes[&last]), self.next(last), cycle) {
            (.., Some(index)) => row.end(End::Cycle(index)),
            (_, Some(next), _) if memory.nodes.contains_key(&next) => row.joins(self.label(next)),
            (_, Some(next), _) => {
                row.ends_in(format!("✗ {}, which is freed", memory.node_name(next)))
            }
            (Some(link), ..) if link.kind == Kind::Moved => row.ends_in(memory.text(link)),
            (Some(link), ..) if link.kind != Kind::Null => match memory.target(link) {
                Some(_) => row.ends_in(memory.text(link)),
                None => row.end(End::More),
            },
            _ => row,
        };
        for (index, &place) in chain.iter().enumerate() {
            let before = if index == 0 { cycle.filter(|&to| to == 0).map(|_| last) } else { None };
            let before = before.or(index.checked_sub(1).map(|before| chain[before]));
            row = self.with_links(row, index, place, before);
        }
        if cycle.is_some_and(|to| !self.leads_back(chain[to], last)) {
            row = row.one_way(chain.len() - 1);
        }
        let row = self.with_arrows(row, &chain);
        self.rows.push((String::new(), row));
    }

    fn started(&mut self, row: Row, root: &Root) -> Row {
        self.drawn.insert(root.value.place);
        let row = row.start(&root.name);
        if self.changes.includes(root.value.place) { row.start_changed() } else { row }
    }

    /// Marks a node's links. Those that the row can't show are given in words.
    fn with_links(&mut self, mut row: Row, index: usize, at: Place, before: Option<Place>) -> Row {
        let (memory, node) = (self.memory, self.memory.nodes[&at]);
        for link in links(node) {
            let is_backward = BACKWARD.contains(&&*link.name);
            if forward(node) == Some(link) {
                row = if self.changes.includes(link.place) { row.changed(index) } else { row };
                continue;
            }
            let is_shown = is_backward && memory.node_of(link) == before;
            if is_backward {
                row = row.two_way();
            }
            if is_backward && !is_shown && index > 0 {
                row = row.one_way(index - 1);
            }
            if !is_shown || self.changes.includes(link.place) {
                let name = memory.node_name(at);
                self.values.push(format!("{name}.{} = {}", link.name, memory.text(link)));
            }
        }
        if node.owners > 0 { row.reference_count(index, node.owners) } else { row }
    }

    fn leads_back(&self, from: Place, to: Place) -> bool {
        let backward = |link: &&Value| BACKWARD.contains(&&*link.name);
        let link = links(self.memory.nodes[&from]).into_iter().find(backward);
        link.is_none_or(|link| self.memory.node_of(link) == Some(to))
    }

    fn with_arrows(&mut self, mut row: Row, nodes: &[Place]) -> Row {
        for (index, &node) in nodes.iter().enumerate() {
            let held = self.memory.roots.iter().filter(|root| unwrapped(root.value).place == node);
            let held = held.filter(|root| !root.name.ends_with(".sentinel"));
            let held: Vec<String> = held.map(|root| root.name.clone()).collect();
            for label in held.into_iter().chain(self.arrows(Holder::Node(node))) {
                row = row.pointer(index, &label);
            }
        }
        row
    }

    /// What is written in a node's box: all but its links.
    fn label(&self, place: Place) -> String {
        let is_shown =
            |it: &&Value| !is_pointer(it) && !matches!(it.kind, Kind::Moved | Kind::Opaque);
        let parts = fields(self.memory.nodes[&place]).into_iter().filter(is_shown);
        let words: Vec<String> = parts.map(|part| self.memory.text(unwrapped(part))).collect();
        if words.is_empty() { self.memory.node_name(place) } else { words.join(" ") }
    }
}

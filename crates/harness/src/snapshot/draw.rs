//! A snapshot as rows of a diagram.

use std::collections::{BTreeMap, BTreeSet};

use sparklist_diagram::{End, Row};

use super::{Field, Free, List, Node, Pointer, Snapshot, Target};

/// Of a table of particles, no more than this many are drawn.
const MOST_RECORDS: usize = 3;
const DIFFERS: &str = "differs";

/// The snapshot that one is drawn beside. Nothing is folded away where the two first differ.
#[derive(Clone, Copy)]
pub struct Beside<'a> {
    pub other: &'a Snapshot,
    /// Whether the differences are marked too.
    pub is_marked: bool,
}

impl Beside<'_> {
    fn text(self, words: String, differs: bool) -> Row {
        Row::text(if self.is_marked && differs {
            format!("{words}   ← {DIFFERS}")
        } else {
            words
        })
    }

    /// Shows where a chain first differs, if it does.
    fn point(self, row: Row, place: Option<usize>) -> Row {
        match place {
            Some(place) if self.is_marked => row.pointer(place, DIFFERS),
            Some(place) => row.keep(place),
            None => row,
        }
    }

    fn pointer_label(self, pointer: &Pointer) -> String {
        let differs = self.other.pointers.iter().any(|it| it.name == pointer.name && it != pointer);
        let name = pointer.name;
        if self.is_marked && differs { format!("{name} {DIFFERS}") } else { name.to_owned() }
    }
}

impl Snapshot {
    /// Its slots, lists, pointers, fields and returned value, in that order.
    pub(crate) fn rows(&self, beside: Beside) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.has_slots.then(|| self.slot_row(beside)));
        rows.extend((0..self.lists.len()).map(|index| self.list_row(index, beside)));
        rows.extend(self.free.iter().map(|free| free_row(free, beside)));
        for pointer in self.pointers.iter().filter(|pointer| !self.shows(pointer.target)) {
            let words = format!("{} leads to {}", pointer.name, pointer.target);
            rows.push(beside.text(words, !beside.other.pointers.contains(pointer)));
        }
        rows.extend(self.field_rows(beside));
        rows.extend(self.notes.iter().cloned());
        if let Some(value) = &self.returned {
            let value = crate::words::shortened(value, 50);
            rows.push(
                beside.text(format!("returns {value}"), beside.other.returned != self.returned),
            );
        }
        rows
    }

    fn shows(&self, target: Target) -> bool {
        match target {
            Target::Slot(index) => self.has_slots && index < self.nodes.len(),
            Target::Element(tag) => self.lists.iter().any(|list| list.tags.contains(&tag)),
            _ => false,
        }
    }

    fn slot_label(&self, node: &Node) -> String {
        let mut parts = Vec::from_iter(node.element.map(|tag| tag.to_string()));
        let has_links = node.element.is_some() || self.free.iter().any(|free| free.end.is_some());
        for (index, (_, to)) in node.edges.iter().enumerate().filter(|_| has_links) {
            let arrow = if index % 2 == 0 { '→' } else { '←' };
            parts.push(to.map_or(format!("{arrow}∅"), |to| format!("{arrow}{to}")));
        }
        parts.extend(Some(node.remark.clone()).filter(|remark| !remark.is_empty()));
        if parts.is_empty() { " ".to_owned() } else { parts.join(" ") }
    }

    fn slot_row(&self, beside: Beside) -> Row {
        if self.is_unordered && self.nodes.is_empty() {
            return Row::text("no elements");
        }
        let mut row = Row::slots(self.nodes.values().map(|node| self.slot_label(node)));
        if !self.is_unordered {
            row = row.numbered();
        }
        if let Some(other) = Some(beside.other).filter(|other| other.has_slots) {
            let labels = other.nodes.values().map(|node| node.element.map(|tag| tag.to_string()));
            let others =
                BTreeSet::from_iter(labels.filter(|_| self.is_unordered || other.is_unordered));
            let element = |of: &Self, index| of.nodes.get(&index).map(|node| node.element);
            let differs = |&at: &usize| match self.nodes[&at].element {
                own if !self.is_unordered && !other.is_unordered => Some(own) != element(other, at),
                own => own.is_some() && !others.contains(&own.map(|tag| tag.to_string())),
            };
            for index in (0..self.nodes.len()).filter(differs).take(2) {
                row = if beside.is_marked { row.changed(index) } else { row.keep(index) };
            }
        }
        for pointer in self.pointers.iter().filter(|pointer| self.shows(pointer.target)) {
            if let Target::Slot(index) = pointer.target {
                row = row.pointer(index, &beside.pointer_label(pointer));
            }
        }
        row
    }

    fn list_row(&self, index: usize, beside: Beside) -> Row {
        let list = &self.lists[index];
        // Where lists share nodes, the earlier one shows them.
        // A model has no nodes, and shares those that hold the same elements.
        let is_drawn = |&place: &usize| {
            let mut earlier = self.lists[..index].iter().filter(|it| it.edge == list.edge);
            match list.ids.get(place) {
                Some(id) => earlier.any(|it| it.ids.contains(id)),
                None => !list.is_ring && earlier.any(|it| it.tags.contains(&list.tags[place])),
            }
        };
        let last = list.tags.len().checked_sub(1);
        let joins = last.filter(is_drawn).and_then(|last| (0..=last).find(is_drawn));
        let own = &list.tags[..joins.unwrap_or(list.tags.len())];
        let mut row = Row::chain(own).end(list.end);
        if let Some(place) = joins {
            row = row.joins(list.tags[place]);
        }
        if !list.name.is_empty() {
            row = row.start(list.name);
        }
        for (place, id) in list.ids.iter().enumerate().take(own.len()) {
            if let Some(owners) = self.nodes[id].owners {
                row = row.reference_count(place, owners);
            }
        }
        row = self.with_backward_links(row, list, beside);
        for pointer in &self.pointers {
            let place = own.iter().position(|&tag| pointer.target == Target::Element(tag));
            row = place
                .into_iter()
                .fold(row, |row, at| row.pointer(at, &beside.pointer_label(pointer)));
        }
        let other = beside.other.lists.iter().find(|it| it.name == list.name);
        beside
            .point(row, other.and_then(|it| first_difference(list, it)).map(|at| at.min(own.len())))
    }

    /// A model has no nodes, and its backward links and its tail are as they should be.
    fn with_backward_links(&self, mut row: Row, list: &List, beside: Beside) -> Row {
        let is_model = list.ids.len() < list.tags.len();
        if let Some(back) = list.back {
            let count = list.ids.len();
            let is_one_way = |&place: &usize| {
                self.nodes[&list.ids[(place + 1) % count]].edge(back) != Some(list.ids[place])
            };
            let links = if list.end == End::Cycle(0) { count } else { count.saturating_sub(1) };
            row = (0..links).filter(is_one_way).take(2).fold(row.two_way(), Row::one_way);
            if let Some((place, ..)) = self.wrong_backward_link(list).filter(|_| beside.is_marked) {
                row = row.pointer(place, &format!("its {back} is wrong"));
            }
        }
        let Some((name, tail)) = list.tail else { return row };
        let tail = tail.and_then(|tail| self.node_at(tail)).map(|(id, _)| id);
        match list.ids.iter().position(|&id| Some(id) == tail) {
            Some(place) => row.pointer(place, name),
            None if is_model => row.pointer(list.tags.len() - 1, name),
            None => row,
        }
    }

    /// One row for the single values, and one for each particle of a table.
    fn field_rows(&self, beside: Beside) -> Vec<Row> {
        let differs = |field: &Field| beside.other.fields.like(field) != Some(&field.value);
        let mut records: BTreeMap<Option<usize>, Vec<&Field>> = BTreeMap::new();
        self.fields.0.iter().for_each(|field| records.entry(field.index).or_default().push(field));
        let first = records.values().position(|record| record.iter().any(|field| differs(field)));
        let skipped = first.unwrap_or(0).min(records.len().saturating_sub(MOST_RECORDS));
        let row = |record: &Vec<&Field>| {
            let row = Row::slots(record.iter().map(|it| format!("{} {}", it.path(), it.value)));
            // A record is wrapped, and not folded: each of its few fields matters.
            (0..record.len()).fold(row, |row, at| match beside.is_marked && differs(record[at]) {
                true => row.changed(at),
                false => row.keep(at),
            })
        };
        let mut rows = Vec::from_iter(records.values().skip(skipped).take(MOST_RECORDS).map(row));
        if records.len() > rows.len() {
            rows.push(Row::text(format!("and {} more", records.len() - rows.len())));
        }
        rows
    }
}

fn free_row(free: &Free, beside: Beside) -> Row {
    let other = beside.other.free.as_ref().filter(|it| *it != free);
    let Some(end) = free.end else {
        let slots = crate::words::shortened(&format!("{:?}", free.slots), 40);
        return beside.text(format!("{} {slots}", free.name), other.is_some());
    };
    let end = if end == End::Dangling { End::More } else { end };
    let row = Row::chain(&free.slots).start(free.name).end(end);
    let same = |it: &Free| it.slots.iter().zip(&free.slots).take_while(|(a, b)| a == b).count();
    beside.point(row, other.map(same))
}

/// The first place at which two lists differ. The place after the last node is its link.
pub(crate) fn first_difference(one: &List, other: &List) -> Option<usize> {
    let same = one.tags.iter().zip(&other.tags).take_while(|(a, b)| a == b).count();
    (one.tags != other.tags || one.end != other.end).then_some(same)
}

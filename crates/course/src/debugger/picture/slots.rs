//! Arrays and maps as rows of slots, and the chains that indices make among them.

use std::collections::BTreeSet;

use sparklist_diagram::{End, Row};
use sparklist_harness::probe::{Kind, RETURNED, Value};

use super::{Picture, fields};
use crate::debugger::memory::{Holder, Root};
use crate::debugger::names::{index, own_name, unwrapped, within};

impl Picture<'_> {
    /// Draws every array. Indices point into the first that holds something other than indices.
    pub(super) fn arrays(&mut self, indices: &BTreeSet<String>) {
        let is_array = |root: &&Root| matches!(unwrapped(root.value).kind, Kind::Slots | Kind::Map);
        let mut arrows = Some(self.index_arrows(indices));
        for root in self.memory.roots.iter().filter(is_array) {
            let array = unwrapped(root.value);
            let is_indexed = array.kind == Kind::Slots
                && array.parts.first().is_none_or(|slot| slot.kind != Kind::Index);
            let arrows = arrows.take_if(|_| is_indexed).unwrap_or_default();

            let label = |slot: &Value| match (array.kind, slot.name.as_str()) {
                (Kind::Map, key) if !key.is_empty() => format!("{key}: {}", self.slot_label(slot)),
                _ => self.slot_label(slot),
            };
            let mut row = Row::slots(array.parts.iter().map(label));
            if is_indexed {
                row = row.numbered();
            }
            for (at, slot) in array.parts.iter().enumerate() {
                if within(slot).any(|part| self.changes.includes(part.place)) {
                    row = row.changed(at);
                }
                for label in self.arrows(Holder::Slot(array.place, at)) {
                    row = row.pointer(at, &label);
                }
            }
            for (name, at) in arrows.iter().filter(|(_, at)| *at <= array.parts.len()) {
                row = row.pointer(*at, name);
            }
            self.drawn.insert(root.value.place);
            self.rows.push((root.name.clone(), row));
            self.index_chains(&array.parts, &arrows);
        }
    }

    /// The numbers that stand for slots, by name: any `Some(usize)`, and those used as indices.
    fn index_arrows(&self, indices: &BTreeSet<String>) -> Vec<(String, usize)> {
        let mut arrows = Vec::new();
        for Root { name, value, .. } in self.memory.roots.iter().filter(|root| !root.is_callers) {
            let is_index = |it: &Value| it.kind == Kind::Some || indices.contains(&it.name);
            if let Some(at) = index(value).filter(|_| is_index(value) && name != RETURNED) {
                arrows.push((name.clone(), at));
            }
            // A key holds an index.
            let key = unwrapped(value).parts.iter().find(|field| field.name == "index");
            arrows.extend(key.and_then(index).map(|at| (name.clone(), at)));
        }
        arrows
    }

    /// `a next 2`: the element, and then the other fields by name.
    fn slot_label(&self, slot: &Value) -> String {
        let text = |part: &Value| match unwrapped(part) {
            none if none.kind == Kind::None => "∅".to_owned(),
            inner => {
                self.memory.text(self.memory.target(inner).filter(is_element).unwrap_or(inner))
            }
        };
        let slot = unwrapped(slot);
        if slot.kind != Kind::Record || slot.parts.is_empty() {
            return if slot.kind == Kind::None { " ".to_owned() } else { text(slot) };
        }
        let field = |part: &Value| match part.name.as_str() {
            _ if unwrapped(part).kind == Kind::Element => text(part),
            "element" | "0" => text(part),
            "next" => format!("→{}", text(part)),
            "prev" => format!("←{}", text(part)),
            name => format!("{name} {}", text(part)),
        };
        let mut words: Vec<String> = fields(slot).into_iter().map(field).collect();
        if slot.text == "Free" {
            words.insert(0, "free".to_owned());
        }
        words.join(" ")
    }

    /// Where slots link to each other by `next`, draws them in that order too.
    fn index_chains(&mut self, slots: &[Value], arrows: &[(String, usize)]) {
        let link = |at: usize| fields(slots.get(at)?).into_iter().find(|part| part.name == "next");
        let sentinel = slots.iter().position(|slot| own_name(slot) == Some("sentinel"));
        let starts = arrows.iter().map(|(name, at)| (Some(name), *at));
        let mut seen = BTreeSet::new();
        for (name, first) in sentinel.map(|at| (None, at)).into_iter().chain(starts) {
            let is_field = name.is_none_or(|name| name.contains('.'));
            if !is_field && !seen.is_empty() {
                continue;
            }
            let chain: Vec<usize> = std::iter::successors(Some(first), |&at| index(link(at)?))
                .take_while(|&at| link(at).is_some() && seen.insert(at))
                .collect();
            let Some(&last) = chain.last() else { continue };
            let label = |at: usize| match slots.get(at).and_then(own_name) {
                Some(name) => format!("{at}: {name}"),
                None => at.to_string(),
            };
            let mut row = Row::chain(chain.iter().map(|&at| label(at)));
            if let Some(next) = link(last).and_then(index) {
                row = match chain.iter().position(|&at| at == next) {
                    Some(to) => row.end(End::Cycle(to)),
                    None if next < slots.len() => row.joins(label(next)),
                    None => row.ends_in(format!("✗ {next}, which is no slot")),
                };
            }
            for (position, &at) in chain.iter().enumerate() {
                if link(at).is_some_and(|link| self.changes.includes(link.place)) {
                    row = row.changed(position);
                }
            }
            self.rows
                .push((String::new(), name.into_iter().fold(row, |row, name| row.start(name))));
        }
    }
}

fn is_element(value: &&Value) -> bool {
    value.kind == Kind::Element
}

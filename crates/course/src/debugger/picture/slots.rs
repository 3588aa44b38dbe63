//! Arrays and maps as rows of slots.

use std::collections::BTreeSet;

use sparklist_diagram::Row;
use sparklist_harness::probe::{Kind, RETURNED, Value};

use super::{Picture, fields};
use crate::debugger::memory::{Holder, Root};
use crate::debugger::names::{index, unwrapped, within};

/// A variable or a field that stands for a slot.
pub(super) struct Arrow {
    pub name: String,
    pub slot: usize,
}

impl Picture<'_> {
    /// Draws every array. Indices point into the first that holds something other than indices.
    pub(super) fn arrays(&mut self, indices: &BTreeSet<String>) {
        let is_array = |root: &&Root| matches!(unwrapped(root.value).kind, Kind::Slots | Kind::Map);
        let mut arrays = Vec::from_iter(self.memory.roots.iter().filter(is_array));
        arrays.sort_by_key(|root| root.is_local);
        let mut arrows = Some(self.index_arrows(indices));
        let mut chains = Vec::new();
        for root in arrays {
            let array = unwrapped(root.value);
            let is_indexed = array.kind == Kind::Slots
                && array.parts.first().is_none_or(|slot| slot.kind != Kind::Index);
            let arrows = arrows.take_if(|_| is_indexed);

            let label = |slot: &Value| match (array.kind, slot.name.as_str()) {
                (Kind::Map, key) if !key.is_empty() => format!("{key}: {}", self.slot_label(slot)),
                _ => self.slot_label(slot),
            };
            let mut row = Row::slots(array.parts.iter().map(label));
            for (at, slot) in array.parts.iter().enumerate() {
                if within(slot).any(|part| self.changes.includes(part.place)) {
                    row = row.changed(at);
                }
                for label in self.arrows(Holder::Slot(array.place, at)) {
                    row = row.pointer(at, &label);
                }
            }
            if let Some(mut arrows) = arrows {
                chains = self.index_chains(&array.parts, &mut arrows);
                arrows.retain(|arrow| arrow.slot <= array.parts.len());
                row = arrows.iter().fold(row.numbered(), |row, it| row.pointer(it.slot, &it.name));
            }
            self.drawn.insert(root.value.place);
            self.rows.push((root.name.clone(), row));
        }
        self.rows.extend(chains.into_iter().map(|row| (String::new(), row)));
    }

    /// The numbers that stand for slots: any `Some(usize)`, and those that are used as indices.
    fn index_arrows(&self, indices: &BTreeSet<String>) -> Vec<Arrow> {
        let arrow = |&Root { ref name, value, .. }: &Root| {
            let is_index = value.kind == Kind::Some || indices.contains(&value.name);
            let of_key = || index(unwrapped(value).parts.iter().find(|it| it.name == "index")?);
            let slot = index(value).filter(|_| is_index && name != RETURNED).or_else(of_key)?;
            Some(Arrow { name: name.clone(), slot })
        };
        self.memory.roots.iter().filter(|root| !root.is_callers).filter_map(arrow).collect()
    }

    /// `a →2`: the element, the links, and any other field by its name.
    fn slot_label(&self, slot: &Value) -> String {
        let text = |part: &Value| match unwrapped(part) {
            none if none.kind == Kind::None => "∅".to_owned(),
            inner => {
                let element = self.memory.target(inner).filter(|it| it.kind == Kind::Element);
                self.memory.text(element.unwrap_or(inner))
            }
        };
        let slot = unwrapped(slot);
        if slot.kind != Kind::Record || slot.parts.is_empty() {
            return if slot.kind == Kind::None { " ".to_owned() } else { text(slot) };
        }
        let field = |part: &Value| match part.name.as_str() {
            _ if unwrapped(part).kind == Kind::Element => text(part),
            "element" | "entry" | "0" | "1" => text(part),
            "next" => format!("→{}", text(part)),
            "prev" => format!("←{}", text(part)),
            name => format!("{name} {}", text(part)),
        };
        // `next` goes before `prev`, as it does in a verdict.
        let mut parts = fields(slot);
        for at in 1..parts.len() {
            if parts[at - 1].name == "prev"
                && parts[at].name == "next"
                && (at < 2 || parts[at - 2].name != "next")
            {
                parts.swap(at - 1, at);
            }
        }
        let mut words: Vec<String> = parts.into_iter().map(field).collect();
        if slot.text == "Free" {
            words.insert(0, "free".to_owned());
        }
        words.join(" ")
    }
}

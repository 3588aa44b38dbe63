//! Slots that link to each other by index, drawn in the order of their links.

use std::collections::BTreeSet;

use sparklist_diagram::{End, Row};
use sparklist_harness::probe::{Kind, Value};

use super::slots::Arrow;
use super::{Picture, fields};
use crate::debugger::names::{index, own_name};

/// One of the lists that the slots are on. A slot with two `next` fields is on two.
struct List<'a> {
    slots: &'a [Value],
    number: usize,
}

impl List<'_> {
    fn link(&self, slot: usize, name: &str) -> Option<&Value> {
        let links = fields(self.slots.get(slot)?).into_iter();
        links.filter(|part| part.name == name).nth(self.number)
    }

    fn next(&self, slot: usize) -> Option<usize> {
        index(self.link(slot, "next")?)
    }

    /// A ring's sentinel may have no element. Its links are never `None`.
    fn is_sentinel(&self, slot: usize) -> bool {
        let is_ring = self.link(slot, "next").is_some_and(|link| link.kind == Kind::Index);
        own_name(&self.slots[slot]).map_or(slot == 0 && is_ring, |name| name == "sentinel")
    }

    fn label(&self, slot: usize) -> String {
        match own_name(&self.slots[slot]) {
            Some(name) => format!("{slot}: {name}"),
            None if self.is_sentinel(slot) => format!("{slot}: sentinel"),
            None => format!("slot {slot}"),
        }
    }

    /// The earliest slot that leads to this one, among those not yet `seen`.
    fn start_of(&self, slot: usize, seen: &BTreeSet<usize>) -> usize {
        let mut passed = BTreeSet::from([slot]);
        let before = |&slot: &usize| {
            let leads = |it: &usize| self.next(*it) == Some(slot) && !seen.contains(it);
            (0..self.slots.len()).filter(leads).find(|&it| passed.insert(it))
        };
        std::iter::successors(Some(slot), before).last().unwrap_or(slot)
    }
}

impl Picture<'_> {
    /// A chain from the sentinel, from each field, and through every other arrow. The arrows that
    /// these show are taken out of `arrows`.
    pub(super) fn index_chains(&self, slots: &[Value], arrows: &mut Vec<Arrow>) -> Vec<Row> {
        let mut rows = Vec::new();
        let lists = (0..).map(|number| List { slots, number });
        for list in lists.take_while(|it| (0..slots.len()).any(|at| it.link(at, "next").is_some()))
        {
            let mut seen = BTreeSet::new();
            let sentinel = (0..slots.len()).find(|&slot| list.is_sentinel(slot));
            let fields = arrows.iter().filter(|arrow| arrow.name.contains('.')).map(|it| it.slot);
            for first in Vec::from_iter(sentinel.into_iter().chain(fields)) {
                rows.extend(self.index_chain(&list, first, &mut seen, arrows));
            }
            for slot in Vec::from_iter(arrows.iter().map(|arrow| arrow.slot)) {
                if !seen.contains(&slot) {
                    let first = list.start_of(slot, &seen);
                    rows.extend(self.index_chain(&list, first, &mut seen, arrows));
                }
            }
        }
        rows
    }

    fn index_chain(
        &self,
        list: &List,
        first: usize,
        seen: &mut BTreeSet<usize>,
        arrows: &mut Vec<Arrow>,
    ) -> Option<Row> {
        let chain: Vec<usize> = std::iter::successors(Some(first), |&slot| list.next(slot))
            .take_while(|&slot| list.link(slot, "next").is_some() && seen.insert(slot))
            .collect();
        let mut row = Row::chain(chain.iter().map(|&slot| list.label(slot)));
        if let Some(next) = list.next(*chain.last()?) {
            row = match chain.iter().position(|&slot| slot == next) {
                Some(to) => row.end(End::Cycle(to)),
                None if next < list.slots.len() => row.joins(list.label(next)),
                None => row.ends_in(format!("✗ {next}, which is no slot")),
            };
        }
        for (at, &slot) in chain.iter().enumerate() {
            if list.link(slot, "next").is_some_and(|link| self.changes.includes(link.place)) {
                row = row.changed(at);
            }
            if let Some(back) = list.next(slot).and_then(|next| list.link(next, "prev")) {
                row = if index(back) == Some(slot) {
                    row.two_way()
                } else {
                    row.two_way().one_way(at)
                };
            }
            let here = arrows.extract_if(.., |arrow| arrow.slot == slot);
            row = here.fold(row, |row, arrow| row.pointer(at, &arrow.name));
        }
        Some(row)
    }
}

//! A slot map. Its pass sweeps the slots, and then empties a buffer of newborns into free ones.

use std::collections::HashMap;

use sparklist_storage::source;

use super::history::History;
use super::{Explainer, fate, subject};
use crate::listing::Source;
use crate::log::Slot;
use crate::moves::{Action, Moves};
use crate::{Cell, Snapshot, Tag};

const SOURCE: Source = Source {
    title: "SlotMapStorage::pass",
    file: source::SLOTMAP,
    start: "self.particles.retain",
    keep: "Fate::Lives",
    keep_newborn: "self.particles.insert",
    insert: "sparks.",
    remove_faded: "Fate::Fades",
    remove_burst: "false",
    finish: "while let",
};

pub(super) struct SlotMap {
    slots: History<Slot>,
    /// For each visit, where its particle is or ends up. A newborn that leaves at once has no slot.
    homes: Vec<Option<usize>>,
    first_count: usize,
    /// The moves that make a new slot.
    growth: Vec<usize>,
}

impl SlotMap {
    pub(super) fn new(moves: &Moves, before: &[Slot], after: &[Slot]) -> Self {
        let held = |(index, slot): (usize, &Slot)| Some((slot.holds?.id, index));
        let slot_of: HashMap<u64, usize> = [before, after]
            .iter()
            .flat_map(|slots| slots.iter().enumerate().filter_map(held))
            .collect();
        let homes: Vec<_> =
            moves.log.visits.iter().map(|visit| slot_of.get(&visit.tag.id).copied()).collect();

        let (mut slots, mut growth) = (History::new(before.to_vec()), Vec::new());
        for (index, one) in moves.list.iter().enumerate() {
            let Some(&Some(home)) = homes.get(one.visit()) else { continue };
            if one.action == Action::Remove {
                let generation = before[home].generation + 1;
                slots.write(home, index, Slot { holds: None, generation });
            } else if one.action == Action::Keep && moves.visits_newborn(index) {
                slots.write(home, index, after[home]);
                growth.extend((home >= before.len()).then_some(index));
            }
        }
        Self { slots, homes, first_count: before.len(), growth }
    }

    fn home(&self, moves: &Moves, index: usize) -> Option<usize> {
        *self.homes.get(moves.list[index].visit())?
    }
}

/// How many newborns have yet to leave the buffer, just before a move.
fn waiting(moves: &Moves, index: usize) -> usize {
    let (one, old) = (moves.list[index], moves.log.start.len());
    let born = one.len() + (one.visit() - one.kept()) - old;
    born - one.visit().saturating_sub(old)
}

impl Explainer for SlotMap {
    fn name(&self) -> &'static str {
        "slotmap"
    }

    fn source(&self) -> &'static Source {
        &SOURCE
    }

    fn snapshot(&self, moves: &Moves, index: usize, after: bool) -> Snapshot {
        let moment = index + usize::from(after);
        let count = self.first_count + self.growth.partition_point(|&made| made < moment);
        let home = self.home(moves, index);
        let current = self.home(moves, moment).filter(|_| !moves.visits_newborn(moment));
        let centres = [home.or(current).unwrap_or(0), current.or(home).unwrap_or(0)];

        let cell = |Slot { holds, generation }| Cell::Slot { holds, generation };
        let mut snapshot = self.slots.snapshot(moment, count, &centres, cell);
        snapshot.pointers.extend(current.map(|current| (current, "current")));
        let writes = match moves.list[index].action {
            Action::Keep => moves.visits_newborn(index),
            action => action == Action::Remove,
        };
        snapshot.changed.extend(home.filter(|_| after && writes));
        let mut buffer = format!("newborns in the buffer: {}", waiting(moves, moment));
        if let Some(newborn) = moves.current(moment).filter(|_| moves.visits_newborn(moment)) {
            buffer += &format!(", of which {} is current", newborn.tag);
        }
        Snapshot { note: Some(buffer), ..snapshot }
    }

    fn buffer(&self, moves: &Moves, index: usize) -> Option<Vec<Tag>> {
        let to_come = moves.list[index].visit().max(moves.log.start.len())..moves.log.visits.len();
        let mut waiting: Vec<_> = to_come.filter(|&at| moves.born[at] as usize <= index).collect();
        waiting.sort_unstable_by_key(|&at| moves.born[at]);
        Some(waiting.into_iter().map(|at| moves.log.visits[at].tag).collect())
    }

    fn explain(&self, moves: &Moves, index: usize) -> (&'static str, String) {
        let (subject, home) = (subject(moves, index), self.home(moves, index));
        let generation = |slot| self.slots.get(slot, index + 1).unwrap_or_default().generation;
        let (code, why) = match (moves.list[index].action, home) {
            (Action::Finish, _) => {
                let why = "Every slot has been swept and no newborn waits, so the pass is over.";
                return ("newborns.pop() is None", why.to_owned());
            }
            (Action::Insert, _) => (
                "newborns.extend(sparks)",
                format!(
                    "{subject} waits in a buffer, as nothing can be inserted during the sweep."
                ),
            ),
            (_, None) => {
                ("newborns.pop()", "It came from the buffer, and never gets a slot.".into())
            }
            (Action::Keep, Some(slot)) if moves.visits_newborn(index) => (
                "particles.insert(newborn)",
                match generation(slot) {
                    1 => {
                        format!("No slot is free, so slot {slot} is made for it, at generation 1.")
                    }
                    now => format!(
                        "It takes slot {slot}, the one freed most recently, whose generation goes \
                         up to {now}. Its key is that slot and that generation."
                    ),
                },
            ),
            (Action::Keep, Some(slot)) => (
                "retain keeps it",
                format!("It stays in slot {slot}, and the sweep goes on, over any free slots."),
            ),
            (Action::Remove, Some(slot)) => (
                "retain removes it",
                format!(
                    "Slot {slot} is freed, and its generation goes up to {}, so a key to {subject} \
                     now finds nothing. No other particle moves.",
                    generation(slot)
                ),
            ),
        };
        (code, format!("{} {why}", fate(moves, index)))
    }
}

//! A dense `Vec`. Every slot before `index` holds a particle that has been kept.

use sparklist_storage::source;

use super::history::History;
use super::{Explainer, fate, subject};
use crate::listing::Source;
use crate::moves::{Action, Moves};
use crate::{Cell, Snapshot, Tag};

const SOURCE: Source = Source {
    title: "PoolStorage::pass",
    file: source::POOL,
    start: "let mut index",
    keep: "Fate::Lives",
    keep_newborn: "Fate::Lives",
    insert: "sparks.",
    remove_faded: "Fate::Fades",
    remove_burst: "self.particles.swap_remove",
    finish: "while let",
};

pub(super) struct Pool {
    slots: History<Tag>,
}

impl Pool {
    pub(super) fn new(moves: &Moves) -> Self {
        let mut slots = History::new(moves.log.start.iter().map(Tag::from).collect());
        for (index, one) in moves.list.iter().enumerate() {
            let written = match one.action {
                Action::Insert => moves.subject(index).map(|child| (one.len(), child.tag)),
                // Whatever was swapped in is what the pass visited next.
                Action::Remove => moves.current(index + 1).map(|next| (one.kept(), next.tag)),
                Action::Keep | Action::Finish => None,
            };
            written.into_iter().for_each(|(slot, tag)| slots.write(slot, index, tag));
        }
        Self { slots }
    }
}

impl Explainer for Pool {
    fn name(&self) -> &'static str {
        "pool"
    }

    fn source(&self) -> &'static Source {
        &SOURCE
    }

    fn snapshot(&self, moves: &Moves, index: usize, after: bool) -> Snapshot {
        let moment = index + usize::from(after);
        let (at, len) = (moves.list[moment].kept(), moves.list[moment].len());
        let last = len.saturating_sub(1);
        let mut snapshot = self.slots.snapshot(moment, len, &[at, last], Cell::Particle);
        snapshot.pointers.push((at, "index"));
        match (moves.list[index].action, after) {
            (Action::Insert, true) => snapshot.changed.push(last),
            (Action::Remove, true) if at < len => snapshot.changed.push(at),
            (Action::Remove, false) => snapshot.pointers.push((last, "last")),
            _ => {}
        }
        snapshot
    }

    fn explain(&self, moves: &Moves, index: usize) -> (&'static str, String) {
        let (one, subject) = (moves.list[index], subject(moves, index));
        let (at, len) = (one.kept(), one.len());
        let (code, why) = match one.action {
            Action::Keep => ("index += 1", format!("It stays in slot {at}, and index moves on.")),
            Action::Insert => (
                "particles.extend(sparks)",
                format!(
                    "{subject} goes at the end, in slot {len}, which this pass has yet to reach."
                ),
            ),
            Action::Remove => (
                "particles.swap_remove(index)",
                match moves.current(index + 1) {
                    Some(next) => format!(
                        "The last particle, {0}, is swapped in from slot {1}, so order is lost. \
                         index stays where it is, because {0} has yet to be visited.",
                        next.tag,
                        len - 1
                    ),
                    None => "It is the last, so there is nothing to swap in.".to_owned(),
                },
            ),
            Action::Finish => {
                let why = format!("index has reached the length, {len}, so the pass is over.");
                return ("particles.get_mut(index) is None", why);
            }
        };
        (code, format!("{} {why}", fate(moves, index)))
    }
}

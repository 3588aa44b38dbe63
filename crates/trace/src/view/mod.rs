//! The same moves in each storage's own terms.

mod chain;
mod history;
mod pool;
mod slot_map;

use crate::listing::Source;
use crate::log::{Layout, LoggedFate};
use crate::moves::{Action, Moves};
use crate::{Snapshot, Tag};

/// How many boxes on each side of one that matters are given labels. No more would fit.
const REACH: usize = 12;

pub(crate) trait Explainer {
    /// The storage's name.
    fn name(&self) -> &'static str;

    /// The storage just before a move, or just after it with the change marked.
    fn snapshot(&self, moves: &Moves, index: usize, after: bool) -> Snapshot;

    /// The newborns that wait outside the storage just before a move, if it keeps any there.
    fn buffer(&self, _: &Moves, _index: usize) -> Option<Vec<Tag>> {
        None
    }

    /// The code of its pass.
    fn source(&self) -> &'static Source;

    /// The code that makes a move, and why it is right.
    fn explain(&self, moves: &Moves, index: usize) -> (&'static str, String);
}

pub(crate) fn of(moves: &Moves) -> Box<dyn Explainer> {
    match &moves.log.layout {
        Layout::List => Box::new(chain::Chain::new(moves, false)),
        Layout::Arena => Box::new(chain::Chain::new(moves, true)),
        Layout::Pool => Box::new(pool::Pool::new(moves)),
        Layout::SlotMap { before, after } => Box::new(slot_map::SlotMap::new(moves, before, after)),
    }
}

/// What has happened to the current particle, which is the same in every storage.
fn fate(moves: &Moves, index: usize) -> String {
    let Some(visit) = moves.current(index) else { return String::new() };
    let (tag, done) = (visit.tag, moves.inserted_before(index));
    match (visit.outcome, moves.list[index].action) {
        (LoggedFate::Lives, _) if moves.visits_newborn(index) => {
            format!("{tag} was born in this pass, takes its first step, and lives.")
        }
        (LoggedFate::Lives, _) => {
            format!("{tag} had life {}, so it moves, and lives.", visit.found.life)
        }
        (LoggedFate::Fades, _) if visit.found.life > 0 => {
            format!("{tag} is too old for the ring, and fades.")
        }
        (LoggedFate::Fades, _) => format!("{tag} has no life left, and fades."),
        (LoggedFate::Bursts(count), Action::Insert) => {
            format!("{tag} has no life left, and bursts: this is child {} of {count}.", done + 1)
        }
        (LoggedFate::Bursts(_), _) => format!("{tag} has burst, and now leaves."),
    }
}

/// The name of the particle that a move acts on.
fn subject(moves: &Moves, index: usize) -> String {
    moves.subject(index).map_or(String::new(), |visit| visit.tag.to_string())
}

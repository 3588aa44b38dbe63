//! A linked list. It is visited in its own order, so at any moment it is the particles that have
//! been kept, and then those of the visits to come that have been born.

use sparklist_storage::source;

use super::{Explainer, REACH, fate, subject};
use crate::listing::Source;
use crate::moves::{Action, Moves};
use crate::{Cell, Snapshot, Tag};

const LIST: Source = Source {
    title: "ListStorage::pass",
    file: source::LIST,
    start: "let mut cursor",
    keep: "Fate::Lives",
    keep_newborn: "Fate::Lives",
    insert: "sparks.",
    remove_faded: "Fate::Fades",
    remove_burst: "cursor.remove()",
    finish: "while let",
};

const ARENA: Source = Source {
    title: "ArenaStorage::pass",
    file: source::ARENA,
    start: "let mut current",
    keep: "(prev, current) =",
    keep_newborn: "(prev, current) =",
    insert: "sparks.",
    remove_faded: "Fate::Fades",
    remove_burst: "current = self.unlink",
    finish: "while current",
};

pub(super) struct Chain {
    is_arena: bool,
    /// The particles that the pass keeps.
    kept: Vec<Tag>,
}

impl Chain {
    pub(super) fn new(moves: &Moves, is_arena: bool) -> Self {
        let keeps = moves.list.iter().filter(|one| one.action == Action::Keep);
        Self { is_arena, kept: keeps.map(|one| moves.log.visits[one.visit()].tag).collect() }
    }

    /// A node that is `prev` or before it. The sentinel is node 0.
    fn cell(&self, position: usize) -> Cell {
        position.checked_sub(1).map_or(Cell::Sentinel, |at| Cell::Particle(self.kept[at]))
    }
}

/// The visits to the nodes after `prev`, in list order, just before a move.
fn ahead(moves: &Moves, index: usize) -> impl Iterator<Item = usize> {
    let to_come = moves.list[index].visit()..moves.log.visits.len();
    to_come.filter(move |&visit| moves.born[visit] as usize <= index)
}

/// How many nodes after `prev` is the one whose link a move changes.
fn relinked(moves: &Moves, index: usize) -> usize {
    let one = moves.list[index];
    match one.action {
        Action::Insert => ahead(moves, index).take_while(|&visit| visit < one.subject()).count(),
        _ => 0,
    }
}

impl Explainer for Chain {
    fn name(&self) -> &'static str {
        if self.is_arena { "arena" } else { "list" }
    }

    fn source(&self) -> &'static Source {
        if self.is_arena { &ARENA } else { &LIST }
    }

    fn snapshot(&self, moves: &Moves, index: usize, after: bool) -> Snapshot {
        let moment = index + usize::from(after);
        let (now, relinked) = (moves.list[moment], relinked(moves, index));
        let prev = now.kept();

        let behind = [0].into_iter().chain(prev.saturating_sub(REACH).max(1)..=prev);
        let behind = behind.map(|position| (position, self.cell(position)));
        let ahead = ahead(moves, moment).map(|visit| Cell::Particle(moves.log.visits[visit].tag));
        let cells = behind.chain((prev + 1..).zip(ahead).take(relinked + REACH)).collect();

        let around_insertion = vec![prev + relinked, prev + relinked + 1];
        let (changed, relevant) = match (moves.list[index].action, after) {
            (Action::Insert, true) => (around_insertion, vec![]),
            (Action::Insert, false) => (vec![], around_insertion),
            (Action::Remove, true) => (vec![prev], vec![]),
            (Action::Remove, false) => (vec![], vec![prev + 2]),
            _ => (vec![], vec![]),
        };
        let (count, pointers) = (now.len() + 1, vec![(prev, "prev"), (prev + 1, "current")]);
        Snapshot { is_linked: true, count, cells, pointers, changed, relevant, note: None }
    }

    fn explain(&self, moves: &Moves, index: usize) -> (&'static str, String) {
        let (one, subject) = (moves.list[index], subject(moves, index));
        let prev = if one.kept() == 0 {
            "the sentinel".to_owned()
        } else {
            self.cell(one.kept()).to_string()
        };
        let (list_code, arena_code, why) = match one.action {
            Action::Keep => (
                "cursor.move_next()",
                "(prev, current) = (index, node.next)",
                "No link changes: prev moves on to it.".to_owned(),
            ),
            Action::Insert => {
                let before =
                    ahead(moves, index).nth(relinked(moves, index) - 1).unwrap_or_default();
                let before = moves.log.visits[before].tag;
                let why = format!(
                    "{subject} takes over the link out of {before}, and {before} links to \
                     {subject}. That is ahead of the cursor, so this pass will visit it."
                );
                ("cursor.insert_after(spark)", "link_after(last, spark)", why)
            }
            Action::Remove => {
                let node = if self.is_arena { "place is left empty" } else { "node is freed" };
                let why = format!(
                    "The link out of {prev} now skips it, and its {node}. prev stays where it is, \
                     because what follows has yet to be visited."
                );
                ("cursor.remove()", "unlink(prev, current)", why)
            }
            Action::Finish => {
                let why = format!("Nothing follows {prev}, so the pass is over.");
                return (
                    if self.is_arena { "current == END" } else { "cursor.current() is None" },
                    why,
                );
            }
        };
        (
            if self.is_arena { arena_code } else { list_code },
            format!("{} {why}", fate(moves, index)),
        )
    }
}

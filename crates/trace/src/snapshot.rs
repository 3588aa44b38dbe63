//! A storage at one moment of a pass. Both the text diagrams and the lecture view are drawn from this.

use std::collections::BTreeMap;
use std::fmt;

use sparklist_diagram::Row;

use crate::Tag;

/// What is in one node or slot. It prints as its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// The node at the head of a list, which holds no particle.
    Sentinel,
    /// A node of a list, or a slot of a pool.
    Particle(Tag),
    /// A slot of a slot map.
    Slot {
        /// Nothing, if it is free.
        holds: Option<Tag>,
        /// Goes up each time it is filled or freed.
        generation: u32,
    },
}

impl Cell {
    /// The particle in it.
    pub fn tag(self) -> Option<Tag> {
        match self {
            Cell::Sentinel => None,
            Cell::Particle(tag) => Some(tag),
            Cell::Slot { holds, .. } => holds,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cell::Sentinel => write!(f, "sentinel"),
            Cell::Particle(tag) => write!(f, "{tag}"),
            Cell::Slot { holds: Some(tag), generation } => write!(f, "{tag} g{generation}"),
            Cell::Slot { holds: None, generation } => write!(f, "free g{generation}"),
        }
    }
}

/// A row of cells, counted from 0. The place after the last cell is the row's end.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// Whether the cells are linked nodes, and not slots side by side.
    pub is_linked: bool,
    /// How many cells there are.
    pub count: usize,
    /// The cells near those that matter, by place.
    pub cells: BTreeMap<usize, Cell>,
    /// Where the pass's variables point.
    pub pointers: Vec<(usize, &'static str)>,
    /// The nodes whose link has just changed, or the slots that have.
    pub changed: Vec<usize>,
    /// Other cells that matter to this move.
    pub relevant: Vec<usize>,
    /// Something more to say, in a text diagram.
    pub(crate) note: Option<String>,
}

impl Snapshot {
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row> {
        let labels = self.cells.values();
        let row = if self.is_linked { Row::chain(labels) } else { Row::slots(labels).numbered() };
        let row = row.among(self.count, self.cells.keys().copied());
        let row = self.pointers.iter().fold(row, |row, &(place, name)| row.pointer(place, name));
        let row = self.changed.iter().fold(row, |row, &place| row.changed(place));
        let row = self.relevant.iter().fold(row, |row, &place| row.keep(place));
        [row].into_iter().chain(self.note.as_ref().map(Row::text))
    }
}

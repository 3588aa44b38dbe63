//! What one row holds, apart from how it is drawn.

use std::collections::{BTreeMap, BTreeSet};

/// Where the last link of a chain leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Nowhere: `→ ∅`.
    Nil,
    /// Back to the box at this index: `→ ↺ back to [a]`.
    Cycle(usize),
    /// To memory that holds no node: `→ ✗ dangling`.
    Dangling,
    /// To more nodes, which the row leaves out: `→ …`.
    More,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Chain { start: Option<String>, end: End },
    Slots { numbered: bool },
    Text(String),
}

/// A chain of linked boxes, a run of slots, or a line of text.
///
/// Boxes are counted from 0. In a chain, the index after the last box stands for its [`End`].
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub(crate) shape: Shape,
    /// The labels that are known, by index. The other boxes are always folded away.
    pub(crate) boxes: BTreeMap<usize, String>,
    pub(crate) count: usize,
    pub(crate) pointers: Vec<(usize, String)>,
    pub(crate) changed: BTreeSet<usize>,
    pub(crate) kept: BTreeSet<usize>,
    pub(crate) is_start_changed: bool,
    pub(crate) is_two_way: bool,
    /// In a two-way chain, the boxes that the next box doesn't link back to.
    pub(crate) one_way: BTreeSet<usize>,
    pub(crate) reference_counts: BTreeMap<usize, usize>,
    /// Words for where the last link leads, in place of the [`End`].
    pub(crate) ending: Option<String>,
}

impl Row {
    fn new(shape: Shape, boxes: Vec<String>) -> Self {
        Self {
            shape,
            count: boxes.len(),
            boxes: boxes.into_iter().enumerate().collect(),
            pointers: Vec::new(),
            changed: BTreeSet::new(),
            kept: BTreeSet::new(),
            is_start_changed: false,
            is_two_way: false,
            one_way: BTreeSet::new(),
            reference_counts: BTreeMap::new(),
            ending: None,
        }
    }

    /// Linked boxes: `[a] → [b] → ∅`.
    pub fn chain(labels: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::new(Shape::Chain { start: None, end: End::Nil }, strings(labels))
    }

    /// Boxes side by side in memory: `[a][b][ ]`.
    pub fn slots(labels: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::new(Shape::Slots { numbered: false }, strings(labels))
    }

    /// Words instead of boxes, such as a value that was returned.
    pub fn text(text: impl ToString) -> Self {
        Self::new(Shape::Text(text.to_string()), Vec::new())
    }

    /// Spreads the boxes out to these `indices` of a row of `count`, so that a row of a million
    /// needs labels only where it matters. Call this first.
    pub fn among(mut self, count: usize, indices: impl IntoIterator<Item = usize>) -> Self {
        self.boxes = indices.into_iter().zip(self.boxes.into_values()).collect();
        Self { count, ..self }
    }

    /// Names the link that leads to a chain's first box: `head → [a] → ∅`.
    pub fn start(mut self, name: &str) -> Self {
        if let Shape::Chain { start, .. } = &mut self.shape {
            *start = Some(name.to_owned());
        }
        self
    }

    /// Sets where a chain's last link leads.
    pub fn end(mut self, to: End) -> Self {
        if let Shape::Chain { end, .. } = &mut self.shape {
            *end = to;
        }
        self
    }

    /// Marks the link from a chain's start as just changed: `head ══⇒ [a] → ∅`.
    pub fn start_changed(self) -> Self {
        Self { is_start_changed: true, ..self }.keep(0)
    }

    /// Ends a chain at a box that another row shows: `[x] → ↗ joins [b]`.
    pub fn joins(self, label: impl ToString) -> Self {
        self.ends_in(format!("↗ joins [{}]", label.to_string()))
    }

    /// Ends a chain in these words: `[a] → (moved out)`.
    pub fn ends_in(self, words: impl ToString) -> Self {
        Self { ending: Some(words.to_string()), ..self }
    }

    /// Gives every link between two boxes a backward link: `[a] ⇄ [b] → ∅`. So does a ring's last
    /// link: `[a] ⇄ [b] ⇄ ↺ back to [a]`. A pair that has just changed is drawn `⇐═⇒`.
    pub fn two_way(self) -> Self {
        Self { is_two_way: true, ..self }
    }

    /// In a two-way chain, says that the box after this one doesn't link back to it: `[a] → [b]`.
    /// Neither is folded away.
    pub fn one_way(mut self, index: usize) -> Self {
        self.one_way.insert(index);
        self.keep(index).keep(index + 1)
    }

    /// Writes in a box how many owners it has: `[b rc 2]`.
    pub fn reference_count(mut self, index: usize, count: usize) -> Self {
        self.reference_counts.insert(index, count);
        self
    }

    /// Writes each slot's index above it.
    pub fn numbered(mut self) -> Self {
        if let Shape::Slots { numbered } = &mut self.shape {
            *numbered = true;
        }
        self
    }

    /// Draws `↑ name` under a box, which is then never folded away.
    pub fn pointer(mut self, index: usize, name: &str) -> Self {
        match self.pointers.iter_mut().find(|(at, _)| *at == index) {
            Some((_, names)) => *names = format!("{names}, {name}"),
            None => self.pointers.push((index, name.to_owned())),
        }
        self.keep(index)
    }

    /// Marks what has just changed: in a chain the link that leaves this box, drawn `══⇒`; among
    /// slots the slot itself, drawn `[*a*]`.
    pub fn changed(mut self, index: usize) -> Self {
        self.changed.insert(index);
        match self.shape {
            Shape::Chain { .. } => self.keep(index).keep(index + 1),
            _ => self.keep(index),
        }
    }

    /// Never folds this box away.
    pub fn keep(mut self, index: usize) -> Self {
        self.kept.insert(index);
        self
    }

    /// The index of the first box whose label is not the same in both rows, if there is one.
    pub fn first_difference(&self, other: &Row) -> Option<usize> {
        let longest = self.count.max(other.count);
        (0..longest).find(|&index| self.boxes.get(&index) != other.boxes.get(&index))
    }
}

fn strings(labels: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    labels.into_iter().map(|label| label.to_string()).collect()
}

//! Draws one frame's memory: chains of nodes, rows of slots, and then the other variables.

mod chains;
mod index_chains;
mod slots;

use std::collections::BTreeSet;

use sparklist_diagram::{Diagram, Row};
use sparklist_harness::probe::{Kind, Place, RETURNED, Value};

use super::changes::Changes;
use super::memory::{Holder, Memory, Root};
use super::names::unwrapped;

/// A picture that is being put together.
struct Picture<'a> {
    memory: &'a Memory<'a>,
    changes: &'a Changes,
    rows: Vec<(String, Row)>,
    /// What isn't drawn, as `name = value`.
    values: Vec<String>,
    /// The roots that the rows show.
    drawn: BTreeSet<Place>,
}

/// The lines of the picture. `indices` names the numbers that are drawn as arrows to slots.
pub fn draw(
    memory: &Memory,
    changes: &Changes,
    indices: &BTreeSet<String>,
    width: usize,
) -> Vec<String> {
    let (rows, values, drawn) = Default::default();
    let mut picture = Picture { memory, changes, rows, values, drawn };
    picture.chains();
    picture.arrays(indices);

    let is_wanted = |root: &&Root| {
        let is_unreadable = |it: &Value| matches!(it.kind, Kind::Freed | Kind::Opaque);
        let is_spent = memory.target(root.value).is_some_and(is_unreadable);
        let is_told = root.name == RETURNED;
        !(root.is_callers
            || memory.is_alias(root)
            || is_spent
            || is_told
            || picture.drawn.contains(&root.value.place))
    };
    let others = memory.roots.iter().filter(is_wanted);
    let others = others.map(|root| format!("{} = {}", root.name, memory.text(root.value)));
    let values: Vec<String> = picture.values.iter().cloned().chain(others).collect();

    let mut lines = Vec::new();
    // Rows with labels line up with each other, and chains take the whole width.
    for rows in picture.rows.chunk_by(|a, b| a.0.is_empty() == b.0.is_empty()) {
        let add = |diagram: Diagram, (label, row): &(String, Row)| diagram.row(label, row.clone());
        let drawing = rows.iter().fold(Diagram::new().width(width), add).to_string();
        lines.extend(drawing.lines().map(String::from));
    }
    lines.extend(packed(&values, "    ", width));
    lines
}

/// The items on as few lines as they fit, with none split unless it is wider than a line.
pub fn packed(items: &[String], gap: &str, width: usize) -> Vec<String> {
    let columns = |text: &str| text.chars().count();
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|it| columns(it) + columns(gap) + columns(item) <= width) {
            Some(line) => *line += &format!("{gap}{item}"),
            None => lines.extend(textwrap::wrap(item, width).into_iter().take(3).map(String::from)),
        }
    }
    lines
}

impl Picture<'_> {
    /// The labels of the pointers that lead to this node or slot, or into it.
    fn arrows(&mut self, holder: Holder) -> Vec<String> {
        let memory = self.memory;
        let label =
            |root: &Root| match (memory.node_of(root.value), memory.named_target(root.value)) {
                (Some(node), _) => (holder == Holder::Node(node)).then(|| root.name.clone()),
                (_, Some((name, Some(within)))) if *within == holder => Some(match holder {
                    Holder::Node(_) => format!("{} = &{name}", root.name),
                    Holder::Slot(..) => root.name.clone(),
                }),
                _ => None,
            };
        let mut labels = Vec::new();
        for root in &memory.roots {
            if let Some(label) = label(root).filter(|_| self.drawn.insert(root.value.place)) {
                labels.push(label);
            }
        }
        labels
    }
}

/// The parts of a node or a slot, with those of the structs and arrays in it taken out.
fn fields(holder: &Value) -> Vec<&Value> {
    let is_struct =
        |part: &Value| matches!(part.kind, Kind::Record | Kind::Slots) && !part.parts.is_empty();
    let flat = |part| if is_struct(unwrapped(part)) { fields(unwrapped(part)) } else { vec![part] };
    holder.parts.iter().flat_map(flat).collect()
}

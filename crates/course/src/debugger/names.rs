//! What nodes and values are called.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use sparklist_harness::probe::{Frame, Kind, Place, Value};

/// Every node of a recording, so that it keeps its name once its element has gone.
#[derive(Default)]
pub struct Names(HashMap<Place, (usize, String)>);

impl Names {
    pub fn of(frames: &[Frame]) -> Self {
        let (mut names, mut seen) = (HashMap::new(), BTreeSet::new());
        for frame in frames {
            let changed = frame.objects.iter().filter(|object| seen.insert(Arc::as_ptr(object)));
            let values = variables(frame).chain(changed.map(Arc::as_ref)).flat_map(within);
            for node in values.filter(|value| value.kind == Kind::Node) {
                let order = names.len();
                let (_, known) = names.entry(node.place).or_insert((order, "node".to_owned()));
                if let Some(name) = own_name(node) {
                    name.clone_into(known);
                }
            }
        }
        Self(names)
    }

    /// The name of the node that is or was at `place`.
    pub fn get(&self, place: Place) -> Option<&str> {
        self.0.get(&place).map(|(_, name)| name.as_str())
    }

    /// The node in the block at this address. Only counts and flags can come before it there.
    pub fn in_block(&self, address: usize) -> Option<Place> {
        let block = address..address.saturating_add(size_of::<sparklist_harness::Item>());
        self.0.keys().filter(|place| block.contains(&place.address)).min().copied()
    }

    /// The nodes that have been freed by the time of a frame, in the order in which they are drawn.
    pub fn freed(&self, frame: &Frame) -> Vec<Place> {
        let freed = frame.objects.iter().filter(|object| object.kind == Kind::Freed);
        let mut freed =
            Vec::from_iter(freed.filter_map(|it| Some((self.order(it.place)?, it.place))));
        freed.sort();
        freed.into_iter().map(|(_, place)| place).collect()
    }

    /// Nodes are drawn in the order that they were first seen.
    pub fn order(&self, place: Place) -> Option<usize> {
        self.0.get(&place).map(|(order, _)| *order)
    }
}

/// The name of the element in a node or a slot, or else the first number in it.
pub fn own_name(holder: &Value) -> Option<&str> {
    let first = |kind| within(holder).find(|part| part.kind == kind);
    let element = first(Kind::Element).map(|element| element.parts.first().unwrap_or(element));
    // In a slot, a `usize` is a link.
    let index = || first(Kind::Index).filter(|_| holder.kind == Kind::Node);
    element.or_else(|| first(Kind::Text)).or_else(index).map(|part| part.text.as_str())
}

/// The value and all its parts, however deep, outermost first.
pub fn within(value: &Value) -> impl Iterator<Item = &Value> {
    let mut waiting = vec![value];
    std::iter::from_fn(move || {
        let next = waiting.pop()?;
        waiting.extend(next.parts.iter().rev());
        Some(next)
    })
}

/// Every value in a frame.
pub fn all_values(frame: &Frame) -> impl Iterator<Item = &Value> {
    variables(frame).chain(frame.objects.iter().map(Arc::as_ref)).flat_map(within)
}

fn variables(frame: &Frame) -> impl Iterator<Item = &Value> {
    frame.calls.iter().flat_map(|call| &call.variables)
}

/// What is inside its `Some`, if it has one.
pub fn unwrapped(value: &Value) -> &Value {
    match (value.kind, &value.parts[..]) {
        (Kind::Some, [inner]) => unwrapped(inner),
        _ => value,
    }
}

/// The number in a `usize` or a `Some(usize)`.
pub fn index(value: &Value) -> Option<usize> {
    Some(unwrapped(value)).filter(|inner| inner.kind == Kind::Index)?.text.parse().ok()
}

/// Whether it is a pointer of any sort, or null.
pub fn is_pointer(value: &Value) -> bool {
    matches!(unwrapped(value).kind, Kind::Owner | Kind::Pointer | Kind::Null)
}

/// `a, b, c`, or the first few and a count.
pub fn listed(names: &[&str]) -> String {
    match names.len() {
        ..=5 => names.join(", "),
        count => format!("{} and {} more", names[..3].join(", "), count - 3),
    }
}

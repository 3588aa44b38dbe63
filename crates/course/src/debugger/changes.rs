//! What one step changed: the difference between two frames.

use sparklist_harness::probe::{Kind, Place, RETURNED, Value};

use super::memory::{Holder, Memory, part_name};
use super::names::{is_pointer, unwrapped};

/// A write to one variable, field or slot.
#[derive(Clone)]
pub struct Write {
    /// `a.next`, `prev`, `self.slots[2]`.
    pub name: String,
    pub place: Place,
    /// The node or the slot that it is part of.
    pub holder: Option<Holder>,
    /// Whether it is a variable of the running function, or a part of one.
    pub is_local: bool,
    /// The node that it pointed to or into, and the one that it does now.
    pub targets: [Option<Place>; 2],
    /// `None` if it has only just come to be.
    pub old: Option<String>,
    /// `None` if it is a slot that is no longer there.
    pub new: Option<String>,
}

#[derive(Clone, Default)]
pub struct Changes {
    pub writes: Vec<Write>,
    /// The names of the nodes that have come into view.
    pub appeared: Vec<String>,
}

impl Changes {
    pub fn between(before: &Memory, after: &Memory) -> Self {
        let mut search = Search { before, after, writes: Vec::new(), is_local: false };
        for (&place, node) in &after.nodes {
            if let Some(old) = before.nodes.get(&place) {
                search.compare(after.node_name(place), old, node, Some(Holder::Node(place)));
            }
        }
        for root in after.roots.iter().filter(|root| root.value.kind != Kind::Node) {
            search.is_local = root.is_local;
            match before.roots.iter().find(|old| old.value.place == root.value.place) {
                _ if root.name.starts_with(RETURNED) || after.is_alias(root) => {}
                Some(old) => search.compare(root.name.clone(), old.value, root.value, None),
                None if root.is_local => {
                    search.write(root.name.clone(), None, Some(root.value), None)
                }
                None => {}
            }
        }
        let appeared = after.nodes.keys().filter(|place| !before.nodes.contains_key(place));
        let mut appeared = Vec::from_iter(appeared.map(|&place| after.node_name(place)));
        appeared.sort();
        Self { writes: search.writes, appeared }
    }

    /// Whether this very place was written to.
    pub fn includes(&self, place: Place) -> bool {
        self.writes.iter().any(|write| write.place == place)
    }

    /// Each write in a few words.
    pub fn phrases(&self) -> Vec<String> {
        let write = |Write { name, old, new, .. }: &Write| match (old, new) {
            (Some(old), Some(new)) => format!("{name} = {new} (was {old})"),
            (None, Some(new)) => format!("{name} = {new}"),
            (old, None) => format!("{name} is gone (was {})", old.as_deref().unwrap_or_default()),
        };
        self.writes.iter().map(write).collect()
    }
}

struct Search<'a> {
    before: &'a Memory<'a>,
    after: &'a Memory<'a>,
    writes: Vec<Write>,
    is_local: bool,
}

impl Search<'_> {
    fn compare(&mut self, name: String, old: &Value, new: &Value, holder: Option<Holder>) {
        let is_alike = old.kind == new.kind && old.text == new.text;
        match new.kind {
            Kind::Moved => {}
            Kind::Record | Kind::Node | Kind::Slots if is_alike => {
                for index in 0..old.parts.len().max(new.parts.len()) {
                    let slot = (new.kind == Kind::Slots).then_some(Holder::Slot(new.place, index));
                    let (was, is) = (old.parts.get(index), new.parts.get(index));
                    let name = part_name(&name, new, is.or(was).unwrap_or(new));
                    match was.zip(is) {
                        Some((was, is)) => self.compare(name, was, is, holder.or(slot)),
                        None => self.write(name, was, is, holder.or(slot)),
                    }
                }
            }
            // A pointer's words can change without it, when its target is freed or renamed.
            _ if is_pointer(old) && is_pointer(new) => {
                if unwrapped(old).target != unwrapped(new).target {
                    self.write(name, Some(old), Some(new), holder);
                }
            }
            _ if self.before.text(old) == self.after.text(new) => {}
            _ => self.write(name, Some(old).filter(|it| it.kind != Kind::Moved), Some(new), holder),
        }
    }

    fn write(
        &mut self,
        name: String,
        old: Option<&Value>,
        new: Option<&Value>,
        at: Option<Holder>,
    ) {
        self.writes.push(Write {
            name,
            place: new.map(|new| new.place).unwrap_or_default(),
            holder: at,
            is_local: self.is_local,
            targets: [
                old.and_then(|it| self.before.node_near(it)),
                new.and_then(|it| self.after.node_near(it)),
            ],
            old: old.map(|old| self.before.text(old)),
            new: new.map(|new| self.after.text(new)),
        });
    }
}

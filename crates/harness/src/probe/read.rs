//! Reads the learner's variables, and all that they lead to.
//!
//! This looks behind live `&mut` borrows, which only an unoptimised build tolerates. That is why
//! the probes never decide a verdict.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use super::blocks::{Memory, memory_at};
use super::frame::{Kind, Place, Value};
use super::reflect::{Hold, Part, Shape};
use crate::memory::nodes::read_after_free;

/// Pointers are followed to this many values in one frame.
const MOST_OBJECTS: usize = 600;
/// How far above the outermost call the check's own variables may lie.
const CHECK_STACK_BYTES: usize = 64 << 10;

/// A value that a pointer leads to.
#[derive(Clone, Copy)]
pub(super) struct Object {
    /// Inside its `RefCell`, if it has one, so that all pointers to it agree.
    part: Part,
    /// The address in the pointer.
    address: usize,
    hold: Hold,
}

impl Object {
    /// Whether there is no value to read, and if so, why.
    fn absence(self, stack_top: usize) -> Option<Kind> {
        let Part { address, size, .. } = self.part;
        let stack = (&raw const self).addr()..stack_top + CHECK_STACK_BYTES;
        match (memory_at(address, size), self.hold) {
            (Memory::Freed, _) => Some(Kind::Freed),
            (Memory::InUse, Hold::Shares(_) | Hold::Weak(_)) if self.owners() == 0 => {
                Some(Kind::Freed)
            }
            (Memory::InUse, _) | (Memory::NotHeap, Hold::Borrows) => None,
            (Memory::NotHeap, Hold::Raw) if stack.contains(&address) => None,
            (Memory::NotHeap, _) => Some(Kind::Invalid),
        }
    }

    /// The block must be in use.
    fn owners(self) -> usize {
        match self.hold {
            // SAFETY: the address came from an `Rc` or a `Weak`, and the block is in use.
            Hold::Shares(count) | Hold::Weak(count) => unsafe { count(self.address) },
            _ => 0,
        }
    }

    /// Whether it can still be read once no variable leads to it.
    pub fn lasts(self, stack_top: usize) -> bool {
        match memory_at(self.part.address, self.part.size) {
            Memory::NotHeap => self.part.address > stack_top,
            memory => memory == Memory::InUse,
        }
    }
}

pub(super) type Nodes = BTreeMap<Place, Object>;

/// Reads one frame.
pub(super) struct Reader<'a> {
    /// The places that have been moved out of. They keep their old bits.
    moved: &'a [Place],
    /// The nodes seen so far.
    nodes: &'a mut Nodes,
    /// The address at which the outermost call began.
    stack_top: usize,
    found: BTreeSet<Place>,
    waiting: VecDeque<Object>,
    /// How many values have been read.
    pub count: usize,
}

impl<'a> Reader<'a> {
    pub fn new(moved: &'a [Place], nodes: &'a mut Nodes, stack_top: usize) -> Self {
        let (found, waiting) = Default::default();
        Self { moved, nodes, stack_top, found, waiting, count: 0 }
    }

    /// Reads a variable.
    pub fn variable(&mut self, name: &str, part: Part) -> Value {
        self.value(name.to_owned(), part, false)
    }

    /// Reads what the variables lead to, and the nodes that they no longer lead to.
    pub fn objects(&mut self) -> Vec<Arc<Value>> {
        let mut objects = Vec::new();
        let mut earlier = self.nodes.clone().into_iter();
        while objects.len() < MOST_OBJECTS {
            if let Some(object) = self.waiting.pop_front() {
                objects.push(Arc::new(self.object(object)));
            } else if let Some((_, node)) = earlier.next() {
                self.find(node);
            } else {
                break;
            }
        }
        objects
    }

    fn find(&mut self, object: Object) -> Place {
        let place = object.part.place();
        if matches!(object.hold, Hold::Shares(_) | Hold::Weak(_)) {
            self.nodes.insert(place, object);
        }
        if self.found.insert(place) {
            self.waiting.push_back(object);
        }
        place
    }

    fn object(&mut self, object: Object) -> Value {
        let place = object.part.place();
        let object = self.nodes.get(&place).copied().unwrap_or(object);
        if let Some(kind) = object.absence(self.stack_top) {
            let text = read_after_free(place.address).map(|tag| tag.name().to_owned());
            return Value { kind, text: text.unwrap_or_default(), ..blank(String::new(), place) };
        }
        let mut value = self.value(String::new(), object.part, false);
        let has_block = !matches!(object.hold, Hold::Borrows | Hold::Raw);
        if value.kind == Kind::Record && has_block {
            value.kind = Kind::Node;
        }
        if value.kind == Kind::Node && object.lasts(self.stack_top) {
            self.nodes.insert(place, object);
        }
        Value { owners: object.owners(), ..value }
    }

    fn value(&mut self, name: String, part: Part, is_moved: bool) -> Value {
        self.count += 1;
        let blank = blank(name, part.place());
        let is_moved = part.needs_drop && (is_moved || self.moved.contains(&blank.place));
        // SAFETY: it is a variable in scope, an object that isn't absent, or a part of one.
        let (kind, text, parts) = match unsafe { part.shape() } {
            Shape::Record(record, fields) => {
                let links =
                    fields.iter().any(|(_, field)| field.type_name.contains(part.type_name));
                let read = |(name, field): (&str, _)| self.value(name.to_owned(), field, is_moved);
                let parts = fields.into_iter().map(read).collect();
                (if links { Kind::Node } else { Kind::Record }, record.to_owned(), parts)
            }
            _ if is_moved => (Kind::Moved, String::new(), Vec::new()),
            Shape::Opaque => return blank,
            Shape::Element(label, text) => (
                Kind::Element,
                label,
                vec![Value { text, ..self::blank(String::new(), Place::default()) }],
            ),
            Shape::Index(index) => (Kind::Index, index.to_string(), Vec::new()),
            Shape::Text(text) => (Kind::Text, text, Vec::new()),
            Shape::Optional(None) if part.is_pointer() => (Kind::Null, "None".into(), Vec::new()),
            Shape::Optional(None) => return Value { kind: Kind::None, ..blank },
            Shape::Optional(Some(inner)) => {
                (Kind::Some, String::new(), vec![self.value(String::new(), inner, false)])
            }
            Shape::Wrapper(inner) => return self.value(blank.name, inner, false),
            Shape::Pointer(target, _) if target.address == 0 => {
                return Value { kind: Kind::Null, ..blank };
            }
            Shape::Pointer(part, hold) => {
                let owns = matches!(hold, Hold::Owns | Hold::Shares(_));
                let kind = if owns { Kind::Owner } else { Kind::Pointer };
                let object = Object { part: part.inside_cell(), address: part.address, hold };
                return Value { kind, target: self.find(object), ..blank };
            }
            Shape::Slots(slots) if slots.first().is_some_and(is_freed) => {
                (Kind::Moved, String::new(), Vec::new())
            }
            Shape::Slots(slots) => {
                let read = |(index, slot): (usize, _)| self.value(index.to_string(), slot, false);
                (Kind::Slots, String::new(), slots.into_iter().enumerate().map(read).collect())
            }
            Shape::Map(entries) => {
                let read = |(key, value): (Option<Part>, _)| {
                    let key = key.map(|key| self.value(String::new(), key, false).text);
                    self.value(key.unwrap_or_default(), value, false)
                };
                let mut entries: Vec<Value> = entries.into_iter().map(read).collect();
                entries.sort_by(|a, b| a.name.cmp(&b.name));
                (Kind::Map, String::new(), entries)
            }
        };
        Value { kind, text, parts, ..blank }
    }
}

fn is_freed(part: &Part) -> bool {
    memory_at(part.address, part.size) == Memory::Freed
}

fn blank(name: String, place: Place) -> Value {
    let (text, target, parts) = Default::default();
    Value { name, place, kind: Kind::Opaque, text, target, owners: 0, parts }
}

/// The part of a variable that these fields lead to, if the variable owns it. `*` opens a `Box`.
pub(super) fn owned_part<'a>(
    variable: Part,
    mut fields: impl Iterator<Item = &'a str>,
) -> Option<Part> {
    fields.try_fold(variable, |mut part, field| {
        // SAFETY: it is a variable in scope, or a part of one.
        let mut shape = unsafe { part.shape() };
        if let Shape::Pointer(boxed, Hold::Owns) = shape {
            if memory_at(boxed.address, boxed.size) != Memory::InUse {
                return None;
            }
            // SAFETY: the box's block is in use.
            (part, shape) = (boxed, unsafe { boxed.shape() });
            if field == "*" {
                return Some(part);
            }
        }
        let Shape::Record(_, fields) = shape else { return None };
        fields.into_iter().find(|(name, _)| *name == field).map(|(_, part)| part)
    })
}

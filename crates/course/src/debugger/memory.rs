//! One frame's values, sorted into what a picture shows: nodes, and named things that lead to them.

use std::collections::{BTreeMap, HashMap};

use sparklist_harness::probe::{Frame, Kind, Place, RETURNED, Value};

use super::names::{Names, all_values, is_pointer, own_name, unwrapped, within};

/// A variable, or a field that a variable leads to, outside any node.
pub struct Root<'a> {
    /// As the code would write it: `prev`, `self.head`. A caller's variable is `prev#1`.
    pub name: String,
    pub value: &'a Value,
    /// Whether it is a variable of the function that is running, or a part of one.
    pub is_local: bool,
    /// Whether it is a variable of a function that is waiting, or a part of one.
    pub is_callers: bool,
}

/// The node or the slot that a place is part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Node(Place),
    /// The place of the array, and the index.
    Slot(Place, usize),
}

pub struct Memory<'a> {
    pub names: &'a Names,
    pub roots: Vec<Root<'a>>,
    pub nodes: BTreeMap<Place, &'a Value>,
    /// The nodes that have been freed.
    pub freed: Vec<Place>,
    objects: HashMap<Place, &'a Value>,
    /// The places that have a name, and so are not drawn again where a pointer leads to them.
    named: HashMap<Place, (String, Option<Holder>)>,
}

impl<'a> Memory<'a> {
    pub fn new(frame: &'a Frame, names: &'a Names) -> Self {
        let is_node = |value: &&Value| value.kind == Kind::Node && !is_moved(value);
        let mut memory = Self {
            names,
            roots: Vec::new(),
            nodes: all_values(frame).filter(is_node).map(|node| (node.place, node)).collect(),
            freed: names.freed(frame),
            objects: frame.objects.iter().map(|object| (object.place, &**object)).collect(),
            named: HashMap::new(),
        };
        for (place, node) in memory.nodes.clone() {
            memory.name(memory.node_name(place), node, Some(Holder::Node(place)));
        }

        // A closure runs among the variables of the function that it is in.
        let running = frame.calls.iter().rposition(|call| call.function != "closure").unwrap_or(0);
        let mut variables = Vec::new();
        for (depth, call) in frame.calls.iter().enumerate() {
            for (at, value) in call.variables.iter().enumerate() {
                let is_shadowed = call.variables[at + 1..].iter().any(|it| it.name == value.name);
                let name = match (is_shadowed, depth < running) {
                    (true, _) if unwrapped(value).kind != Kind::Owner => continue,
                    (true, _) => format!("earlier {}", value.name),
                    (_, true) => format!("{}#{}", value.name, depth + 1),
                    _ => value.name.clone(),
                };
                memory.name(name.clone(), value, None);
                let is_callers = depth < running;
                variables.push(Root { name, value, is_local: !is_callers, is_callers });
            }
        }
        variables.into_iter().for_each(|variable| memory.add(variable));
        memory
    }

    fn name(&mut self, name: String, value: &Value, holder: Option<Holder>) {
        let parts = if value.kind == Kind::Element { &[] } else { &value.parts[..] };
        for (index, part) in parts.iter().enumerate() {
            let is_slot = matches!(value.kind, Kind::Slots | Kind::Map);
            let slot = is_slot.then_some(Holder::Slot(value.place, index));
            self.name(part_name(&name, value, part), part, holder.or(slot));
        }
        self.named.entry(value.place).or_insert((name, holder));
    }

    /// Adds a root, taken apart if there are pointers or arrays in it.
    fn add(&mut self, root: Root<'a>) {
        let inner = unwrapped(root.value);
        let has_structure =
            |it: &Value| is_pointer(it) || matches!(it.kind, Kind::Slots | Kind::Map);
        let is_borrowed = !root.is_local && !root.is_callers;
        if is_moved(inner) || matches!(inner.kind, Kind::Opaque) || inner.text == "()" {
            return;
        }
        if inner.kind == Kind::Record && (is_borrowed || within(inner).any(has_structure)) {
            for value in &inner.parts {
                self.add(Root { name: part_name(&root.name, inner, value), value, ..root });
            }
            return;
        }
        let target = self.target(inner).filter(|it| !self.named.contains_key(&it.place));
        match target.map(|target| (target, target.kind)) {
            Some((_, Kind::Freed | Kind::Invalid)) | None => self.roots.push(root),
            Some((_, Kind::Node)) => {}
            Some((value, kind)) => {
                let bare = root.name.split('#').next().unwrap_or_default();
                let name = match kind {
                    Kind::Record | Kind::Slots | Kind::Map | Kind::Element | Kind::Owner => {
                        bare.to_owned()
                    }
                    _ if bare == RETURNED => bare.to_owned(),
                    _ => format!("*{bare}"),
                };
                self.name(name.clone(), value, None);
                self.add(Root { name, value, is_local: false, is_callers: false });
            }
        }
    }

    /// What a pointer points to.
    pub fn target(&self, pointer: &Value) -> Option<&'a Value> {
        self.objects.get(&unwrapped(pointer).target).copied()
    }

    /// The node, freed or not, that a pointer leads to. A reference to a `Box` leads where that does.
    pub fn node_of(&self, pointer: &Value) -> Option<Place> {
        let place = unwrapped(pointer).target;
        match self.target(pointer) {
            _ if self.nodes.contains_key(&place) || self.freed.contains(&place) => Some(place),
            Some(boxed) if boxed.kind == Kind::Owner => self.node_of(boxed),
            _ => None,
        }
    }

    /// The node that a pointer leads to, or to a field of.
    pub fn node_near(&self, pointer: &Value) -> Option<Place> {
        self.node_of(pointer).or_else(|| match self.named_target(pointer)? {
            (_, Some(Holder::Node(node))) => Some(*node),
            _ => None,
        })
    }

    /// The name of the place that a pointer points to, and what that is part of.
    pub fn named_target(&self, pointer: &Value) -> Option<&(String, Option<Holder>)> {
        self.named.get(&unwrapped(pointer).target)
    }

    /// Whether it points to something of the same name, as a callee's `self` often does.
    pub fn is_alias(&self, root: &Root) -> bool {
        matches!(self.named_target(root.value), Some((name, None)) if *name == root.name)
    }

    /// `a`
    pub fn node_name(&self, place: Place) -> String {
        let own = self.nodes.get(&place).and_then(|node| own_name(node));
        own.or(self.names.get(place)).unwrap_or("node").to_owned()
    }

    /// A value in a few words. A pointer is given as what it points to.
    pub fn text(&self, value: &Value) -> String {
        let each = |text: &dyn Fn(&Value) -> String| {
            Vec::from_iter(value.parts.iter().map(text)).join(", ")
        };
        let field = |part: &Value| match part.name.as_str() {
            "" => self.text(part),
            name => format!("{name}: {}", self.text(part)),
        };
        let is_tuple = value.parts.first().is_some_and(|part| part.name == "0");
        match value.kind {
            Kind::Element | Kind::Index | Kind::Text => value.text.clone(),
            Kind::Opaque => "…".into(),
            Kind::None => "None".into(),
            Kind::Null => "∅".into(),
            Kind::Moved => "(moved out)".into(),
            Kind::Freed => "(freed)".into(),
            Kind::Invalid if value.text.is_empty() => "(not a valid address)".into(),
            Kind::Invalid => format!("(read from {} after it was freed)", value.text),
            Kind::Node => self.node_name(value.place),
            Kind::Some if self.node_of(value).is_some() => self.text(unwrapped(value)),
            Kind::Some => format!("Some({})", each(&|part| self.text(part))),
            Kind::Slots => format!("[{}]", each(&|part| self.text(part))),
            Kind::Map => format!("{{{}}}", each(&field)),
            Kind::Record if value.parts.is_empty() => value.text.clone(),
            Kind::Record if is_tuple => format!("{}({})", value.text, each(&|it| self.text(it))),
            Kind::Record => format!("{} {{ {} }}", value.text, each(&field)),
            Kind::Owner | Kind::Pointer => match (self.node_of(value), self.named_target(value)) {
                (Some(node), _) => self.node_name(node),
                (_, Some((name, _))) => format!("&{name}"),
                _ => match self.target(value) {
                    Some(target) if target.parts.len() <= 1 => self.text(target),
                    _ => "…".into(),
                },
            },
        }
    }
}

/// `self.head`, `self.slots[2]`.
pub fn part_name(name: &str, whole: &Value, part: &Value) -> String {
    match whole.kind {
        Kind::Slots | Kind::Map => format!("{name}[{}]", part.name),
        Kind::Some => name.to_owned(),
        _ => format!("{name}.{}", part.name),
    }
}

/// Whether nothing that it owned is left in it.
fn is_moved(value: &Value) -> bool {
    let is_left = |part: &Value| matches!(part.kind, Kind::Element | Kind::Owner | Kind::Null);
    let is_array = |part: &Value| matches!(part.kind, Kind::Slots | Kind::Map);
    within(value).any(|part| part.kind == Kind::Moved)
        && !within(value).any(|part| is_left(part) || is_array(part))
}

//! What is in memory at one moment, as a graph: nodes with an identity, named links, and roots.
//!
//! A node's identity is its address or its slot. Nodes on the heap are there from the start. A
//! check's reader adds the rest: `snapshot.list("head", &list.head)`.

pub(crate) mod draw;
mod fields;
mod link;
mod walk;

use std::collections::BTreeMap;

use sparklist_diagram::{End, Row};

use crate::memory::nodes;
pub use crate::memory::nodes::Node;
use crate::{Item, Mistake, Tag};
pub use fields::{Field, Fields, Value};
pub use link::Link;

/// A node's address, or the index of its slot.
pub type Id = usize;

/// The learner's data, or the model's.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// Every node or slot, linked or not.
    pub nodes: BTreeMap<Id, Node>,
    /// Whether the nodes are the slots of an array.
    pub has_slots: bool,
    /// Whether it is a model that doesn't say which slot each element is in.
    pub is_unordered: bool,
    /// The lists, each as far as its links can be followed.
    pub lists: Vec<List>,
    /// The slots that wait to be used again.
    pub free: Option<Free>,
    /// Other things that lead to a node, such as a cursor.
    pub pointers: Vec<Pointer>,
    /// Named values.
    pub fields: Fields,
    /// Rows that help the reader, and are not compared.
    pub notes: Vec<Row>,
    /// Rules of the exercise's own that are broken.
    pub problems: Vec<Mistake>,
    /// What the call returned, as Rust would write it.
    pub returned: Option<String>,
}

/// A list: where it starts, what must hold of it, and what a walk along it found.
#[derive(Clone, Debug)]
pub struct List {
    /// The name of the link to its first node. It is empty if that is a sentinel.
    pub name: &'static str,
    /// What that link leads to.
    pub first: Option<Id>,
    /// The link that is followed.
    pub edge: &'static str,
    /// The link that must lead the other way.
    pub back: Option<&'static str>,
    /// Whether the last node must lead to the first.
    pub is_ring: bool,
    /// The pointer that must lead to the last node.
    pub tail: Option<(&'static str, Option<Id>)>,
    /// The nodes in order. A model has none.
    pub ids: Vec<Id>,
    /// Their elements.
    pub tags: Vec<Tag>,
    /// Where the last link leads.
    pub end: End,
}

/// The slots that wait to be used again.
#[derive(Clone, Debug, PartialEq)]
pub struct Free {
    /// The field that holds them, or the first of them.
    pub name: &'static str,
    /// Their indices. In a linked list, the last may be no free slot at all.
    pub slots: Vec<usize>,
    /// Where the last one leads, if they are a linked list.
    pub end: Option<End>,
}

/// Something that leads to a node.
#[derive(Clone, Debug, PartialEq)]
pub struct Pointer {
    /// Its name.
    pub name: &'static str,
    /// What it leads to.
    pub target: Target,
}

/// What a link or a pointer leads to, in terms that a model has too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// It is `None`, or null.
    Nothing,
    /// The slot with this index, which may not exist.
    Slot(usize),
    /// The node that holds this.
    Element(Tag),
    /// The freed node that held this.
    Freed(Tag),
    /// Memory that holds no node.
    Unknown,
}

impl List {
    /// Follows this link in place of `next`.
    pub fn along(&mut self, edge: &'static str) -> &mut Self {
        self.edge = edge;
        self
    }

    /// Each node's link of this name must lead to the node before it.
    pub fn back(&mut self, edge: &'static str) -> &mut Self {
        self.back = Some(edge);
        self
    }

    /// The last node must lead to the first.
    pub fn ring(&mut self) -> &mut Self {
        self.is_ring = true;
        self
    }

    /// This pointer must lead to the last node, or to nothing if there is none.
    pub fn tail(&mut self, name: &'static str, link: &dyn Link) -> &mut Self {
        self.tail = Some((name, link.target()));
        self
    }
}

impl Snapshot {
    /// The tracked nodes, and whatever `read` adds.
    pub fn take(read: &dyn Fn(&mut Self)) -> Self {
        let mut snapshot = Self { nodes: nodes::all(), ..Self::default() };
        read(&mut snapshot);
        snapshot.follow_links();
        snapshot
    }

    /// Adds the list that `link` leads to. With no name, its first node is a sentinel.
    pub fn list(&mut self, name: &'static str, link: &dyn Link) -> &mut List {
        let (first, ids, tags) = (link.target(), Vec::new(), Vec::new());
        let (edge, back, is_ring, tail, end) = ("next", None, false, None, End::Nil);
        self.lists.push(List { name, first, edge, back, is_ring, tail, ids, tags, end });
        self.lists.last_mut().expect("one has just been pushed")
    }

    /// Adds a list that holds its sentinel itself, and not in a box.
    pub fn sentinel<N>(&mut self, node: &N) -> &mut List {
        let address = std::ptr::from_ref(node);
        self.nodes.extend(nodes::inline(node).map(|node| (address.addr(), node)));
        self.list("", &address)
    }

    /// Adds the next slot of an array, with its element if it has one.
    pub fn slot(&mut self, element: Option<Tag>) -> &mut Node {
        self.has_slots = true;
        self.nodes.entry(self.nodes.len()).or_insert(Node { element, ..Node::default() })
    }

    /// Adds the next slot of an array, with a link named `next`.
    pub fn linked_slot(&mut self, element: Option<Tag>, next: Option<usize>) -> &mut Node {
        let node = self.slot(element);
        node.edges.push(("next", next));
        node
    }

    /// Adds a slot for each item.
    pub fn items(&mut self, items: &[Item]) {
        self.slots(&Vec::from_iter(items.iter().map(|item| Some(item.tag()))));
    }

    /// Says that the nodes are slots, and adds these.
    pub fn slots(&mut self, elements: &[Option<Tag>]) {
        self.has_slots = true;
        elements.iter().for_each(|&element| _ = self.slot(element));
    }

    /// Adds the indices of the free slots. Every slot must be in use or here, and only once.
    pub fn free(&mut self, name: &'static str, slots: &[usize]) {
        self.free = Some(Free { name, slots: slots.to_vec(), end: None });
    }

    /// The same, for free slots that are linked by `next`.
    pub fn free_list(&mut self, name: &'static str, first: Option<usize>) {
        self.free = Some(Free { name, slots: Vec::from_iter(first), end: Some(End::Nil) });
    }

    /// Adds a pointer or an index. Add the slots first.
    pub fn pointer(&mut self, name: &'static str, link: &dyn Link) {
        self.pointers.push(Pointer { name, target: self.target(link.target()) });
    }

    /// Adds a line for the reader, which is not compared.
    pub fn note(&mut self, words: String) {
        self.notes.push(Row::text(words));
    }

    /// Says that a rule of the exercise's own is broken: a few words, and then what was seen.
    pub fn problem(&mut self, name: &str, seen: String) {
        self.problems.push(Mistake::new(name, seen));
    }
}

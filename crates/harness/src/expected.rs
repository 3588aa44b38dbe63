//! What one call should do: the model's result, and the budgets.

use std::collections::BTreeMap;
use std::fmt::Debug;

use sparklist_diagram::{End, Row};

use crate::snapshot::{Fields, Node, Pointer, Snapshot, Target};
use crate::{Mistake, Tag, pass};

/// Whatever this doesn't mention must stay as it was. An element that stays must keep its node or
/// its slot, no element may be cloned, and only new elements may get new nodes.
#[derive(Clone, Default)]
pub struct Expected {
    /// By the name of their list. With none, it is the first list, or else the slots.
    contents: Vec<(Option<&'static str>, Vec<Tag>)>,
    frees_the_sentinel: bool,
    pub(crate) order: Order,
    slots: Option<Vec<Option<Tag>>>,
    free: Option<Vec<usize>>,
    pointers: Vec<Pointer>,
    fields: Option<Fields>,
    description: Option<&'static str>,
    pub(crate) returned: Option<String>,
    pub(crate) visits: Option<(Vec<Tag>, Visits)>,
    pub(crate) budgets: Budgets,
    pub(crate) argument: Option<Pointer>,
    pub(crate) conditions: Vec<&'static str>,
    pub(crate) mistakes: Vec<(Mistake, Expected)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Order {
    #[default]
    Exact,
    SparksFree,
    Free,
}

/// How often each element must be looked at.
#[derive(Clone, Copy, PartialEq)]
pub enum Visits {
    /// Once each, and in this order.
    InOrder,
    /// Once each, in any order.
    Once,
    /// Asking twice does no harm. The visits only help to explain a wrong result.
    AsNeeded,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Budgets {
    pub new_nodes: Option<usize>,
    pub allocations: Option<usize>,
    pub comparisons: Option<usize>,
    pub links: Option<usize>,
    pub moves: usize,
    pub clones: usize,
    pub no_arrays: bool,
    pub no_recursion: bool,
    pub constant_space: bool,
    pub one_walk: bool,
}

impl Expected {
    /// Nothing changes.
    pub fn same() -> Self {
        Self::default()
    }

    /// The list holds these, after its sentinel if it has one. With no list, the slots do.
    pub fn holding(tags: &[Tag]) -> Self {
        Self { contents: vec![(None, tags.to_vec())], ..Self::default() }
    }

    /// The first list is gone, and so is its sentinel.
    pub fn nothing_left() -> Self {
        Self { frees_the_sentinel: true, ..Self::holding(&[]) }
    }

    /// The list of this name holds these.
    pub fn list(mut self, name: &'static str, tags: &[Tag]) -> Self {
        self.contents.push((Some(name), tags.to_vec()));
        self
    }

    /// The elements may be in any order, and so in any slots.
    pub fn in_any_order(self) -> Self {
        Self { order: Order::Free, ..self }
    }

    /// A burst's sparks take their parent's place, in any order.
    pub fn sparks_in_any_order(self) -> Self {
        Self { order: Order::SparksFree, ..self }
    }

    /// Exactly these slots are there.
    pub fn slots(self, slots: &[Option<Tag>]) -> Self {
        Self { slots: Some(slots.to_vec()), ..self }
    }

    /// The free slots are these, in this order. Without this, any sound order will do.
    pub fn free(self, slots: &[usize]) -> Self {
        Self { free: Some(slots.to_vec()), ..self }
    }

    /// The pointer or index of this name leads here.
    pub fn pointer(mut self, name: &'static str, target: Target) -> Self {
        self.pointers.push(Pointer { name, target });
        self
    }

    /// The fields are these.
    pub fn fields(self, fields: Fields) -> Self {
        Self { fields: Some(fields), ..self }
    }

    /// The call returns something that `{:?}` writes in the same way as this. A `Tag` is written
    /// like its `Item`.
    pub fn returning(self, value: &dyn Debug) -> Self {
        Self { returned: Some(format!("{value:?}")), ..self }
    }

    /// Words for the row `expected`, where the reader's own problems decide the result.
    pub fn described(self, words: &'static str) -> Self {
        Self { description: Some(words), ..self }
    }

    /// These elements are looked at.
    pub fn visiting(self, tags: &[Tag], how: Visits) -> Self {
        Self { visits: Some((tags.to_vec(), how)), ..self }
    }

    /// At most this many nodes are made. The default is one for each new element.
    pub fn new_nodes(mut self, most: usize) -> Self {
        self.budgets.new_nodes = Some(most);
        self
    }

    /// At most this many blocks are allocated, nodes included.
    pub fn allocations(mut self, most: usize) -> Self {
        self.budgets.allocations = Some(most);
        self
    }

    /// Elements are compared at most this many times.
    pub fn comparisons(mut self, most: usize) -> Self {
        self.budgets.comparisons = Some(most);
        self
    }

    /// At most this many links of a [`Graph`](crate::Graph) are followed.
    pub fn links(mut self, most: usize) -> Self {
        self.budgets.links = Some(most);
        self
    }

    /// Once the end of a [`Graph`](crate::Graph)'s list is found, no second walk starts.
    pub fn in_one_walk(mut self) -> Self {
        self.budgets.one_walk = true;
        self
    }

    /// It takes O(1) space: nothing is allocated, and the stack doesn't grow with the list.
    pub fn in_constant_space(mut self) -> Self {
        self.budgets.constant_space = true;
        self.without_recursion()
    }

    /// At most this many of the elements that stay end up in another node or slot.
    pub fn moves(mut self, most: usize) -> Self {
        self.budgets.moves = most;
        self
    }

    /// At most this many elements are cloned.
    pub fn clones(mut self, most: usize) -> Self {
        self.budgets.clones = most;
        self
    }

    /// On a large list of nodes, no block is allocated whose size grows with the list.
    pub fn without_arrays(mut self) -> Self {
        self.budgets.no_arrays = true;
        self
    }

    /// On a large case, the stack doesn't grow with the list.
    pub fn without_recursion(mut self) -> Self {
        self.budgets.no_recursion = true;
        self
    }

    /// The call is about this node or slot, which `before` shows as `↑ name`.
    pub fn at(self, name: &'static str, target: Target) -> Self {
        Self { argument: Some(Pointer { name, target }), ..self }
    }

    /// Describes the case, for "This happens only when …". Lengths, places, lives, bursts and the
    /// signs of fields are described already.
    pub fn when(mut self, holds: bool, words: &'static str) -> Self {
        self.conditions.extend(holds.then_some(words));
        self
    }

    /// A wrong model. Its name and advice are given only if the learner's code does what it does
    /// in every case, those that pass included.
    pub fn mistake(mut self, name: &str, advice: &str, result: Expected) -> Self {
        self.mistakes.push((Mistake::new(name, advice), result));
        self
    }

    /// Whether it says which slot each element is in.
    pub(crate) fn fixes_slots(&self, before: &Snapshot) -> bool {
        self.slots.is_some() || before.is_pool() && self.order != Order::Free
    }

    /// The snapshot that a right answer leaves. Where the order is free, it is that of `yours`.
    pub(crate) fn snapshot(&self, before: &Snapshot, yours: Option<&Snapshot>) -> Snapshot {
        let mut wanted = Snapshot {
            lists: before.lists.clone(),
            pointers: before.pointers.clone(),
            fields: self.fields.as_ref().unwrap_or(&before.fields).clone(),
            returned: self.returned.clone(),
            notes: Vec::from_iter(self.description.map(Row::text)),
            ..Snapshot::default()
        };
        wanted.lists.iter_mut().for_each(|list| list.ids.clear());
        let mut slots = self.slots.clone();
        for (name, tags) in &self.contents {
            let mut tags = self.arranged(tags, yours);
            match wanted.lists.iter_mut().find(|list| name.is_none_or(|name| name == list.name)) {
                Some(list) => {
                    let sentinel = list.tags.first().copied().filter(Tag::is_sentinel);
                    tags.splice(0..0, sentinel.filter(|_| !self.frees_the_sentinel));
                    list.end =
                        if list.is_ring && !tags.is_empty() { End::Cycle(0) } else { End::Nil };
                    list.tags = tags;
                }
                None => slots = Some(tags.into_iter().map(Some).collect()),
            }
        }
        if before.is_pool() {
            slots.get_or_insert_with(|| before.nodes.values().map(|node| node.element).collect());
        }
        wanted.has_slots = slots.is_some();
        wanted.is_unordered = wanted.has_slots && !self.fixes_slots(before);
        let node = |element| Node { element, ..Node::default() };
        wanted.nodes = slots.into_iter().flatten().map(node).enumerate().collect();
        wanted.free = before.free.clone().zip(self.free.clone()).map(|(mut free, slots)| {
            free.slots = slots;
            free
        });
        for free in wanted.free.iter().filter(|free| free.end.is_some()) {
            for (place, slot) in free.slots.iter().enumerate() {
                let next = free.slots.get(place + 1).copied();
                wanted.nodes.entry(*slot).and_modify(|node| node.edges.push(("next", next)));
            }
        }
        for pointer in &self.pointers {
            wanted.pointers.retain(|old| old.name != pointer.name);
            wanted.pointers.push(pointer.clone());
        }
        wanted
    }

    fn arranged(&self, tags: &[Tag], yours: Option<&Snapshot>) -> Vec<Tag> {
        let mut tags = tags.to_vec();
        let Some(yours) = yours.filter(|_| self.order != Order::Exact) else { return tags };
        let contents = yours.contents();
        let places = BTreeMap::from_iter(contents.iter().map(|(_, tag)| tag.name()).zip(0..));
        let are_free =
            |a: &Tag, b: &Tag| self.order == Order::Free || pass::family(a) == pass::family(b);
        for group in tags.chunk_by_mut(are_free) {
            group.sort_by_cached_key(|tag| places.get(tag.name()).copied().unwrap_or(usize::MAX));
        }
        tags
    }
}

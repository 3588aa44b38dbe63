//! Where the element and the links lie in a node. This is all that the harness needs in order to
//! read a list of `Box`es, raw pointers or `Rc`s: in each, a link is one address.

use std::alloc::Layout;
use std::cell::RefCell;
use std::mem::MaybeUninit;

/// The layout of the learner's nodes. Make one with [`shape!`](crate::shape).
#[derive(Clone, Debug)]
pub struct Shape {
    pub(super) block: Layout,
    pub(super) element: usize,
    pub(super) links: Vec<(&'static str, usize)>,
    /// Whether the block starts with an `Rc`'s two counts.
    pub(super) is_counted: bool,
    in_ref_cell: (Layout, usize),
}

impl Shape {
    /// A node of type `N` in a block of its own, with its `Item` and its links at these offsets.
    pub fn of<N>(element: usize, links: &[(&'static str, usize)]) -> Self {
        let cell = RefCell::new(MaybeUninit::<N>::uninit());
        let offset = cell.as_ptr().addr() - (&raw const cell).addr();
        let in_ref_cell = (Layout::new::<RefCell<N>>(), offset);
        let (block, links) = (Layout::new::<N>(), links.to_vec());
        Self { block, element, links, is_counted: false, in_ref_cell }
    }

    /// The same node in an `Rc<N>`.
    pub fn in_rc(self) -> Self {
        let (block, offset) = Layout::new::<[usize; 2]>().extend(self.block).expect("it is small");
        Self { is_counted: true, ..self.inside(block.pad_to_align(), offset) }
    }

    /// The same node in an `Rc<RefCell<N>>`.
    pub fn in_rc_ref_cell(self) -> Self {
        let (block, offset) = self.in_ref_cell;
        self.inside(block, offset).in_rc()
    }

    fn inside(mut self, block: Layout, offset: usize) -> Self {
        self.links.iter_mut().for_each(|(_, link)| *link += offset);
        Self { block, element: self.element + offset, ..self }
    }
}

/// The [`Shape`] of a node, from its type and the names of its element and its links:
/// `shape!(Node<Item>, element, next, prev).track()`.
#[macro_export]
macro_rules! shape {
    ($node:ty, $element:ident $(, $link:ident)+) => {
        $crate::memory::Shape::of::<$node>(
            ::std::mem::offset_of!($node, $element),
            &[$((stringify!($link), ::std::mem::offset_of!($node, $link))),+],
        )
    };
}

/// An `Option<Box<Node<Item>>>` that holds the tags, with its nodes tracked: `boxed!(Node, &tags)`.
#[macro_export]
macro_rules! boxed {
    ($node:ident, $tags:expr) => {{
        $crate::shape!($node<$crate::Item>, element, next).track();
        let (mut items, mut next) = ($crate::items($tags), None);
        while let Some(element) = items.pop() {
            next = Some(Box::new($node { element, next }));
        }
        next
    }};
}

/// The same with raw pointers. It gives a pointer to each node, and then a null one.
#[macro_export]
macro_rules! raw {
    ($node:ident, $tags:expr) => {{
        $crate::shape!($node<$crate::Item>, element, next).track();
        let mut items = $crate::items($tags);
        let mut nodes = vec![::std::ptr::null_mut(); items.len() + 1];
        while let Some(element) = items.pop() {
            let next = nodes[items.len() + 1];
            nodes[items.len()] = Box::into_raw(Box::new($node { element, next }));
        }
        nodes
    }};
}

/// The `&mut Node` at an index of a list of boxes: `nth!(list.head, 2)`.
#[macro_export]
macro_rules! nth {
    ($head:expr, $index:expr) => {{
        let mut node = $head.as_deref_mut().unwrap();
        for _ in 0..$index {
            node = node.next.as_deref_mut().unwrap();
        }
        node
    }};
}

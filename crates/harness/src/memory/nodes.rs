//! Every node of the current case, so that links can be read without being trusted.
//!
//! A freed node is not given back to the system until the case ends. So an address means one node
//! throughout, and misuse doesn't crash. Its links are pointed at a *tombstone*: a node that is in
//! no list. Code that reads a link after the free goes on to visit, link or free that tombstone,
//! and each of those can be seen.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::sync::LazyLock;

use super::{Allocator, REAL_FREES, Shape};
use crate::Tag;
use crate::log::{self, Misuse, Stop};

/// What has become of an element. Any other value means that there is no element there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Status(u64);

impl Status {
    pub const LIVE: Self = Self(0x7c3a_91d5_e6b2_0001);
    pub const DROPPED: Self = Self(0x7c3a_91d5_e6b2_0002);
    pub const FREED: Self = Self(0x7c3a_91d5_e6b2_0003);
    pub const TOMBSTONE: Self = Self(0x7c3a_91d5_e6b2_0004);
}

/// The inside of an `Item`. It takes 96 bytes, so that no small array of them is a node's size.
#[repr(C, align(32))]
pub(crate) struct Stamped {
    pub status: Status,
    pub tag: Tag,
    padding: [u8; 9],
}

impl Stamped {
    pub fn new(status: Status, tag: Tag) -> Self {
        Self { status, tag, padding: [0; 9] }
    }
}

/// A node as it is in memory now.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Its element or, once it is freed, the one that it had. An empty slot has none.
    pub element: Option<Tag>,
    /// Each link's name, and the address or slot that it leads to.
    pub edges: Vec<(&'static str, Option<usize>)>,
    /// Whether it has been freed.
    pub is_freed: bool,
    /// How many `Rc`s own it.
    pub owners: Option<usize>,
    /// Words to draw in its box, such as a generation.
    pub remark: String,
}

impl Node {
    /// Where the link of this name leads.
    pub fn edge(&self, name: &str) -> Option<usize> {
        self.edges.iter().find(|(edge, _)| *edge == name)?.1
    }
}

struct Freed {
    tag: Option<Tag>,
    tombstone: *mut u8,
}

struct Tracked {
    shape: Shape,
    blocks: BTreeMap<*mut u8, Option<Freed>>,
}

thread_local! {
    static LAYOUT: Cell<Option<Layout>> = const { Cell::new(None) };
    // An allocator can't use a thread-local that has a destructor.
    static TRACKED: ManuallyDrop<RefCell<Option<Tracked>>> =
        const { ManuallyDrop::new(RefCell::new(None)) };
}

/// Whether the program is being watched by valgrind.
pub(crate) static FREES_AT_ONCE: LazyLock<bool> =
    LazyLock::new(|| std::env::args_os().any(|argument| argument == REAL_FREES));

fn with<R>(action: impl FnOnce(&mut Tracked) -> R) -> Option<R> {
    TRACKED.with(|tracked| tracked.try_borrow_mut().ok()?.as_mut().map(action))
}

impl Shape {
    /// Tracks every node of this shape that is made from now until the end of the case.
    pub fn track(self) {
        if LAYOUT.replace(Some(self.block)).is_none() {
            let tracked = Tracked { shape: self, blocks: BTreeMap::new() };
            TRACKED.with(|slot| slot.replace(Some(tracked)));
        }
    }

    fn element(&self, block: *mut u8) -> *mut Stamped {
        block.wrapping_add(self.element).cast()
    }

    fn links(&self, block: *mut u8) -> impl Iterator<Item = (&'static str, *mut *mut u8)> {
        self.links.iter().map(move |&(name, offset)| (name, block.wrapping_add(offset).cast()))
    }

    /// Safety for both: `block` has this shape, and the system still has it out.
    unsafe fn tag(&self, block: *mut u8) -> Option<Tag> {
        let element = self.element(block);
        // SAFETY: the element lies inside the block, and one with a known status has a tag.
        unsafe {
            matches!((*element).status, Status::LIVE | Status::DROPPED).then(|| (*element).tag)
        }
    }

    unsafe fn read(&self, block: *mut u8) -> Option<Node> {
        // SAFETY: the links and the counts lie inside the block.
        unsafe {
            // A `Weak` that leads nowhere holds the highest address.
            let target =
                |link: *mut *mut u8| Some((*link).addr()).filter(|&to| to.wrapping_add(1) > 1);
            let owners = self.is_counted.then(|| *block.cast::<usize>());
            let edges = self.links(block).map(|(name, link)| (name, target(link))).collect();
            let (element, is_freed) = (Some(self.tag(block)?), owners == Some(0));
            Some(Node { element, edges, is_freed, owners, ..Node::default() })
        }
    }
}

pub(super) fn has_layout(layout: Layout) -> bool {
    LAYOUT.get() == Some(layout)
}

pub(super) fn allocated(block: *mut u8) {
    with(|tracked| {
        // SAFETY: the block has just been allocated with this size.
        unsafe { block.write_bytes(0, tracked.shape.block.size()) };
        tracked.blocks.insert(block, None);
    });
}

/// Notes that a block is being freed, and says whether the system may have it back now.
pub(super) fn may_free(block: *mut u8) -> bool {
    let decide = |Tracked { shape, blocks }: &mut Tracked| match blocks.get_mut(&block) {
        Some(None) if *FREES_AT_ONCE => Ok(blocks.remove(&block).is_some()),
        // SAFETY: the block was live until now, and the tombstone has the same layout.
        Some(state @ None) => unsafe {
            let (tag, tombstone) = (shape.tag(block), System.alloc_zeroed(shape.block));
            if let Some(tag) = tag.filter(|_| !tombstone.is_null()) {
                shape.element(tombstone).write(Stamped::new(Status::TOMBSTONE, tag));
                (*shape.element(block)).status = Status::FREED;
                shape.links(block).for_each(|(_, link)| *link = tombstone);
            }
            *state = Some(Freed { tag, tombstone });
            Ok(false)
        },
        Some(Some(freed)) => Err(freed.tag.map(Misuse::FreedTwice)),
        None => Err(owner_of(blocks, block.addr()).map(Misuse::LinkRead)),
    };
    with(decide).unwrap_or(Ok(true)).unwrap_or_else(|misuse| {
        log::note(Stop::Misuse(misuse.unwrap_or(Misuse::NotAnElement)));
        false
    })
}

fn owner_of(blocks: &BTreeMap<*mut u8, Option<Freed>>, tombstone: usize) -> Option<Tag> {
    blocks.values().flatten().find(|freed| freed.tombstone.addr() == tombstone)?.tag
}

/// If `address` came from a link of a freed node, that node's element.
pub fn read_after_free(address: usize) -> Option<Tag> {
    with(|tracked| owner_of(&tracked.blocks, address))?
}

/// The element of a node that has been written to since it was freed.
pub fn written_after_free() -> Option<Tag> {
    with(|Tracked { shape, blocks }| {
        blocks.iter().find_map(|(&block, freed)| {
            let Freed { tag, tombstone } = freed.as_ref()?;
            // SAFETY: the system still has every freed block out.
            let is_intact = unsafe {
                (*shape.element(block)).status == Status::FREED
                    && shape.links(block).all(|(_, link)| *link == *tombstone)
            };
            tag.filter(|_| !is_intact)
        })
    })?
}

/// Every node, linked or not and freed or not, by its address.
pub fn all() -> BTreeMap<usize, Node> {
    let read = |Tracked { shape, blocks }: &mut Tracked| {
        let node = |(&block, freed): (&*mut u8, &Option<Freed>)| {
            let node = match freed {
                Some(freed) => {
                    Node { element: Some(freed.tag?), is_freed: true, ..Node::default() }
                }
                // SAFETY: the block is live.
                None => unsafe { shape.read(block)? },
            };
            Some((block.addr(), node))
        };
        blocks.iter().filter_map(node).collect()
    };
    with(read).unwrap_or_default()
}

/// A node that is not in a block of its own, such as a sentinel inside its list.
pub(crate) fn inline<N>(node: &N) -> Option<Node> {
    with(|Tracked { shape, .. }| {
        assert_eq!(Layout::new::<N>(), shape.block, "the sentinel should be a tracked node");
        // SAFETY: it has the shape's layout, and is only read.
        unsafe { shape.read(std::ptr::from_ref(node).cast_mut().cast()) }
    })?
}

/// The size of a node's block, if nodes are being tracked.
pub fn block_bytes() -> Option<usize> {
    LAYOUT.get().map(|layout| layout.size())
}

/// Ends the tracking, and frees every block without running any of the learner's code.
pub(crate) fn release() {
    LAYOUT.set(None);
    let Some(Tracked { shape, blocks }) = TRACKED.with(|slot| slot.take()) else { return };
    for (block, freed) in blocks {
        // SAFETY: the system has each of these out exactly once, and the case is over.
        unsafe {
            Allocator.dealloc(block, shape.block);
            freed.inspect(|freed| System.dealloc(freed.tombstone, shape.block));
        }
    }
}

//! Builds the learner's list of raw nodes, under the harness's guard.

use std::alloc::Layout;
use std::mem::offset_of;

use exercise::Node;
use harness::lists::raw::{self, Fields};
use harness::lists::{Chain, Item};

pub fn build(items: Vec<Item>) -> *mut Node<Item> {
    // Naming every field makes sure that there are no others.
    let _ = |element: Item| Node { element, next: std::ptr::null_mut() };
    assert_eq!(Layout::new::<Node<Item>>(), raw::NODE, "keep `Node` as the starter gave it");
    let fields =
        Fields { element: offset_of!(Node<Item>, element), next: offset_of!(Node<Item>, next) };
    // SAFETY: the layout has just been checked, and a check program has the harness's allocator.
    unsafe { raw::build(fields, items).cast() }
}

pub fn behind_sentinel(mut items: Vec<Item>) -> *mut Node<Item> {
    items.insert(0, Item::default());
    build(items)
}

pub fn finish(first: *mut Node<Item>) -> Chain {
    raw::finish(first.cast())
}

//! Builds and walks the learner's list of boxed nodes.

use exercise::{Link, Node};
use harness::lists::{Chain, Item};

pub fn link(mut items: Vec<Item>) -> Link<Item> {
    let mut next = None;
    while let Some(element) = items.pop() {
        next = Some(Box::new(Node { element, next }));
    }
    next
}

pub fn sentinel(items: Vec<Item>) -> Node<Item> {
    Node { element: Item::default(), next: link(items) }
}

pub fn nth(head: &mut Link<Item>, index: usize) -> &mut Node<Item> {
    let mut node = head.as_deref_mut().unwrap();
    for _ in 0..index {
        node = node.next.as_deref_mut().unwrap();
    }
    node
}

pub fn chain(mut next: Option<&Node<Item>>) -> Chain {
    let mut chain = Chain::new(&[]);
    while let Some(node) = next {
        chain.tags.push(node.element.0);
        next = node.next.as_deref();
    }
    chain
}

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use exercise::{List, Node, Shared};
use harness::{Expected, Item, Subject, Tag, Target, cases, constant_time, each, shape};

type Nodes = Vec<Weak<RefCell<Node<Item>>>>;

/// The list, and the node that the caller holds.
type State = (List<Item>, Option<Shared<Item>>);

/// The list, and a handle to each node.
fn list(tags: &[Tag]) -> (Subject<State>, Nodes) {
    shape!(Node<Item>, element, next, prev).in_rc_ref_cell().track();
    let (mut list, mut nodes) = (List { head: None, tail: None }, Nodes::new());
    for &tag in tags {
        let (element, prev) = (Item::new(tag), nodes.last().cloned());
        let node = Rc::new(RefCell::new(Node { element, next: None, prev }));
        nodes.push(Rc::downgrade(&node));
        match list.tail.replace(node.clone()) {
            Some(last) => last.borrow_mut().next = Some(node),
            None => list.head = Some(node),
        }
    }
    let subject = Subject::new((list, None), |(list, node): &State, s| {
        s.list("head", &list.head).back("prev").tail("tail", &list.tail);
        if let Some(node) = node {
            s.list("node", node).back("prev");
        }
    });
    (subject, nodes)
}

pub fn check(seed: u64) {
    each(&cases::lists(seed), |before| {
        let new = Tag::added();
        let expected = Expected::holding(&[&before[..], &[new]].concat()).returning(&new);
        list(before).0.call("push_back(new)", expected, |(list, _)| {
            list.push_back(Item::new(new)).borrow().element.tag()
        });
    });
    each(&cases::places(seed), |&(ref before, at)| {
        let (mut list, nodes) = list(before);
        list.state().1 = nodes[at].upgrade();
        let expected = Expected::holding(&[&before[..at], &before[at + 1..]].concat())
            .list("node", &[before[at]])
            .at("node", Target::Element(before[at]));
        list.call("unlink(node)", expected, |(list, node)| node.as_ref().map(|it| list.unlink(it)));
    });
    constant_time("unlink(node)", |tags| {
        let (mut list, nodes) = list(tags);
        move |at| nodes[at].upgrade().iter().for_each(|node| list.state().0.unlink(node))
    });
}

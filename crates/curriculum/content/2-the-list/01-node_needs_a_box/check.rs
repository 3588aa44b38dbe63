use std::ops::Deref;

use exercise::{Node, pair};
use harness::snapshot::Node as Drawn;
use harness::{Expected, Item, Snapshot, Subject, each, tags};

/// The learner chooses the type of `next`, and the box can go on either side of the `Option`.
trait Next {
    fn node(&self) -> Option<&Node<Item>>;
}

impl<P: Deref<Target = Node<Item>>> Next for Option<P> {
    fn node(&self) -> Option<&Node<Item>> {
        self.as_deref()
    }
}

impl Next for Box<Option<Node<Item>>> {
    fn node(&self) -> Option<&Node<Item>> {
        (**self).as_ref()
    }
}

fn read(first: &Option<Node<Item>>, s: &mut Snapshot) {
    let address = |node: &Node<Item>| std::ptr::from_ref(node).addr();
    for node in std::iter::successors(first.as_ref(), |node| node.next.node()) {
        let edges = vec![("next", node.next.node().map(address))];
        let element = Some(node.element.tag());
        s.nodes.insert(address(node), Drawn { element, edges, ..Drawn::default() });
    }
    s.list("first", &first.as_ref().map(address));
}

pub fn check(_seed: u64) {
    each(&[tags(2)], |both| {
        let expected = Expected::holding(both).allocations(1);
        Subject::new(None, read).call("pair(a, b)", expected, |first| {
            *first = Some(pair(Item::new(both[0]), Item::new(both[1])));
        });
    });
}

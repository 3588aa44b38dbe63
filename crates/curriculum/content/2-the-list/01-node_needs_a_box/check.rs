use std::ops::Deref;

use exercise::Node;
use harness::lists::{Item, tags};
use harness::{Case, Mistake, Row};

/// The learner chooses the type of `next`, and the box can go on either side of the `Option`.
trait Link {
    fn node(&self) -> Option<&Node<Item>>;

    fn is_boxed_when_empty(&self) -> bool {
        false
    }
}

impl<P: Deref<Target = Node<Item>>> Link for Option<P> {
    fn node(&self) -> Option<&Node<Item>> {
        self.as_deref()
    }
}

impl Link for Box<Option<Node<Item>>> {
    fn node(&self) -> Option<&Node<Item>> {
        (**self).as_ref()
    }

    fn is_boxed_when_empty(&self) -> bool {
        true
    }
}

pub fn check(_seed: u64) {
    let expected = tags(2);
    let case = Case::new("pair(a, b)").row("expected", Row::chain(&expected)).begin();
    let first = exercise::pair(Item(expected[0]), Item(expected[1]));
    let nodes = std::iter::successors(Some(&first), |node| node.next.node());
    let yours = Vec::from_iter(nodes.take(5).map(|node| node.element.0));
    if yours != expected {
        let unlinked = Mistake::new(
            "the nodes are not linked",
            "The first node's `next` is `None`. It should own the second node.",
        );
        case.row("yours", Row::chain(&yours)).fail((yours == expected[..1]).then_some(unlinked));
    }
    if first.next.is_boxed_when_empty() {
        let why = "The list is right, but its last link is a whole box, kept only to hold `None`.\n\
                   Turn the type inside out: a link is either nothing, or a box with a node in it.";
        let case = case.row("", Row::text("in one box")).row("yours", Row::chain(&yours));
        case.row("", Row::text("in two boxes")).fail(Mistake::new("an empty link has a box", why));
    }
}

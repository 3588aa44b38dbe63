use exercise::{Node, pair};
use harness::{Expected, Item, Snapshot, Subject, each, shape, tags};

pub fn check(_seed: u64) {
    each(&[tags(2)], |both| {
        shape!(Node<Item>, element, next).track();
        // The first node is returned by value. The check boxes it, and that is not counted.
        let read = |first: &Option<Box<Node<Item>>>, s: &mut Snapshot| _ = s.list("first", first);
        let expected = Expected::holding(both).new_nodes(1);
        Subject::new(None, read).call("pair(a, b)", expected, |first| {
            let node = pair(Item::new(both[0]), Item::new(both[1]));
            let _: &Option<Box<Node<Item>>> = &node.next;
            *first = harness::memory::uncounted(|| Some(Box::new(node)));
        });
    });
}

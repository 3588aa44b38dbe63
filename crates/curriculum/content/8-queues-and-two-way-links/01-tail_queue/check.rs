use std::ptr::null_mut;

use exercise::{Node, Queue};
use harness::{Expected, Item, Subject, Tag, cases, each, raw, tags};

/// The queue, and a pointer to each of the nodes that it starts with.
fn queue(tags: &[Tag]) -> (Subject<Queue<Item>>, Vec<*mut Node<Item>>) {
    let nodes = raw!(Node, tags);
    let queue = Queue { head: nodes[0], tail: nodes[tags.len().saturating_sub(1)] };
    (
        Subject::new(queue, |queue, s| _ = s.list("head", &queue.head).tail("tail", &queue.tail)),
        nodes,
    )
}

pub fn check(seed: u64) {
    let new = Tag::added();
    let pushed = |before: &[Tag]| Expected::holding(&[before, &[new]].concat());
    each(&cases::lists(seed), |before| {
        queue(before).0.call("push_back(new)", pushed(before), |it| it.push_back(Item::new(new)));
    });
    each(&cases::lists(seed), |before| {
        let expected = Expected::holding(before.get(1..).unwrap_or_default());
        queue(before).0.call("pop_front()", expected.returning(&before.first()), Queue::pop_front);
    });
    each(&[tags(5)], |before| {
        let (mut queue, nodes) = queue(before);
        let (middle, rest) = (nodes[2], nodes[3]);
        // SAFETY: a push frees no node.
        queue.call("push_back(new)", pushed(before).with_links_hidden(), |it| unsafe {
            (*middle).next = null_mut();
            it.push_back(Item::new(new));
            (*middle).next = rest;
        });
    });
}

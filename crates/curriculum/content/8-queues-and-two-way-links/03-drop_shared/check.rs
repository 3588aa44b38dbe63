use std::rc::Rc;

use exercise::{Node, Trail};
use harness::{
    Expected, Item, Subject, cases, constant_time, each, items, numbered_tags, shape, tags,
};

type Link = Option<Rc<Node<Item>>>;

fn in_front(elements: Vec<Item>, rest: Link) -> Link {
    elements.into_iter().rev().fold(rest, |next, element| Some(Rc::new(Node { element, next })))
}

pub fn check(seed: u64) {
    let sizes =
        cases::lengths(seed).into_iter().flat_map(|own| [0, 1, 3].map(|shared| (own, shared)));
    each(&Vec::from_iter(sizes), |&(own, shared)| {
        shape!(Node<Item>, element, next).in_rc().track();
        let two = in_front(items(&tags(shared)), None);
        let one = Trail { head: in_front(items(&numbered_tags("x", own)), two.clone()) };
        let mut trails = Subject::new((Some(one), two), |(one, two), s| {
            s.list("one", &one.as_ref().and_then(|one| one.head.as_ref()).map(Rc::as_ptr));
            s.list("two", two);
        });
        let expected = Expected::holding(&[]).when(shared > 0, "when a node is shared");
        trails.call("drop(one)", expected.without_recursion().without_arrays(), |it| it.0 = None);
    });
    constant_time("drop(a trail that shares all its nodes)", |tags| {
        let shared = in_front(items(tags), None);
        move |_| drop(Trail { head: shared.clone() })
    });
}

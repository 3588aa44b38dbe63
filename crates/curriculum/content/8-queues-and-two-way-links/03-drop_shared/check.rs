use std::rc::Rc;

use exercise::{Node, Trail};
use harness::wire::Event;
use harness::{Expected, Item, Mistake, Subject, cases, each, items, numbered_tags, shape, tags};

type Link<T> = Option<Rc<Node<T>>>;

fn in_front<T>(elements: Vec<T>, rest: Link<T>) -> Link<T> {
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
    // A walk along the shared part can't be seen, so here it is made to take minutes. All else has
    // passed by now, so the mistake is named beforehand.
    each(&[50_000], |&length| {
        let shared = Trail { head: in_front(Vec::from_iter(0..length), None) };
        let trails = Vec::from_iter((0..length).map(|_| Trail { head: shared.head.clone() }));
        let mut trails = Subject::new((trails, Some(shared)), |_, s| {
            s.note("50,000 trails share the same 50,000 nodes".into());
        });
        trails.call("drop each", Expected::same(), |it| {
            let seen = "Your `drop` frees the right nodes, but this case ran out of time. Only the \
                        last of these trails has any reason to walk the nodes.";
            Event::Named(Mistake::new("it walks the shared nodes", seen)).send();
            Event::Advice("Stop at the first node that has another owner.".into()).send();
            *it = (Vec::new(), None);
        });
    });
}

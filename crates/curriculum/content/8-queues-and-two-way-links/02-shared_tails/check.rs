use std::rc::Rc;

use exercise::{Node, Trail};
use harness::{Expected, Item, Subject, Tag, cases, each, shape};

/// A trail, and an empty one that a call's result replaces.
fn trails(tags: &[Tag]) -> Subject<[Trail<Item>; 2]> {
    shape!(Node<Item>, element, next).in_rc().track();
    let link = |next, &tag| Some(Rc::new(Node { element: Item::new(tag), next }));
    let head = tags.iter().rev().fold(None, link);
    Subject::new([Trail { head }, Trail { head: None }], |[trail, result], s| {
        s.list("trail", &trail.head);
        s.list("result", &result.head);
    })
}

pub fn check(seed: u64) {
    let new = Tag::added();
    each(&cases::lists(seed), |before| {
        let expected = Expected::same().list("result", &[&[new], &before[..]].concat());
        trails(before).call("trail.prepend(new)", expected, |[trail, result]| {
            *result = trail.prepend(Item::new(new));
        });
    });
    each(&cases::lists(seed), |before| {
        let expected = Expected::same().list("result", before.get(1..).unwrap_or_default());
        trails(before).call("trail.rest()", expected, |[trail, result]| *result = trail.rest());
    });
    each(&cases::lists(seed), |before| {
        let expected = Expected::same().returning(&before.first());
        trails(before).call("trail.first()", expected, |[trail, _]| trail.first().map(Item::tag));
    });
}

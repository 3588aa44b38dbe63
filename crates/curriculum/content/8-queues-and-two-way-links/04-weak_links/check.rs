use std::rc::Rc;

use exercise::{List, Node};
use harness::{Expected, Item, Subject, Tag, Target, cases, each, shape};

/// The type of `prev` is the learner's choice, so only their `push_front` can build a list.
fn list(tags: &[Tag]) -> Subject<Option<List<Item>>> {
    shape!(Node<Item>, element, next, prev).in_rc_ref_cell().track();
    let mut list = List { head: None };
    tags.iter().rev().for_each(|&tag| list.push_front(Item::new(tag)));
    Subject::new(Some(list), |list, s| {
        let head = list.as_ref().and_then(|list| list.head.as_ref());
        s.list("head", &head.map(Rc::as_ptr)).back("prev");
    })
}

pub fn check(seed: u64) {
    each(&cases::lists(seed), |before| {
        let new = Tag::added();
        let expected = Expected::holding(&[&[new], &before[..]].concat());
        list(before).call("push_front(new)", expected, |list| {
            list.iter_mut().for_each(|list| list.push_front(Item::new(new)));
        });
    });
    each(&cases::places(seed), |&(ref tags, at)| {
        let expected = Expected::same().returning(&tags[..at].last());
        list(tags).call("node.before()", expected.at("node", Target::Element(tags[at])), |list| {
            let first = list.as_ref()?.head.clone()?;
            let node = (0..at).try_fold(first, |node, _| node.borrow().next.clone())?;
            node.borrow().before().map(|before| before.borrow().element.tag())
        });
    });
    each(&cases::lists(seed), |before| {
        list(before).call("drop(list)", Expected::holding(&[]), |list| *list = None);
    });
}

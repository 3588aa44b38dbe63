use exercise::{List, Node};
use harness::{Item, Subject, boxed, each, pass};

pub fn check(seed: u64) {
    each(&pass::expiring(seed), |before| {
        let list = List { head: boxed!(Node, before) };
        let mut list = Subject::new(list, |list, s| _ = s.list("head", &list.head));
        list.call("remove_expired", pass::removal(before), |it| {
            it.remove_expired(Item::has_expired)
        });
    });
}

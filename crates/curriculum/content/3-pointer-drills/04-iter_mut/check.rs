use exercise::{List, Node};
use harness::{Expected, Subject, Visits, boxed, cases, each};

pub fn check(seed: u64) {
    each(&cases::lists(seed), |tags| {
        let list = List { head: boxed!(Node, tags) };
        let mut list = Subject::new(list, |list, s| _ = s.list("head", &list.head));
        let expected = Expected::same().visiting(tags, Visits::InOrder);
        list.call("iter_mut()", expected, |list| {
            for item in list.iter_mut() {
                item.visit();
            }
        });
    });
}

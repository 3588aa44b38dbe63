use exercise::{List, Node};
use harness::{Expected, Item, Subject, Tag, Visits, boxed, cases, each};

fn list(tags: &[Tag]) -> Subject<List<Item>> {
    Subject::new(List { head: boxed!(Node, tags) }, |list, s| _ = s.list("head", &list.head))
}

pub fn check(seed: u64) {
    let lists = cases::lists(seed);
    each(&lists, |tags| {
        let expected = Expected::same().visiting(tags, Visits::InOrder);
        list(tags).call("for_each", expected, |list| list.for_each(|item| item.visit()));
    });
    each(&lists, |tags| {
        list(tags).call("count()", Expected::same().returning(&tags.len()), |list| list.count());
    });
}

use exercise::{List, Node};
use harness::{Expected, Item, Subject, Tag, boxed, cases, each};

fn list(tags: &[Tag]) -> Subject<List<Item>> {
    Subject::new(List { head: boxed!(Node, tags) }, |list, s| _ = s.list("head", &list.head))
}

pub fn check(seed: u64) {
    let (lists, new) = (cases::lists(seed), Tag::added());
    each(&lists, |before| {
        let expected = Expected::holding(&[&[new], &before[..]].concat()).without_arrays();
        list(before).call("push(new)", expected, |list| list.push(Item::new(new)));
    });
    each(&lists, |before| {
        let rest = before.get(1..).unwrap_or_default();
        let expected = Expected::holding(rest).returning(&before.first()).without_arrays();
        list(before).call("pop()", expected, List::pop);
    });
}

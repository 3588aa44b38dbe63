use exercise::{Node, Queue};
use harness::{Expected, Item, Subject, Tag, cases, constant_time, each, raw};

fn queue(tags: &[Tag]) -> Subject<Queue<Item>> {
    let nodes = raw!(Node, tags);
    let queue = Queue { head: nodes[0], tail: nodes[tags.len().saturating_sub(1)] };
    Subject::new(queue, |queue, s| _ = s.list("head", &queue.head).tail("tail", &queue.tail))
}

pub fn check(seed: u64) {
    let new = Tag::added();
    each(&cases::lists(seed), |before| {
        let expected = Expected::holding(&[&before[..], &[new]].concat());
        queue(before).call("push_back(new)", expected, |it| it.push_back(Item::new(new)));
    });
    each(&cases::lists(seed), |before| {
        let expected = Expected::holding(before.get(1..).unwrap_or_default());
        queue(before).call("pop_front()", expected.returning(&before.first()), Queue::pop_front);
    });
    constant_time("push_back(new)", |tags| {
        let mut queue = queue(tags);
        move |_| queue.state().push_back(Item::new(new))
    });
    constant_time("pop_front()", |tags| {
        let mut queue = queue(tags);
        move |_| drop(queue.state().pop_front())
    });
}

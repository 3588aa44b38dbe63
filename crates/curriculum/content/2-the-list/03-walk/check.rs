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
    // More nodes than a `u16` counts. A thread with a large stack lets a recursive answer pass.
    each(&[66_000], |&length| {
        let head = (0..length).fold(None, |next, _| Some(Box::new(Node { element: (), next })));
        let list = &*Box::leak(Box::new(List { head }));
        let mut subject = Subject::new(length, |it, s| s.note(format!("a list of {it} nodes")));
        subject.call("count()", Expected::same().returning(&length), |_| {
            let thread = std::thread::Builder::new().stack_size(128 << 20).spawn(|| list.count());
            thread.expect("the thread should start").join().expect("a panic ends the check")
        });
    });
}

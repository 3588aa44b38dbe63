use exercise::{List, Node};
use harness::{Expected, Fields, Subject, boxed, cases, each, memory};

pub fn check(seed: u64) {
    each(&cases::lists(seed), |before| {
        let mut list = Subject::new(Some(List { head: boxed!(Node, before) }), |list, s| {
            let head = list.as_ref().and_then(|list| list.head.as_deref());
            s.list("head", &head.map(std::ptr::from_ref));
        });
        let expected = Expected::holding(&[]).without_recursion().without_arrays();
        list.call("drop", expected, |list| *list = None);
    });
    // These nodes hold plain numbers: there are too many to track one by one.
    each(&[2_200_000 + seed as usize % 1000], |&length| {
        let mut list = List { head: None };
        for element in 0..length {
            list.head = Some(Box::new(Node { element, next: list.head.take() }));
        }
        let mut list = Subject::new((Some(list), length), |&(_, left), s| {
            s.fields = Fields::default().count("nodes not freed", left);
        })
        .slow();
        let expected = Expected::same().fields(Fields::default().count("nodes not freed", 0));
        list.call("drop", expected, |(list, left)| {
            *left = left.saturating_sub(memory::measure(|| *list = None).1.frees);
        });
    });
}

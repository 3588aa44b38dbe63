use std::iter::successors;

use exercise::{Node, remove_repeats};
use harness::{Case, Mistake, Random, Row, sequences};

pub fn check(seed: u64) {
    let large = Random::new(seed).sequence(&['a', 'b', 'c'], 200);
    for before in sequences(&['a', 'b'], 5).into_iter().chain([large]) {
        let mut expected = before.clone();
        expected.dedup();
        let case = Case::new("remove_repeats")
            .row("before", Row::chain(&before))
            .row("expected", Row::chain(&expected))
            .begin();

        let link = |next, &element| Some(Box::new(Node { element, next }));
        let mut head = before.iter().rfold(None, link);
        remove_repeats(&mut head);
        let nodes = successors(head.as_deref(), |node| node.next.as_deref());
        let yours: Vec<char> = nodes.map(|node| node.element).collect();

        if yours != expected {
            let too_soon = Mistake::new("it moved on too soon", "A run can be longer than two.");
            let removed_some = expected.len() < yours.len() && yours.len() < before.len();
            case.row("yours", Row::chain(&yours)).fail(removed_some.then_some(too_soon));
        }
    }
}

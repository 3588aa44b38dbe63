#[path = "../../shared/planted_queue.rs"]
pub mod planted_queue;

use exercise::Call;
use harness::{Case, Mistake, Row};
use planted_queue::{BUGS, Bug, Queue};

/// The index of the first call that fails, and what the queue gave there.
fn failure(test: &[Call], bug: Option<Bug>) -> Option<(usize, Option<u32>)> {
    let mut queue = Queue::new(bug);
    test.iter().enumerate().find_map(|(index, call)| match *call {
        Call::PushBack(element) => {
            queue.push_back(element);
            None
        }
        Call::RemoveAll(element) => (!queue.remove_all(element)).then_some((index, None)),
        Call::PopFront(expected) => Some((index, queue.pop_front())).filter(|it| it.1 != expected),
    })
}

pub fn check(_seed: u64) {
    let mut case = Case::new("tests()").begin();
    let tests = exercise::tests();
    let longest = tests.iter().map(Vec::len).max().unwrap_or(0);
    if tests.len() > 10 || longest > 10 {
        let seen = format!(
            "The number of tests is {}, and the longest has {longest} calls. The limit for each is 10.",
            tests.len()
        );
        case.fail(Mistake::new("the tests are too long", seen));
    }
    for (number, test) in (1..).zip(&tests) {
        let Some((index, right)) = failure(test, None) else { continue };
        let calls = Row::slots(test.iter().map(|call| format!("{call:?}"))).pointer(index, "fails");
        let seen = format!(
            "The right queue gives `{right:?}` there. A test must pass when there is no bug."
        );
        case.row(&format!("test {number}"), calls)
            .fail(Mistake::new("a test expects the wrong thing", seen));
    }
    let mut missed = Vec::new();
    for (number, (bug, clue)) in (1..).zip(BUGS) {
        let catcher = tests.iter().position(|test| failure(test, Some(bug)).is_some());
        let result = catcher.map_or("not caught".into(), |at| format!("caught by test {}", at + 1));
        case = case.row(&format!("bug {number}"), Row::text(result));
        missed.extend(
            catcher
                .is_none()
                .then(|| format!("The queue with bug {number} passes all your tests. {clue}")),
        );
    }
    if let Some(first) = missed.first() {
        case.fail(Mistake::new("a bug was not caught", first));
    }
}

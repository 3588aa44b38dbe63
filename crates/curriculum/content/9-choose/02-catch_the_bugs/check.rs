#[path = "../../shared/planted_queue.rs"]
pub mod planted_queue;

use exercise::Call;
use harness::{Expected, Row, Snapshot, Subject, each};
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

/// Runs the learner's tests, once there are any, on the right queue and on each wrong one.
fn read(tests: &Option<Vec<Vec<Call>>>, s: &mut Snapshot) {
    let Some(tests) = tests else { return };
    let (count, longest) = (tests.len(), tests.iter().map(Vec::len).max().unwrap_or(0));
    if count > 10 || longest > 10 {
        let seen = format!("The number of tests is {count}, and the longest has {longest} calls.");
        return s.problem("the tests are too long", seen + " The limit for each is 10.");
    }
    for (number, test) in (1..).zip(tests) {
        let Some((index, right)) = failure(test, None) else { continue };
        let calls = Row::slots(test.iter().map(|call| format!("{call:?}")));
        s.notes.push(calls.pointer(index, "fails"));
        let seen = format!(
            "In test {number}, the right queue gives `{right:?}` there. A test must pass when \
             there is no bug."
        );
        return s.problem("a test expects the wrong thing", seen);
    }
    for (number, (bug, clue)) in (1..).zip(BUGS) {
        match tests.iter().position(|test| failure(test, Some(bug)).is_some()) {
            Some(at) => s.note(format!("bug {number} is caught by test {}", at + 1)),
            None => {
                s.note(format!("bug {number} is not caught"));
                let seen = format!("The queue with bug {number} passes all your tests. {clue}");
                s.problem("a bug was not caught", seen);
            }
        }
    }
}

pub fn check(_seed: u64) {
    each(&[()], |()| {
        let expected =
            Expected::same().described("every bug is caught, and the right queue passes");
        Subject::new(None, read).call("tests()", expected, |it| *it = Some(exercise::tests()));
    });
}

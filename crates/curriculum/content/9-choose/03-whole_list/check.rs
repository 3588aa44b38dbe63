use std::fmt::Debug;
use std::rc::Rc;

use exercise::List;
use harness::{Expected, Subject, cases, each, sequences};

/// An element with no traits at all.
struct Plain(Rc<usize>);

/// Runs `code`, which should give `expected`. `given` says what it starts from.
fn gives<R: Debug>(operation: &str, given: &str, expected: &dyn Debug, code: impl FnOnce() -> R) {
    let mut subject = Subject::new(given, |given, s| {
        if !given.is_empty() {
            s.note(given.to_string())
        }
    })
    .slow();
    subject.call(operation, Expected::same().returning(expected), |_| code());
}

/// Runs `code`, which gives the name of a rule that was broken and what was seen, if one was.
fn must(operation: &str, code: impl FnOnce() -> Option<(&'static str, String)>) {
    let mut subject = Subject::new(None, |broken: &Option<(&str, String)>, s| {
        broken.iter().for_each(|(name, seen)| s.problem(name, seen.clone()));
    });
    subject.call(operation, Expected::same(), |broken| *broken = code());
}

/// Only `push_front` is used here, and only `pop_front` in `popped`: all else is judged by them.
fn pushed<T>(elements: impl DoubleEndedIterator<Item = T>) -> List<T> {
    let mut list = List::default();
    elements.rev().for_each(|element| list.push_front(element));
    list
}

fn popped(mut list: List<usize>, length: usize) -> Vec<usize> {
    std::iter::from_fn(|| list.pop_front()).take(length + 1).collect()
}

pub fn check(seed: u64) {
    each(&cases::lengths(seed), |&length| {
        let (all, list) = (Vec::from_iter(0..length), || pushed(0..length));
        let given = &format!(
            "list = {}",
            if length < 10 { format!("{all:?}") } else { format!("0 to {}", length - 1) }
        );
        gives("pop_front() until None", &format!("{given}, by push_front"), &all, || {
            popped(list(), length)
        });
        gives(&format!("(0..{length}).collect()"), "", &all, || {
            popped((0..length).collect(), length)
        });
        gives("for x in list", given, &all, || Vec::from_iter(list().into_iter().take(length + 1)));
        gives("for x in &list", given, &all, || {
            Vec::from_iter((&list()).into_iter().take(length + 1).copied())
        });
        gives("format!(\"{list:?}\")", given, &format!("{all:?}"), || format!("{:?}", list()));
        gives("format!(\"{list:#?}\")", given, &format!("{all:#?}"), || format!("{:#?}", list()));
        gives("list.clone()", given, &all, || popped(list().clone(), length));
    });
    let short = sequences(&[1, 2], 3);
    each(
        &Vec::from_iter(short.iter().flat_map(|a| short.iter().map(move |b| (a, b)))),
        |&(a, b)| {
            gives(&format!("{a:?} == {b:?}"), "", &(a == b), || {
                pushed(a.iter()) == pushed(b.iter())
            });
        },
    );
    each(&[1, 2, 100], |&length| {
        let owner = Rc::new(0);
        let list = || pushed((0..length).map(|_| Plain(owner.clone())));
        must(&format!("drop a list of {length}"), || {
            drop(list());
            let left = Rc::strong_count(&owner) - 1;
            (left > 0).then(|| {
                ("elements were leaked", format!("It never dropped {left} of its elements."))
            })
        });
        must(&format!("push_front 1,000 times on a list of {length}"), || {
            let address = |list: &List<Plain>| list.into_iter().last().map(|it| &raw const it.0);
            let mut list = list();
            let first = address(&list);
            let pushes = (1..=1000).find(|_| {
                list.push_front(Plain(Rc::new(0)));
                address(&list) != first
            })?;
            let seen = format!(
                "Push number {pushes} moved the last element to another address. In a linked list, each element stays in its own node."
            );
            Some(("an element was moved", seen))
        });
    });
    // Dropping comes first, since each of the others drops a list too.
    each(&[400_000], |&length| {
        let (given, list) = ("a list of 400,000", || pushed(0..length));
        gives("drop(list)", given, &(), || drop(list()));
        gives("collect()", given, &length, || popped((0..length).collect(), length).len());
        gives("list.into_iter().next()", given, &Some(0), || list().into_iter().next());
        gives("list.clone()", given, &length, || popped(list().clone(), length).len());
        gives("list == list", given, &true, || list() == list());
        gives("format!(\"{list:?}\").ends_with(']')", given, &true, || {
            format!("{:?}", list()).ends_with(']')
        });
    });
}

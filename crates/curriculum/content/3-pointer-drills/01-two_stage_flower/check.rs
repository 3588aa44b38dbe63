mod boxed;
mod fate;

use exercise::List;
use harness::Mistake;
use harness::lists::passes::{Job, Subject};
use harness::lists::{Chain, Replay, Tag, edits, items, tags};
use harness::memory::measure;

pub fn check(seed: u64) {
    for count in 0..=3 {
        for (before, at) in edits::places(seed) {
            if at + 1 < before.len() {
                replace(&before, at, count);
            }
        }
    }
    replace(&tags(2), 0, 1000);
    Subject {
        operation: "pass",
        job: Job::OrderedPass,
        sentinel: true,
        run: &|items, probe| {
            let mut list = List { sentinel: boxed::sentinel(items) };
            let ((), usage) = measure(|| list.pass(|item| fate::of(probe, item)));
            boxed::chain(Some(&list.sentinel)).costing(usage)
        },
    }
    .check(seed);
}

fn replace(before: &[Tag], at: usize, count: usize) {
    let parent = before[at + 1].name();
    let mut children = Vec::new();
    for number in 1..=count {
        children.push(Tag::named(&format!("{parent}{number}")));
    }
    let with = |middle: &[Tag]| [&before[..=at], middle, &before[at + 2..]].concat();
    let shown = match &children[..] {
        [first, second, _, _, ..] => format!("[{first}, {second}, …]"),
        few => format!("{few:?}"),
    };
    Replay {
        operations: vec![format!("{}.replace_next({shown})", before[at])],
        expected: &|done| match done {
            0 => Chain::new(before).pointing(at, "self"),
            _ => Chain::new(&with(&children)).allocating(count),
        },
        yours: &|done| {
            let (mut head, mut children) = (boxed::link(items(before)), items(&children));
            let node = boxed::nth(&mut head, at);
            // Collecting a `Vec`'s own iterator would reuse its block, and go uncounted.
            let (_, usage) = measure(|| (done > 0).then(|| node.replace_next(children.drain(..))));
            boxed::chain(head.as_deref()).costing(usage)
        },
        if_nothing_there: None,
    }
    .judge(&|found| {
        let mut backwards = children.clone();
        backwards.reverse();
        if found.yours.holds(&before[at + 1]) {
            let explanation = format!("{parent} has burst, so its own node must leave the list.");
            Some(Mistake::new("the parent stayed", explanation))
        } else if found.yours.tags == with(&backwards) {
            let explanation = "Each child went in at the same place, in front of the one before.\n\
                               Move on to each new node, and insert the next child after that.";
            Some(Mistake::new("the children are in reverse order", explanation))
        } else {
            None
        }
    });
}

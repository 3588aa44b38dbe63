mod boxed;

use exercise::List;
use harness::lists::{Chain, Difference, Item, Replay, Tag, items, lengths, mistakes, tags};
use harness::memory::measure;
use harness::{Mistake, Random, sequences};

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Current,
    MoveNext,
    Remove,
    Insert,
}
use Operation::{Current, Insert, MoveNext, Remove};

pub fn check(seed: u64) {
    let all = [Current, MoveNext, Remove, Insert];
    for script in sequences(&all, 3) {
        (0..=3).for_each(|length| judge(&tags(length), &script));
    }
    let mut random = Random::new(seed);
    for length in lengths(6, &mut random) {
        let script = random.sequence(&all, 40);
        all.iter().for_each(|&last| judge(&tags(length), &[&script[..], &[last]].concat()));
    }
}

fn new(index: usize) -> Tag {
    Tag::named(&format!("x{}", index + 1))
}

fn model(start: &[Tag], script: &[Operation]) -> Chain {
    let (mut chain, mut prev) = (Chain::behind_sentinel(start), 0);
    for index in 0..script.len() {
        let current = chain.tags.get(prev + 1).copied();
        (chain.returned, chain.usage) = Default::default();
        match script[index] {
            Current => chain = chain.returning(current),
            MoveNext => prev += usize::from(current.is_some()),
            Remove => {
                chain.tags.retain(|tag| Some(*tag) != current);
                chain = chain.returning(current);
            }
            Insert => {
                chain.tags.insert(prev + 1 + usize::from(current.is_some()), new(index));
                chain = chain.allocating(1);
            }
        }
    }
    chain.pointing(prev, "prev")
}

fn yours(start: &[Tag], script: &[Operation]) -> Chain {
    let mut list = List { sentinel: boxed::sentinel(items(start)) };
    let mut cursor = list.cursor();
    let (mut returned, mut usage) = Default::default();
    for index in 0..script.len() {
        let item = Item(new(index));
        (returned, usage) = measure(|| {
            match script[index] {
                Current => return Some(cursor.current().map(|item| item.0)),
                Remove => return Some(cursor.remove().map(|item| item.0)),
                MoveNext => cursor.move_next(),
                Insert => cursor.insert_after(item),
            }
            None
        });
    }
    let prev = cursor.prev.map(|node| node.element.0);
    let chain = boxed::chain(Some(&list.sentinel)).costing(usage);
    let at = chain.tags.iter().position(|tag| Some(*tag) == prev).unwrap_or(chain.tags.len());
    match returned {
        Some(tag) => chain.pointing(at, "prev").returning(tag),
        None => chain.pointing(at, "prev"),
    }
}

fn judge(start: &[Tag], script: &[Operation]) {
    let mut operations = Vec::new();
    for index in 0..script.len() {
        operations.push(match script[index] {
            Current => "current()".into(),
            MoveNext => "move_next()".into(),
            Remove => "remove()".into(),
            Insert => format!("insert_after({})", new(index)),
        });
    }
    Replay {
        operations,
        expected: &|done| model(start, &script[..done]),
        yours: &|done| yours(start, &script[..done]),
        if_nothing_there: Some(mistakes::past_the_end()),
    }
    .judge(&|found| diagnose(script[found.index], found));
}

fn diagnose(operation: Operation, found: &Difference) -> Option<Mistake> {
    let Difference { index, before, expected, yours } = found;
    let (was, is) = (before.pointer?.0, yours.pointer?.0);
    let current = before.tags.get(was + 1);
    let links_are_right = yours.tags == expected.tags;
    match operation {
        _ if is == yours.tags.len() && links_are_right => Some(Mistake::new(
            "the cursor fell off the list",
            "`prev` is `None` now, so the cursor can do nothing more.\nIt must always point at a \
             node: at the end, that is the last one.",
        )),
        Remove if links_are_right && is > was => Some(mistakes::skipped(current?, &yours.tags[is])),
        Insert if yours.tags.get(was + 1) == Some(&new(*index)) && !links_are_right => {
            current.filter(|tag| yours.holds(tag)).map(mistakes::inserted_before)
        }
        Insert if current.is_none() && yours.tags == before.tags => Some(Mistake::new(
            "the end of the list was forgotten",
            "There is no current node, and nothing was inserted.\nAt the end, the new node goes \
             right after `prev`.",
        )),
        Current if yours.returned == Some(format!("Some({})", before.tags[was])) => {
            let explanation = "That is `prev`'s own element. The current node is the one after it.";
            Some(Mistake::new("`prev` is not the current node", explanation))
        }
        _ => None,
    }
}

mod boxed;

use exercise::List;
use harness::Mistake;
use harness::lists::{Chain, Replay, Tag, edits, items, mistakes};
use harness::memory::measure;

pub fn check(seed: u64) {
    for count in [0, 1, 2, 3, 1000] {
        let mut other = Vec::new();
        for number in 1..=count {
            other.push(Tag::named(&format!("x{number}")));
        }
        for (before, at) in edits::places(seed) {
            splice(&before, at, &other);
        }
    }
}

fn splice(before: &[Tag], at: usize, other: &[Tag]) {
    let with = |middle: &[Tag]| [&before[..=at], middle, &before[at + 1..]].concat();
    let shown = if other.len() > 3 { "[x1, x2, …]".into() } else { format!("{other:?}") };
    Replay {
        operations: vec![format!("{}.splice_after({shown})", before[at])],
        expected: &|done| match done {
            0 => Chain::new(before).pointing(at, "self"),
            _ => Chain::new(&with(other)),
        },
        yours: &|done| {
            let mut head = boxed::link(items(before));
            let other = List { head: boxed::link(items(other)) };
            let node = boxed::nth(&mut head, at);
            let (_, usage) = measure(|| (done > 0).then(|| node.splice_after(other)));
            boxed::chain(head.as_deref()).costing(usage)
        },
        if_nothing_there: other.is_empty().then(mistakes::empty_list),
    }
    .judge(&|found| {
        if found.yours.tags == [before, other].concat() {
            let explanation = "The other list went after the last node, and not after `self`.\n\
                               The end to walk to is that of the other list.";
            return Some(Mistake::new("it was joined on at the end", explanation));
        }
        (other.len() > 1 && found.yours.tags == with(&other[..1])).then(|| {
            let explanation = "The rest of this list was joined on to x1, in place of x2.\n\
                               It belongs after the last node of the other list.";
            Mistake::new("the other list was cut short", explanation)
        })
    });
}

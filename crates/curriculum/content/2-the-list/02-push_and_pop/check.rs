mod boxed;

use exercise::List;
use harness::lists::{Chain, Difference, Item, Replay, Tag, items, lengths, mistakes, tags};
use harness::memory::measure;
use harness::{Mistake, Random, letter, sequences};

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Push,
    Pop,
}
use Operation::{Pop, Push};

pub fn check(seed: u64) {
    let mut random = Random::new(seed);
    for script in sequences(&[Push, Pop], 5) {
        judge(&[], &script);
    }
    for length in lengths(0, &mut random) {
        judge(&tags(length), &[Push]);
        judge(&tags(length), &[Pop]);
        judge(&tags(length), &random.sequence(&[Push, Pop], 50));
    }
}

fn judge(start: &[Tag], script: &[Operation]) {
    let new = |index: usize| Tag::named(&letter(start.len() + index));
    let expected = |done: usize| {
        let mut chain = Chain::new(start);
        for index in 0..done {
            chain = Chain::new(&chain.tags);
            if script[index] == Push {
                chain.tags.insert(0, new(index));
                chain = chain.allocating(1);
            } else {
                let first = (!chain.tags.is_empty()).then(|| chain.tags.remove(0));
                chain = chain.returning(first);
            }
        }
        chain
    };
    let yours = |done: usize| {
        let mut list = List { head: boxed::link(items(start)) };
        let (mut returned, mut usage) = Default::default();
        for index in 0..done {
            let item = Item(new(index));
            (returned, usage) = measure(|| match script[index] {
                Push => {
                    list.push(item);
                    None
                }
                Pop => Some(list.pop()),
            });
        }
        let chain = boxed::chain(list.head.as_deref()).costing(usage);
        match returned {
            Some(item) => chain.returning_item(item),
            None => chain,
        }
    };
    let mut operations = Vec::new();
    for index in 0..script.len() {
        let is_push = script[index] == Push;
        operations.push(if is_push { format!("push({})", new(index)) } else { "pop()".into() });
    }
    let was_empty = expected(script.len().saturating_sub(1)).tags.is_empty();
    let if_nothing_there = was_empty.then(mistakes::empty_list);
    Replay { operations, expected: &expected, yours: &yours, if_nothing_there }.judge(&diagnose);
}

fn diagnose(Difference { before, expected, yours, .. }: &Difference) -> Option<Mistake> {
    let pushed = expected.tags.len() > before.tags.len();
    if pushed && yours.tags.is_empty() && before.tags.is_empty() {
        return Some(mistakes::empty_list());
    }
    (pushed && yours.tags == [&before.tags, &expected.tags[..1]].concat()).then(|| {
        let explanation = "The new node went to the back. `push` makes it the first, so that \
                           no walk is needed.";
        Mistake::new("pushed at the wrong end", explanation)
    })
}

mod boxed;

use harness::lists::edits::places;
use harness::lists::{Chain, Replay, Tag, items, mistakes};
use harness::memory::measure;

pub fn check(seed: u64) {
    for (mut before, at) in places(seed) {
        for life in [0, 3] {
            for (index, tag) in before.iter_mut().enumerate() {
                tag.life = Some(if index == at + 1 { life } else { 3 - life });
            }
            judge(&before, at);
        }
    }
}

fn judge(before: &[Tag], at: usize) {
    let next = before.get(at + 1);
    let goes = next.is_some_and(|tag| tag.life == Some(0));
    Replay {
        operations: vec![format!("{}.remove_after_if(life is 0)", before[at].name())],
        expected: &|done| {
            let mut chain = Chain::new(before);
            if done == 0 {
                return chain.pointing(at, "self");
            }
            let removed = goes.then(|| chain.tags.remove(at + 1));
            chain.returning(removed)
        },
        yours: &|done| {
            let mut head = boxed::link(items(before));
            if done == 0 {
                return boxed::chain(head.as_deref());
            }
            let node = boxed::nth(&mut head, at);
            let (removed, usage) = measure(|| node.remove_after_if(|item| item.0.life == Some(0)));
            boxed::chain(head.as_deref()).returning_item(removed).costing(usage)
        },
        if_nothing_there: next.is_none().then(mistakes::past_the_end),
    }
    .judge(&|found| {
        let only_lost =
            found.yours.tags == before[..=at] && found.yours.returned == found.expected.returned;
        next.filter(|_| !goes && only_lost).map(mistakes::not_put_back)
    });
}

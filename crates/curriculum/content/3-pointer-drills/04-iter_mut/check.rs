mod boxed;

use exercise::List;
use harness::Random;
use harness::lists::walks::check_walk;
use harness::lists::{Chain, Item, Replay, items, lengths, tags};
use harness::memory::measure;

pub fn check(seed: u64) {
    check_walk("iter_mut", seed, &|items, visit| {
        let mut list = List { head: boxed::link(items) };
        for item in list.iter_mut() {
            visit(item);
        }
    });
    for length in lengths(3, &mut Random::new(seed)) {
        let with_life = |life| {
            let mut tags = tags(length);
            tags.iter_mut().for_each(|tag| tag.life = Some(life));
            tags
        };
        Replay {
            operations: vec!["life -= 1 through iter_mut".into()],
            expected: &|done| Chain::new(&with_life(3 - done as u32)),
            yours: &|done| {
                let mut list = List { head: boxed::link(items(&with_life(3))) };
                // All the loans are alive at once, as the iterator's type promises they may be.
                let mut loans: Vec<&mut Item> = Vec::with_capacity(length);
                let ((), usage) = measure(|| loans.extend(list.iter_mut().take(done * length)));
                loans.into_iter().for_each(|item| item.0.life = Some(2));
                boxed::chain(list.head.as_deref()).costing(usage)
            },
            if_nothing_there: None,
        }
        .judge(&|_| None);
    }
}

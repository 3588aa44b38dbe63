mod boxed;

use exercise::List;
use harness::lists::{Chain, Replay, items, lengths, mistakes, tags};
use harness::memory::measure;
use harness::{Mistake, Random};

pub fn check(seed: u64) {
    for length in lengths(5, &mut Random::new(seed)) {
        let before = tags(length);
        let mut reversed = before.clone();
        reversed.reverse();
        Replay {
            operations: vec!["reverse()".into()],
            expected: &|done| Chain::new(if done == 0 { &before } else { &reversed }),
            yours: &|done| {
                let mut list = List { head: boxed::link(items(&before)) };
                let (_, usage) = measure(|| (done > 0).then(|| list.reverse()));
                boxed::chain(list.head.as_deref()).costing(usage)
            },
            if_nothing_there: Some(match length {
                0 => mistakes::empty_list(),
                _ => mistakes::past_the_end(),
            }),
        }
        .judge(&|found| {
            let explanation = "The list is empty now. The nodes were taken out of `self.head`, \
                               and no node was put there in the end.";
            let emptied = Mistake::new("the head was left empty", explanation);
            if found.yours.tags.is_empty() {
                Some(emptied)
            } else if found.yours.tags == before[..1] {
                Some(mistakes::lost_tail(&before[1]))
            } else {
                None
            }
        });
    }
}

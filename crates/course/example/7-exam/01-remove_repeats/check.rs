use exercise::{Node, remove_repeats};
use harness::{Expected, Random, Subject, boxed, cases, each, sequences, tags};

pub fn check(seed: u64) {
    let mut random = Random::new(seed);
    let long = cases::lengths(seed).into_iter().filter(|&length| length > 5);
    let mut all = sequences(&[1, 2], 5);
    all.extend(long.map(|length| random.sequence(&[1, 2, 3], length)));
    each(&all, |keys| {
        // Elements are equal if their keys are, and each has a name of its own.
        let named = tags(keys.len()).into_iter().zip(keys);
        let before = Vec::from_iter(named.map(|(tag, &key)| tag.with_key(key)));
        let mut after = before.clone();
        after.dedup_by_key(|tag| tag.key);
        let has_long_run = keys.windows(3).any(|run| run[0] == run[1] && run[1] == run[2]);
        let expected = Expected::holding(&after).when(has_long_run, "for a run of three or more");
        let mut list = Subject::new(boxed!(Node, &before), |head, s| _ = s.list("head", head));
        list.call("remove_repeats", expected, remove_repeats);
    });
}

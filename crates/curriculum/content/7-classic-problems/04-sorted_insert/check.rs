use exercise::{List, Node};
use harness::{Expected, Item, Subject, Tag, boxed, cases, each, keyed_tags};

pub fn check(seed: u64) {
    // The last key is the new element's, and the others are the list's.
    let mut all = cases::keys(seed);
    all.retain(|keys| keys.split_last().is_some_and(|(_, old)| old.len() > 4 || old.is_sorted()));
    each(&all, |keys| {
        let (mut old, key) = (keys[..keys.len() - 1].to_vec(), keys[keys.len() - 1]);
        old.sort();
        let (before, new) = (keyed_tags(&old), Tag::added().with_key(key));
        let at = old.partition_point(|&other| other <= key);
        let expected = Expected::holding(&[&before[..at], &[new], &before[at..]].concat())
            .allocations(1)
            .comparisons(old.len())
            .without_recursion()
            .when(old.contains(&key), "when an element is equal to the new one")
            .when(at == 0, "when the new element belongs at the front")
            .when(at == old.len(), "when the new element belongs at the end")
            .when(at < old.len(), "when the new element belongs before another");
        let list = List { head: boxed!(Node, &before) };
        let mut list = Subject::new(list, |list, s| _ = s.list("head", &list.head));
        list.call(&format!("insert_sorted({new})"), expected, |list| {
            list.insert_sorted(Item::new(new), Item::lt);
        });
    });
}

#[path = "../../shared/raw_rings.rs"]
pub mod raw_rings;

use exercise::{splice, split};
use harness::{Expected, Subject, Tag, Target, cases, constant_time, each, numbered_tags, tags};
use raw_rings::{Pointer, join, ring};

/// The sentinels of two rings.
fn rings(one: &[Pointer], two: &[Pointer]) -> Subject<[Pointer; 2]> {
    Subject::new([one[one.len() - 1], two[two.len() - 1]], |[one, two], s| {
        s.list("", one).ring().back("prev");
        s.list("ring 2", two).ring().back("prev");
    })
}

pub fn check(seed: u64) {
    let mut splices = Vec::new();
    for length in [0, 1, 2, 3, 65] {
        for at in cases::indices(length + 1, seed) {
            splices.extend([0, 1, 2, 3, 257].map(|count| (tags(length), at, count)));
        }
    }
    splices.sort_by_key(|(before, _, count)| before.len() + count);
    let [other, empty] = ["other", "empty"].map(Tag::named);
    each(&splices, |&(ref before, at, count)| {
        let moved = numbered_tags("x", count);
        let (one, two) = (ring(before, Tag::sentinel()), ring(&moved, other));
        let expected = Expected::holding(&[&before[..at], &moved, &before[at..]].concat())
            .list("ring 2", &[other])
            .at("at", Target::Element(before.get(at).copied().unwrap_or(Tag::sentinel())))
            .when(count == 0, "when `other` is empty")
            .when(count > 0, "when `other` is not empty");
        // SAFETY: the rings have just been built, and no node is freed.
        let call = |_: &mut _| unsafe { splice(one[at], two[count]) };
        rings(&one, &two).call("splice(at, other)", expected, call);
    });
    each(&cases::places(seed), |&(ref before, at)| {
        let (one, two) = (ring(before, Tag::sentinel()), ring(&[], empty));
        let expected = Expected::holding(&before[..at])
            .list("ring 2", &[&[empty], &before[at..]].concat())
            .at("first", Target::Element(before[at]));
        // SAFETY: as above.
        let call = |_: &mut _| unsafe { split(one[before.len()], one[at], two[0]) };
        rings(&one, &two).call("split(sentinel, first, empty)", expected, call);
    });
    // Each of these calls is undone at once.
    constant_time("splice(at, other)", |tags| {
        let (one, n) = (ring(tags, Tag::sentinel()), tags.len());
        let two = ring(&numbered_tags("x", n), other);
        // SAFETY: as above.
        move |at| unsafe {
            splice(one[at], two[n]);
            join(one[at - 1], one[at]);
            join(two[n - 1], two[n]);
            join(two[n], two[0]);
        }
    });
    constant_time("split(sentinel, first, empty)", |tags| {
        let (one, two, n) = (ring(tags, Tag::sentinel()), ring(&[], empty), tags.len());
        // SAFETY: as above.
        move |at| unsafe {
            split(one[n], one[at], two[0]);
            join(one[at - 1], one[at]);
            join(one[n - 1], one[n]);
            join(two[0], two[0]);
        }
    });
}

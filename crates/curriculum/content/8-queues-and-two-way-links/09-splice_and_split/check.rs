#[path = "../../shared/raw_rings.rs"]
pub mod raw_rings;

use harness::{Expected, Subject, Tag, Target, cases, each, numbered_tags, tags};
use raw_rings::{Pointer, hiding, ring};

/// The sentinels of two rings.
fn rings(one: &[Pointer], two: &[Pointer]) -> Subject<[Pointer; 2]> {
    Subject::new([one[one.len() - 1], two[two.len() - 1]], |[one, two], s| {
        s.list("", one).ring().back("prev");
        s.list("ring 2", two).ring().back("prev");
    })
}

fn splice(before: &[Tag], at: usize, count: usize, hides: bool) {
    let (moved, sentinel) = (numbered_tags("x", count), Tag::named("other"));
    let (one, other) = (ring(before, Tag::sentinel()), ring(&moved, sentinel));
    let expected = Expected::holding(&[&before[..at], &moved, &before[at..]].concat())
        .list("ring 2", &[sentinel])
        .at("at", Target::Element(before.get(at).copied().unwrap_or(Tag::sentinel())))
        .when(count == 0, "when `other` is empty")
        .when(count > 0, "when `other` is not empty");
    let (expected, hidden) = if hides {
        (expected.with_links_hidden(), vec![one[0], other[1]])
    } else {
        (expected, vec![])
    };
    // SAFETY: the rings have just been built, and no node is freed.
    rings(&one, &other).call("splice(at, other)", expected, |_| unsafe {
        hiding(&hidden, || exercise::splice(one[at], other[count]));
    });
}

fn split(before: &[Tag], at: usize, hides: bool) {
    let sentinel = Tag::named("empty");
    let (one, empty) = (ring(before, Tag::sentinel()), ring(&[], sentinel));
    let expected = Expected::holding(&before[..at])
        .list("ring 2", &[&[sentinel], &before[at..]].concat())
        .at("first", Target::Element(before[at]));
    let (expected, hidden) = if hides {
        (expected.with_links_hidden(), vec![one[0], one[4]])
    } else {
        (expected, vec![])
    };
    // SAFETY: the rings have just been built, and no node is freed.
    rings(&one, &empty).call("split(sentinel, first, empty)", expected, |_| unsafe {
        hiding(&hidden, || exercise::split(one[before.len()], one[at], empty[0]));
    });
}

pub fn check(seed: u64) {
    let mut splices = Vec::new();
    for length in [0, 1, 2, 3, 65] {
        for at in cases::indices(length + 1, seed) {
            splices.extend([0, 1, 2, 3, 257].map(|count| (tags(length), at, count)));
        }
    }
    splices.sort_by_key(|(before, _, count)| before.len() + count);
    each(&splices, |(before, at, count)| splice(before, *at, *count, false));
    each(&cases::places(seed), |(before, at)| split(before, *at, false));
    each(&[tags(2)], |before| splice(before, 2, 3, true));
    each(&[tags(7)], |before| split(before, 2, true));
}

#[path = "../../shared/raw_rings.rs"]
pub mod raw_rings;

use exercise::{free_ring, insert_before, remove};
use harness::{Expected, Item, Subject, Tag, Target, cases, each, tags};
use raw_rings::{Pointer, hiding};

/// The sentinel, until it is freed, and a pointer to each node and then to the sentinel.
fn ring(tags: &[Tag]) -> (Subject<Option<Pointer>>, Vec<Pointer>) {
    let nodes = raw_rings::ring(tags, Tag::sentinel());
    (Subject::new(nodes.last().copied(), |ring, s| _ = s.list("", ring).ring().back("prev")), nodes)
}

fn removal(before: &[Tag], at: usize) -> Expected {
    let expected = Expected::holding(&[&before[..at], &before[at + 1..]].concat());
    expected.returning(&before[at]).at("node", Target::Element(before[at]))
}

pub fn check(seed: u64) {
    let at_the_sentinel = cases::lists(seed).into_iter().map(|tags| (tags.clone(), tags.len()));
    let mut places = Vec::from_iter(at_the_sentinel.chain(cases::places(seed)));
    places.sort_by_key(|(tags, _)| tags.len());
    each(&places, |&(ref before, at)| {
        let ((mut ring, nodes), new) = (ring(before), Tag::added());
        let expected = Expected::holding(&[&before[..at], &[new], &before[at..]].concat())
            .at("at", Target::Element(before.get(at).copied().unwrap_or(Tag::sentinel())));
        // SAFETY: the ring has just been built. The pointer that is returned is only compared.
        ring.call(
            "insert_before(at, new)",
            expected.returning(&format_args!("its pointer")),
            |_| unsafe {
                let pointer = insert_before(nodes[at], Item::new(new));
                let is_new = !pointer.is_null() && !nodes.contains(&pointer);
                if is_new {
                    format_args!("its pointer")
                } else {
                    format_args!("some other pointer")
                }
            },
        );
    });
    each(&cases::places(seed), |&(ref before, at)| {
        let (mut ring, nodes) = ring(before);
        // SAFETY: the ring has just been built.
        ring.call("remove(node)", removal(before, at), |_| unsafe { remove(nodes[at]) });
    });
    each(&[tags(5)], |before| {
        let (mut ring, nodes) = ring(before);
        // SAFETY: the ring has just been built, and only c leaves it.
        ring.call("remove(node)", removal(before, 2).with_links_hidden(), |_| unsafe {
            hiding(&[nodes[0], nodes[4]], || remove(nodes[2]))
        });
    });
    each(&cases::lists(seed), |before| {
        let expected = Expected::nothing_left().without_recursion();
        // SAFETY: the ring has just been built.
        ring(before).0.call("free_ring(sentinel)", expected, |it| {
            it.take().map(|it| unsafe { free_ring(it) })
        });
    });
}

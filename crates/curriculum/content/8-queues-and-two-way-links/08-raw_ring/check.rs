#[path = "../../shared/raw_rings.rs"]
pub mod raw_rings;

use exercise::{free_ring, insert_before, remove};
use harness::{Expected, Item, Subject, Tag, Target, cases, constant_time, each};
use raw_rings::Pointer;

/// The sentinel, until it is freed, and a pointer to each node and then to the sentinel.
fn ring(tags: &[Tag]) -> (Subject<Option<Pointer>>, Vec<Pointer>) {
    let nodes = raw_rings::ring(tags, Tag::sentinel());
    (Subject::new(nodes.last().copied(), |ring, s| _ = s.list("", ring).ring().back("prev")), nodes)
}

pub fn check(seed: u64) {
    let at_the_sentinel = cases::lists(seed).into_iter().map(|tags| (tags.clone(), tags.len()));
    let mut places = Vec::from_iter(at_the_sentinel.chain(cases::places(seed)));
    places.sort_by_key(|(tags, _)| tags.len());
    each(&places, |&(ref before, at)| {
        let ((mut ring, nodes), new) = (ring(before), Tag::added());
        let expected = Expected::holding(&[&before[..at], &[new], &before[at..]].concat())
            .at("at", Target::Element(before.get(at).copied().unwrap_or(Tag::sentinel())));
        let expected = expected.returning(&format_args!("its pointer"));
        ring.call("insert_before(at, new)", expected, |_| {
            // SAFETY: the ring has just been built. The pointer that is returned is only compared.
            let pointer = unsafe { insert_before(nodes[at], Item::new(new)) };
            let is_new = !pointer.is_null() && !nodes.contains(&pointer);
            if is_new { format_args!("its pointer") } else { format_args!("some other pointer") }
        });
    });
    each(&cases::places(seed), |&(ref before, at)| {
        let (mut ring, nodes) = ring(before);
        let expected = Expected::holding(&[&before[..at], &before[at + 1..]].concat());
        let expected = expected.returning(&before[at]).at("node", Target::Element(before[at]));
        // SAFETY: the ring has just been built.
        ring.call("remove(node)", expected, |_| unsafe { remove(nodes[at]) });
    });
    constant_time("remove(node)", |tags| {
        let nodes = raw_rings::ring(tags, Tag::sentinel());
        // SAFETY: the ring has just been built, and each node leaves it once at most.
        move |at| drop(unsafe { remove(nodes[at]) })
    });
    each(&cases::lists(seed), |before| {
        let expected = Expected::nothing_left().without_recursion();
        // SAFETY: the ring has just been built.
        ring(before).0.call("free_ring(sentinel)", expected, |it| {
            it.take().map(|it| unsafe { free_ring(it) })
        });
    });
}

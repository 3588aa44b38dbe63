#[path = "../../shared/rings.rs"]
pub mod rings;

use exercise::{ALL, Links, Particle, ROCKETS, Sky};
use harness::{Expected, Item, Random, Subject, Tag, Target, Visits, each, sequences, tags};

/// Each list's name, and the names of its two links.
const LISTS: [[&str; 3]; 2] = [
    ["ALL", "links[ALL].next", "links[ALL].prev"],
    ["ROCKETS", "links[ROCKETS].next", "links[ROCKETS].prev"],
];

/// Particle `tags[i]` is in slot `i + 1`.
fn sky(tags: &[Tag], lists: &[Vec<Tag>; 2]) -> Subject<Sky<Item>> {
    let all = Vec::from_iter([Tag::sentinel()].into_iter().chain(tags.iter().copied()));
    let alone = |(slot, &tag)| Particle {
        element: Item::new(tag),
        links: [Links { prev: slot, next: slot }; 2],
    };
    let mut sky = Sky { slots: all.iter().enumerate().map(alone).collect() };
    for (list, members) in lists.iter().enumerate() {
        let slots = members.iter().filter_map(|tag| all.iter().position(|other| other == tag));
        for (prev, slot, next) in rings::neighbours(&Vec::from_iter(slots.chain([0]))) {
            sky.slots[slot].links[list] = Links { prev, next };
        }
    }
    Subject::new(sky, |sky, s| {
        sky.slots.iter().for_each(|particle| {
            let edges = LISTS
                .iter()
                .zip(particle.links)
                .flat_map(|([_, next, prev], to)| [(*next, Some(to.next)), (*prev, Some(to.prev))]);
            s.slot(Some(particle.element.tag())).edges.extend(edges);
        });
        LISTS
            .iter()
            .for_each(|[name, next, prev]| _ = s.list(name, &0).ring().along(next).back(prev));
        for (slot, particle) in sky.slots.iter().enumerate() {
            for (list, Links { prev, next }) in particle.links.into_iter().enumerate() {
                let links = |slot| sky.slots.get(slot).map(|it: &Particle<Item>| it.links[list]);
                if links(prev).is_none_or(|it| it.next != slot)
                    || links(next).is_none_or(|it| it.prev != slot)
                {
                    let (tag, name) = (particle.element.tag(), LISTS[list][0]);
                    let seen = format!(
                        "{tag} is off `{name}`, so both its links there should be {slot}, its own slot. Its `prev` is {prev}, and its `next` is {next}."
                    );
                    s.problem("a particle kept its old links", seen);
                }
            }
        }
    })
}

pub fn check(seed: u64) {
    // For each particle, whether it is a rocket and whether it is hit.
    let kinds = [(false, false), (true, false), (true, true)];
    let mut skies = sequences(&kinds, 4);
    skies.extend([9, 65].map(|length| Random::new(seed).sequence(&kinds, length)));
    // The rockets are in the opposite order on the two lists.
    let lists = |all: &[Tag], kinds: &[(bool, bool)]| {
        let rockets = all.iter().zip(kinds).rev().filter(|(_, kind)| kind.0);
        [all.to_vec(), rockets.map(|(tag, _)| *tag).collect()]
    };
    let without = |list: &[Tag], gone: &[Tag]| {
        Vec::from_iter(list.iter().copied().filter(|tag| !gone.contains(tag)))
    };
    let unhit = skies.iter().filter(|kinds| kinds.len() < 5 && kinds.iter().all(|kind| !kind.1));
    let calls = unhit.flat_map(|kinds| {
        (0..kinds.len()).flat_map(move |at| [ALL, ROCKETS].map(|list| (kinds, at, list)))
    });
    each(&Vec::from_iter(calls), |&(kinds, at, list)| {
        let (all, name) = (tags(kinds.len()), LISTS[list][0]);
        let lists = lists(&all, kinds);
        let expected = Expected::same()
            .list(name, &without(&lists[list], &[all[at]]))
            .at("slot", Target::Slot(at + 1));
        sky(&all, &lists)
            .call(&format!("unlink({name}, {})", at + 1), expected, |sky| sky.unlink(list, at + 1));
    });
    each(&skies, |kinds| {
        let all = tags(kinds.len());
        let lists = lists(&all, kinds);
        let hit =
            Vec::from_iter(all.iter().zip(kinds).filter(|(_, kind)| kind.1).map(|(tag, _)| *tag));
        let expected = Expected::holding(&without(&all, &hit))
            .list("ROCKETS", &without(&lists[ROCKETS], &hit));
        let operation = if hit.len() < 5 {
            format!("put_out(hits {hit:?})")
        } else {
            "put_out(hits many)".into()
        };
        sky(&all, &lists).call(
            &operation,
            expected.visiting(&lists[ROCKETS], Visits::InOrder),
            |sky| {
                sky.put_out(|item| {
                    item.visit();
                    hit.contains(&item.tag())
                });
            },
        );
    });
}

#[path = "../../shared/rings.rs"]
pub mod rings;

use exercise::{Cache, Node};
use harness::{Expected, Item, Subject, Tag, cases, constant_time, each};
use rings::Plan;

/// The map's first few keys, in the order of their slots.
fn map(cache: &Cache<Item, usize>) -> String {
    const MOST_KEYS: usize = 5;
    let mut pairs = Vec::from_iter(cache.slots.iter().map(|(key, slot)| (slot, key.to_string())));
    pairs.sort();
    let mut words = Vec::from_iter(pairs.iter().map(|(slot, key)| format!("{key}: {slot}")));
    if words.len() > MOST_KEYS {
        words.splice(MOST_KEYS.., [format!("… {} more", pairs.len() - MOST_KEYS)]);
    }
    format!("the map `slots` is {{{}}}", words.join(", "))
}

/// The value of each key is its slot, times 10.
fn cache(plan: &Plan, capacity: usize) -> Subject<Cache<Item, usize>> {
    let node = |(slot, (tag, prev, next)): (usize, rings::Slot)| Node {
        entry: tag.map(|tag| (Item::new(tag), slot * 10)),
        prev,
        next,
    };
    let nodes = plan.slots().into_iter().enumerate().map(node).collect();
    let slots = plan.tags.iter().map(|&tag| Item::new(tag)).zip(plan.handles.clone()).collect();
    Subject::new(Cache { capacity, nodes, slots }, |cache, s| {
        let keys =
            Vec::from_iter(cache.nodes.iter().map(|node| node.entry.as_ref().map(|it| &it.0)));
        rings::read(
            s,
            cache.nodes.iter().zip(&keys).map(|(node, key)| (*key, node.prev, node.next)),
        );
        for (slot, node) in s.nodes.iter_mut() {
            let is_put = cache.nodes[*slot].entry.as_ref().is_some_and(|entry| entry.1 == 7);
            node.remark = if is_put { "value 7".into() } else { String::new() };
        }
        s.note(format!("capacity {}", cache.capacity));
        s.note(map(cache));
        let held = |slot: usize| keys.get(slot).copied().flatten().map(Item::tag);
        let wrong = cache.slots.iter().filter(|&(key, &slot)| held(slot) != Some(key.tag()));
        if let Some((slot, key)) = wrong.map(|(key, slot)| (slot, key.to_string())).min() {
            let seen = format!("`slots` says that {key} is in slot {slot}, and it isn't.");
            s.problem("the map and the ring disagree", seen);
        } else if cache.slots.len() + 1 != keys.len() {
            let (keys, nodes) = (cache.slots.len(), keys.len() - 1);
            let seen = format!(
                "The number of keys in `slots` is {keys}, but there are {nodes} nodes after the sentinel."
            );
            s.problem("the map and the ring disagree", seen);
        }
    })
}

/// A cache whose keys are its slots. They are quick to hash, so that a search stands out.
fn numbered(tags: &[Tag], room: usize) -> Cache<usize, usize> {
    let node = |(slot, (tag, prev, next)): (usize, rings::Slot)| Node {
        entry: tag.map(|_| (slot, 0)),
        prev,
        next,
    };
    let nodes = Plan::scattered(tags).slots().into_iter().enumerate().map(node).collect();
    Cache {
        capacity: tags.len() + room,
        nodes,
        slots: (1..=tags.len()).map(|slot| (slot, slot)).collect(),
    }
}

pub fn check(seed: u64) {
    let mut all = Vec::new();
    for plan in Plan::full(seed) {
        let held = cases::indices(plan.tags.len(), seed).into_iter().map(Some).chain([None]);
        let rooms =
            held.flat_map(|at| [0, 1].map(|room| (plan.clone(), plan.tags.len() + room, at)));
        all.extend(rooms.filter(|(_, capacity, _)| *capacity > 0));
    }
    // What the ring holds once this key has been used.
    let using = |plan: &Plan, key: Tag, capacity| {
        let others = plan.tags.iter().copied().filter(|&tag| tag != key);
        let after = Vec::from_iter([key].into_iter().chain(others).take(capacity));
        Expected::holding(&after).when(plan.tags.len() == capacity, "when the cache is full")
    };
    // A hash map compares a key with a few others, by chance.
    let in_constant_time = |expected: Expected| expected.comparisons(20).clones(4);
    each(&all, |(plan, capacity, at)| {
        let key = at.map_or(Tag::added(), |at| plan.tags[at]);
        let expected = at.map_or(Expected::same(), |_| using(plan, key, *capacity));
        let expected = in_constant_time(expected).returning(&at.map(|at| plan.handles[at] * 10));
        let get = |cache: &mut Cache<Item, usize>| cache.get(&Item::new(key)).copied();
        cache(plan, *capacity).call(&format!("get({key})"), expected, get);
    });
    each(&all, |(plan, capacity, at)| {
        let (key, mut cache) =
            (at.map_or(Tag::added(), |at| plan.tags[at]), cache(plan, *capacity));
        let expected =
            using(plan, key, *capacity).when(at.is_some(), "when the key is there already");
        cache.call(&format!("put({key}, 7)"), in_constant_time(expected), |it| {
            it.put(Item::new(key), 7)
        });
        let expected = in_constant_time(Expected::same()).returning(&Some(7));
        cache.call(&format!("get({key})"), expected, |it| it.get(&Item::new(key)).copied());
    });
    // `!key` is never in the cache, and a walk along the ring would have to go far for `key`.
    constant_time("get(key)", |tags| {
        let mut cache = numbered(tags, 0);
        move |key| _ = [key, !key].map(|key| cache.get(&key).copied())
    });
    for room in [0, 1000] {
        constant_time("put(key, 7)", |tags| {
            let mut cache = numbered(tags, room);
            move |key| [key, !key].into_iter().for_each(|key| cache.put(key, 7))
        });
    }
}

use exercise::{Pool, Slot};
use harness::{Expected, Item, Subject, Tag, Target, cases, constant_time, each, tags};

/// A pool of `count` slots whose free list is `free`, and its elements.
fn pool(count: usize, free: &[usize]) -> (Subject<Pool<Item>>, Vec<Option<Tag>>) {
    let mut elements = Vec::from_iter(tags(count).into_iter().map(Some));
    let mut slots = Vec::with_capacity(count + 3);
    slots.extend(tags(count).into_iter().map(|tag| Slot::Used(Item::new(tag))));
    for (place, &index) in free.iter().enumerate() {
        (slots[index], elements[index]) = (Slot::Free { next: free.get(place + 1).copied() }, None);
    }
    let pool = Subject::new(Pool { slots, first_free: free.first().copied() }, |pool, s| {
        s.slots(&[]);
        for slot in &pool.slots {
            match slot {
                Slot::Used(item) => s.slot(Some(item.tag())),
                Slot::Free { next } => s.linked_slot(None, *next),
            };
        }
        s.free_list("first_free", pool.first_free);
    });
    (pool, elements)
}

pub fn check(seed: u64) {
    let all = cases::linkings(seed);
    each(&all, |&(count, ref free)| {
        let ((mut pool, mut after), index) = (pool(count, free), *free.first().unwrap_or(&count));
        after.resize(count.max(index + 1), None);
        after[index] = Some(Tag::added());
        let expected = Expected::same().slots(&after).free(free.get(1..).unwrap_or_default());
        let insert = |pool: &mut Pool<_>| pool.insert(Item::new(Tag::added()));
        pool.call("insert(new)", expected.returning(&index), insert);
    });
    let mut places = Vec::new();
    for (count, free) in &all {
        cases::indices(*count, seed).iter().for_each(|&index| places.push((*count, free, index)));
    }
    each(&places, |&(count, free, index)| {
        let (mut pool, mut after) = pool(count, free);
        let removed = after[index].take();
        let free = [&Vec::from_iter(removed.map(|_| index)), &free[..]].concat();
        let expected = Expected::same().slots(&after).free(&free).returning(&removed);
        let expected = expected.at("index", Target::Slot(index));
        pool.call(&format!("remove({index})"), expected, |it| it.remove(index));
    });
    constant_time("remove(index), and then insert(new)", |tags| {
        // The first half of the slots is free.
        let (half, mut slots) = (tags.len() / 2, Vec::new());
        for index in 0..tags.len() {
            let next = index.checked_sub(1);
            slots.push(if index < half { Slot::Free { next } } else { Slot::Used(index) });
        }
        let mut pool = Pool { slots, first_free: Some(half - 1) };
        move |index| _ = pool.remove(index).map(|element| pool.insert(element))
    });
}

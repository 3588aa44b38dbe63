mod slots;

use exercise::{Pool, Slot};
use harness::lists::{Item, Tag};
use harness::{Accident, Model, View};
use slots::{Slots, new, row};

pub fn check(seed: u64) {
    let patterns = &slots::patterns(4, seed)[1..];
    check_insert(patterns);
    let at_each = |slots: &Slots| Vec::from_iter((0..slots.len()).map(|at| (slots.clone(), at)));
    let mut removals = Vec::from_iter(patterns.iter().flat_map(at_each));
    removals.sort_by_key(|(slots, at)| (slots.len(), slots[*at].is_none()));
    check_remove(&removals);
}

fn pool(slots: &Slots) -> Pool<Item> {
    let slot = |tag: &Option<Tag>| Slot {
        active: tag.is_some(),
        element: Item(tag.unwrap_or(Tag::named("old"))),
    };
    Pool { slots: slots.iter().map(slot).collect() }
}

fn view(pool: &Pool<Item>) -> View {
    let active = |slot: &Slot<Item>| slot.active.then_some(slot.element.0);
    View::of(row(&pool.slots.iter().map(active).collect::<Slots>()))
}

/// The pool with `tag` put `at` a slot, which may be a new one at the end.
fn put(slots: &Slots, at: Option<usize>, tag: Option<Tag>) -> View {
    let mut slots = slots.clone();
    if let Some(at) = at {
        slots.resize(slots.len().max(at + 1), None);
        slots[at] = tag;
    }
    View::of(row(&slots)).returning(at)
}

fn vacancy(slots: &[Option<Tag>]) -> Option<usize> {
    slots.iter().position(Option::is_none)
}

fn check_insert(patterns: &[Slots]) {
    const UNUSED: &str = "An inactive slot was passed over, so a pool would run out however many \
                          particles had left.\nSearch from slot 0 for one whose flag is off.";
    Model::<Slots>::new(
        |s| ("insert(new)".into(), View::of(row(s))),
        |s| put(s, vacancy(s), Some(new())),
    )
    .accident(
        Accident::NothingThere,
        "the full pool was forgotten",
        "The search can come up empty. Then there is no room, and the answer is `None`.",
    )
    .suspect("slots are never reused", UNUSED, |s| put(s, Some(s.len()), Some(new())))
    .suspect("slots are never reused", UNUSED, |s| {
        let after_the_last = s.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        put(s, Some(after_the_last).filter(|&at| at < s.len()), Some(new()))
    })
    .suspect("the pool grew", "This pool has a fixed size. When it is full, return `None`.", |s| {
        put(s, vacancy(s).or(Some(s.len())), Some(new()))
    })
    .suspect(
        "the flag was not set",
        "The slot still counts as inactive, so the particle would never be drawn, and the next \
         would overwrite it.",
        |s| put(s, vacancy(s), None),
    )
    .suspect(
        "the old element came back",
        "The flag is set, but the slot still holds whatever was there before.",
        |s| put(s, vacancy(s), Some(Tag::named("old"))),
    )
    .suspect("the test is back to front", "Look for a slot that is not active.", |s| {
        put(s, s.iter().position(Option::is_some), Some(new()))
    })
    .suspect("not the first inactive slot", "That slot was free, but search from slot 0.", |s| {
        put(s, s.iter().rposition(Option::is_none), Some(new()))
    })
    .suspect("the search gave up early", "Return `None` only after the loop, not inside it.", |s| {
        put(s, vacancy(&s[..1]), Some(new()))
    })
    .suspect("the last slot was forgotten", "The search stopped one slot short.", |s| {
        put(s, vacancy(&s[..s.len() - 1]), Some(new()))
    })
    .check(patterns, |slots| {
        let mut pool = pool(slots);
        let index = pool.insert(Item(new()));
        view(&pool).returning(index)
    });
}

fn check_remove(cases: &[(Slots, usize)]) {
    let changed = |change: fn(&mut Slots, usize)| {
        move |(slots, at): &(Slots, usize)| {
            let mut slots = slots.clone();
            change(&mut slots, *at);
            View::of(row(&slots))
        }
    };
    const MOVED: &str = "The pool shrank, so other particles could change their index.\nLeave the \
                         slot where it is, and clear its flag.";
    Model::new(
        |(s, at)| (format!("remove({at})"), View::of(row(s))),
        changed(|s, at| s[at] = None),
    )
    .suspect("the slot itself was removed", MOVED, changed(|s, at| _ = s.remove(at)))
    .suspect("the slot itself was removed", MOVED, changed(|s, at| _ = s.swap_remove(at)))
    .suspect("slots are never reused", "The slot is still active.", changed(|_, _| {}))
    .suspect(
        "the old element came back",
        "The flag was flipped. Removing twice should leave it off.",
        changed(|s, at| s[at] = s[at].xor(Some(Tag::named("old")))),
    )
    .check(cases, |(slots, at)| {
        let mut pool = pool(slots);
        pool.remove(*at);
        view(&pool)
    });
}

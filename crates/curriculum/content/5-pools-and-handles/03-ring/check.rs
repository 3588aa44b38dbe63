mod slots;

use exercise::Ring;
use harness::lists::{Item, Tag};
use harness::{Accident, Model, Row, View};
use slots::{Slots, new, row};

/// The slots, and `next`.
type State = (Slots, usize);

pub fn check(seed: u64) {
    let mut states = Vec::new();
    for mut slots in slots::patterns(4, seed) {
        // Turning the slots along with `next` keeps the letters in order of age.
        for next in 0..slots.len() {
            states.push((slots.clone(), next));
            slots.rotate_right(1);
        }
    }
    check_insert(&states);
    check_order(&states);
}

fn view(slots: &[Option<Tag>], next: usize) -> View {
    match next < slots.len() {
        true => View::of(row(slots).pointer(next, "next")),
        false => View::of(row(slots)).text(format!("next is {next}")),
    }
}

fn ring((slots, next): &State) -> Ring<Item> {
    Ring { slots: slots.iter().map(|slot| slot.map(Item)).collect(), next: *next }
}

fn written(slots: &Slots, at: usize, next: usize) -> View {
    let mut slots = slots.clone();
    let old = slots[at].replace(new());
    view(&slots, next).returning(old)
}

const ROUND: &str = "After the last slot comes slot 0. `% self.slots.len()` does that.";

fn check_insert(states: &[State]) {
    let after = |slots: &Slots, index: usize| (index + 1) % slots.len();
    Model::<State>::new(
        |(s, next)| ("insert(new)".into(), view(s, *next)),
        |&(ref s, next)| written(s, next, after(s, next)),
    )
    .accident(Accident::OutOfBounds, "the ring does not go round", ROUND)
    .suspect("the ring does not go round", ROUND, |&(ref s, next)| written(s, next, next + 1))
    .suspect(
        "the ring goes round a slot too late",
        "The last index is `len() - 1`, so `next` must never reach `len()`.",
        |&(ref s, next)| written(s, next, (next + 1) % (s.len() + 1)),
    )
    .suspect(
        "the newest would be recycled",
        "`next` stayed on the new particle, so the next insertion would push that out.\nMove \
         `next` on after each insertion.",
        |&(ref s, next)| written(s, next, next),
    )
    .suspect(
        "`next` moved before the write",
        "It was the turn of the slot that `next` pointed at. Write first, and move on second.",
        |&(ref s, next)| written(s, after(s, next), after(s, next)),
    )
    .suspect(
        "the ring went out of turn",
        "An empty slot was looked for, which spoils the order of age.\nAlways write at `next`.",
        |&(ref s, next)| match s.iter().position(Option::is_none) {
            Some(empty) => written(s, empty, next),
            None => written(s, next, after(s, next)),
        },
    )
    .suspect(
        "the oldest was not handed back",
        "Assigning to a slot drops what was in it. `replace` gives it to you.",
        |&(ref s, next)| {
            let mut emptied = s.clone();
            emptied[next] = None;
            written(&emptied, next, after(s, next))
        },
    )
    .check(states, |state| {
        let mut ring = ring(state);
        let old = ring.insert(Item(new()));
        let slots: Slots = ring.slots.iter().map(|slot| slot.as_ref().map(|item| item.0)).collect();
        view(&slots, ring.next).returning(old)
    });
}

fn check_order(states: &[State]) {
    let listed = |tags: Vec<Tag>| {
        View::of(if tags.is_empty() { Row::text("nothing") } else { Row::slots(&tags) })
    };
    let from = |s: &Slots, start: usize| {
        Vec::from_iter(s[start..].iter().chain(&s[..start]).flatten().copied())
    };
    Model::<State>::new(
        |(s, next)| ("oldest_first()".into(), view(s, *next)),
        |(s, next)| listed(from(s, *next)),
    )
    .accident(Accident::OutOfBounds, "the ring does not go round", ROUND)
    .accident(
        Accident::NothingThere,
        "a slot can be empty",
        "Pass over the slots that hold `None`.",
    )
    .suspect(
        "slot 0 was taken for the oldest",
        "Once the ring has gone round, the oldest particle is at `next`. Start there.",
        |(s, _)| listed(from(s, 0)),
    )
    .suspect("the ring does not go round", ROUND, |(s, next)| listed(from(&s[*next..].to_vec(), 0)))
    .suspect(
        "the oldest came last",
        "The particle at `next` is about to be pushed out because it is the oldest. Start with it.",
        |(s, next)| listed(from(s, next + 1)),
    )
    .check(states, |state| listed(ring(state).oldest_first().iter().map(|item| item.0).collect()));
}

mod arenas;
mod fate;
mod links;
mod slots;

use arenas::State;
use exercise::Arena;
use harness::lists::passes::{Job, Subject};
use harness::lists::{Chain, Item};
use harness::{Accident, Mistake, Model, View};

/// An arena, and the slot of `prev`.
type Input = (State, usize);

const LEAKED: &str = "a slot was leaked";
const GIVE_IT_BACK: &str = "A node is out of the list, but its slot is not free, so it can never be \
                            used again.\nAn index owns nothing: push it on `free` yourself.";
const NEVER_REUSED: &str = "slots are never reused";
const USE_PLACE: &str = "The arena grew although a slot was free.\nLet `place` find the slot.";

pub fn check(seed: u64) {
    let at_each = |s: &State| Vec::from_iter(s.path().0.into_iter().map(|prev| (s.clone(), prev)));
    let inputs = Vec::from_iter(arenas::states(seed).iter().flat_map(at_each));
    check_insert(&inputs);
    check_remove(&inputs);
    check_pass(seed);
}

fn run(state: &State, code: impl FnOnce(&mut Arena<Item>)) -> View {
    let mut arena = state.arena(Item);
    code(&mut arena);
    State::of(&arena, |item| item.0).view()
}

/// With a new node placed, and its own link and that of `prev` as `links` chooses from the old
/// link and the new index.
fn inserted(
    (state, prev): &Input,
    reuse: bool,
    links: fn(Option<usize>, Option<usize>) -> [Option<usize>; 2],
) -> View {
    let mut state = state.clone();
    let index = state.free.pop_if(|_| reuse).unwrap_or(state.nodes.len());
    let [own, from_prev] = links(state.nodes[*prev].1, Some(index));
    state.nodes.resize(state.nodes.len().max(index + 1), (slots::new(), None));
    state.nodes[index] = (slots::new(), own);
    state.nodes[*prev].1 = from_prev;
    state.view()
}

fn check_insert(inputs: &[Input]) {
    Model::<Input>::new(
        |(state, prev)| (format!("insert_after({prev}, new)"), state.view()),
        |input| inserted(input, true, |old, new| [old, new]),
    )
    .suspect(
        "the tail was lost",
        "The nodes after `prev` are still in their slots, but no link leads to them.\nThe new \
         node takes over the old `next` of `prev`.",
        |input| inserted(input, true, |_, new| [None, new]),
    )
    .suspect(
        "the links make a cycle",
        "The new node links to itself.\nRead the old `next` of `prev` before you overwrite it.",
        |input| inserted(input, true, |_, new| [new, new]),
    )
    .suspect(
        "the new node was never linked in",
        "It has a slot, but no link leads to it.\nPoint `prev` at the index that `place` returns.",
        |input| inserted(input, true, |old, _| [old, old]),
    )
    .suspect(NEVER_REUSED, USE_PLACE, |input| inserted(input, false, |old, new| [old, new]))
    .check(inputs, |(state, prev)| {
        run(state, |arena| arena.insert_after(*prev, Item(slots::new())))
    });
}

/// With `change` made, given `prev` and the slot after it, if there is one.
fn removed((state, prev): &Input, change: fn(&mut State, usize, usize)) -> View {
    let mut state = state.clone();
    if let Some(gone) = state.nodes[*prev].1 {
        change(&mut state, *prev, gone);
    }
    state.view()
}

fn link_round(state: &mut State, prev: usize, gone: usize) {
    state.nodes[prev].1 = state.nodes[gone].1;
}

fn check_remove(inputs: &[Input]) {
    Model::<Input>::new(
        |(state, prev)| (format!("remove_after({prev})"), state.view()),
        |input| {
            removed(input, |state, prev, gone| {
                link_round(state, prev, gone);
                state.free.push(gone);
            })
        },
    )
    .suspect(LEAKED, GIVE_IT_BACK, |input| removed(input, link_round))
    .suspect(
        "a free slot is still linked",
        "The next insertion would overwrite a node that is in the list.\nLink round it first.",
        |input| removed(input, |state, _, gone| state.free.push(gone)),
    )
    .suspect(
        "the wrong slot was freed",
        "`prev` stays in the list. It is the slot after it that is free now.",
        |input| {
            removed(input, |state, prev, gone| {
                link_round(state, prev, gone);
                state.free.push(prev);
            })
        },
    )
    .suspect(
        "the tail was lost",
        "The later nodes are still in their slots, but no link leads to them.\n`prev` takes over \
         the `next` of the node that goes.",
        |input| {
            removed(input, |state, prev, gone| {
                state.nodes[prev].1 = None;
                state.free.push(gone);
            })
        },
    )
    .accident(
        Accident::NothingThere,
        "the end of the list was forgotten",
        "If nothing follows `prev`, there is nothing to do.",
    )
    .check(inputs, |(state, prev)| run(state, |arena| arena.remove_after(*prev)));
}

fn check_pass(seed: u64) {
    Subject {
        operation: "pass",
        job: Job::Pass,
        sentinel: true,
        run: &|items, probe| {
            // The list runs backwards through every third slot, which leaves room for all sparks.
            let held = Vec::from_iter(items.iter().map(|item| item.0));
            let order = Vec::from_iter((0..held.len()).rev().map(|place| place * 3));
            let before = State::new(held.len() * 3, &order, &held);
            let mut arena = before.arena(Item);
            arena.pass(|item| fate::of(probe, item));
            let after = State::of(&arena, |item| item.0);
            let (path, end) = after.path();
            Chain { end, fault: fault(&before, &after, &path), ..Chain::new(&after.tags(&path)) }
        },
    }
    .check(seed);
}

/// A misuse of the slots, which the list alone doesn't show.
fn fault(before: &State, after: &State, path: &[usize]) -> Option<Mistake> {
    if after.nodes.len() > before.nodes.len() {
        return Some(Mistake::new(NEVER_REUSED, USE_PLACE));
    }
    let mut uses = vec![0; before.nodes.len()];
    for &index in path.iter().chain(&after.free) {
        let Some(count) = uses.get_mut(index) else {
            let why = format!("`free` holds {index}, and there is no such slot.");
            return Some(Mistake::new("the wrong slot was freed", why));
        };
        *count += 1;
    }
    let has_moved = |&index: &usize| {
        let name = after.nodes[index].0.name();
        !name.ends_with(char::is_numeric) && before.nodes[index].0.name() != name
    };
    if path.iter().any(has_moved) {
        let why = "A particle that lives is in another slot than before.\nChange only the links.";
        Some(Mistake::new("the list was rebuilt, not relinked", why))
    } else if uses.iter().any(|&count| count > 1) {
        let why = "A slot is free twice over, or both free and in the list, so two nodes would \
                   come to share it.";
        Some(Mistake::new("a slot has two owners", why))
    } else {
        uses.contains(&0).then(|| Mistake::new(LEAKED, GIVE_IT_BACK))
    }
}

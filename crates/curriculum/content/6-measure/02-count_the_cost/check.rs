mod slots;

use exercise::Counted;
use harness::lists::{Item, Tag, tags};
use harness::memory::measure;
use harness::{Accident, Case, Mistake, Model, Random, Row, View};

/// A `Vec` of `len` letters, with an operation to come at `index`.
#[derive(Clone, Copy)]
struct State {
    len: usize,
    capacity: usize,
    index: usize,
    /// Where both totals start.
    so_far: usize,
}

const OVERWRITTEN: &str = "a total was overwritten";
const ADD_TO_IT: &str = "The totals cover every operation so far. Add to them with `+=`.";

fn view(held: &[Tag], moves: usize, allocations: usize) -> View {
    View::of(slots::numbered(held.iter().map(Tag::to_string).collect()))
        .text(format!("moves {moves}, allocations {allocations}"))
}

impl State {
    fn before(&self) -> View {
        let view = view(&tags(self.len), self.so_far, self.so_far);
        view.aside(Row::text(format!("capacity {}", self.capacity)))
    }

    fn is_full(&self) -> bool {
        self.len == self.capacity
    }

    fn later(&self) -> usize {
        self.len - 1 - self.index
    }

    fn pushed(&self, moves: usize, allocations: usize) -> View {
        let held = [tags(self.len), vec![slots::new()]].concat();
        view(&held, self.so_far + moves, self.so_far + allocations)
    }

    /// A push that costs this much if the block is full, and otherwise nothing.
    fn regrown(&self, moves: usize, allocations: usize) -> View {
        if self.is_full() { self.pushed(moves, allocations) } else { self.pushed(0, 0) }
    }

    fn removed(&self, remove: fn(&mut Vec<Tag>, usize) -> Tag, total_moves: usize) -> View {
        let mut held = tags(self.len);
        let gone = remove(&mut held, self.index);
        view(&held, total_moves, self.so_far).returning(gone)
    }

    fn run<R>(&self, code: impl FnOnce(&mut Counted<Item>) -> R) -> (View, R) {
        let mut items = Vec::with_capacity(self.capacity);
        items.extend(tags(self.len).into_iter().map(Item));
        let mut counted = Counted { items, moves: self.so_far, allocations: self.so_far };
        let returned = code(&mut counted);
        let held = Vec::from_iter(counted.items.iter().map(|item| item.0));
        (view(&held, counted.moves, counted.allocations), returned)
    }
}

pub fn check(seed: u64) {
    let mut states = Vec::new();
    for len in (0..=5).chain([20 + Random::new(seed).below(20)]) {
        for (so_far, capacity) in [(0, len), (0, len + 1), (0, len + 2), (10, len), (10, len + 1)] {
            states.extend((0..len.max(1)).map(|index| State { len, capacity, index, so_far }));
        }
    }
    check_push(&Vec::from_iter(states.iter().copied().filter(|state| state.index == 0)));
    states.retain(|state| state.len > 0);
    check_remove(&states);
    check_swap_remove(&states);
    check_against_the_allocator();
}

fn check_push(states: &[State]) {
    Model::<State>::new(|s| ("push(new)".into(), s.before()), |s| s.regrown(s.len, 1))
        .suspect(
            "every push was counted as an allocation",
            "That is what a list pays. A `Vec` allocates only when `len()` has reached \
             `capacity()`.",
            |s| s.pushed(if s.is_full() { s.len } else { 0 }, 1),
        )
        .suspect(
            "regrowing was counted as free of moves",
            "The old block was full, so all that it held went to the new one.",
            |s| s.regrown(0, 1),
        )
        .suspect(
            "the new element was counted as a move",
            "It had no slot to move from. Count only those that were there before the push.",
            |s| s.regrown(s.len + 1, 1),
        )
        .suspect(
            "the cost was counted a push early",
            "Filling the last slot is free. It is the push after that which needs a new block.\n\
             Compare `len()` with `capacity()` before you push.",
            |s| if s.len + 1 == s.capacity { s.pushed(s.len + 1, 1) } else { s.pushed(0, 0) },
        )
        .check(states, |s| s.run(|counted| counted.push(Item(slots::new()))).0);
}

fn check_remove(states: &[State]) {
    let removed = |s: &State, total| s.removed(Vec::remove, total);
    let describe = |s: &State| (format!("remove({})", s.index), s.before());
    Model::new(describe, |s| removed(s, s.so_far + s.later()))
        .suspect(
            "the removed element was counted as a move",
            "It is handed back, and gets no other slot. Only those after it move.",
            |s| removed(s, s.so_far + s.later() + 1),
        )
        .suspect(
            "the wrong side was counted",
            "The elements before the index stay where they are. Those after it close the gap.",
            |s| removed(s, s.so_far + s.index),
        )
        .suspect(OVERWRITTEN, ADD_TO_IT, |s| removed(s, s.later()))
        .accident(
            Accident::Overflow,
            "a count went below 0",
            "Mind whether you read `len()` before the removal or after it.",
        )
        .check(states, |s| returning(s.run(|counted| counted.remove(s.index))));
}

fn check_swap_remove(states: &[State]) {
    let removed = |s: &State, total| s.removed(Vec::swap_remove, total);
    let describe = |s: &State| (format!("swap_remove({})", s.index), s.before());
    Model::new(describe, |s| removed(s, s.so_far + s.later().min(1)))
        .suspect(
            "removing the last was counted as a move",
            "When the last element goes it leaves no gap, so nothing has to fill one.",
            |s| removed(s, s.so_far + 1),
        )
        .suspect(
            "the swap was counted as free",
            "The last element goes into the gap, and that is a move.",
            |s| removed(s, s.so_far),
        )
        .suspect(OVERWRITTEN, ADD_TO_IT, |s| removed(s, s.later().min(1)))
        .check(states, |s| returning(s.run(|counted| counted.swap_remove(s.index))));
}

fn returning((view, item): (View, Item)) -> View {
    view.returning(item)
}

/// A count is worth having only if it is what really happened.
fn check_against_the_allocator() {
    for pushes in (1..=9).chain([1000]) {
        let case = Case::new(format!("push × {pushes}")).row("before", Row::text("empty")).begin();
        let mut counted = Counted { items: Vec::new(), moves: 0, allocations: 0 };
        let ((), usage) = measure(|| (0..pushes).for_each(|number: u64| counted.push(number)));
        if counted.allocations != usage.allocations {
            let why = "The check's allocator saw another number of blocks than you counted.";
            case.row("really", Row::text(format!("allocations {}", usage.allocations)))
                .row("yours", Row::text(format!("allocations {}", counted.allocations)))
                .fail(Mistake::new("the count is not what happened", why));
        }
    }
}

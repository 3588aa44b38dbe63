mod links;
mod slots;

use exercise::{Pool, Slot};
use harness::lists::{Item, Tag, tags};
use harness::{Model, Row, View};
use slots::new;

/// A free slot is an `Err` that holds its `next`.
#[derive(Clone)]
struct State {
    slots: Vec<Result<Tag, Option<usize>>>,
    first_free: Option<usize>,
}

impl State {
    fn new(count: usize, free: &[usize]) -> Self {
        let mut slots: Vec<_> = tags(count).into_iter().map(Ok).collect();
        for (place, &index) in free.iter().enumerate() {
            slots[index] = Err(free.get(place + 1).copied());
        }
        Self { slots, first_free: free.first().copied() }
    }

    fn view(&self) -> View {
        let label = |slot: &Result<Tag, _>| slot.map_or_else(links::arrow, |tag| tag.to_string());
        let (path, end) = links::follow(self.first_free, |index| self.slots.get(index)?.err());
        View::of(slots::numbered(self.slots.iter().map(label).collect()))
            .row(Row::chain(path).start("first_free").end(end))
    }

    /// Runs the learner's code on a pool in this state.
    fn run<R: std::fmt::Debug>(&self, code: impl FnOnce(&mut Pool<Item>) -> R) -> View {
        let slots = self.slots.iter().map(|slot| match *slot {
            Ok(tag) => Slot::Used(Item(tag)),
            Err(next) => Slot::Free { next },
        });
        let mut pool = Pool { slots: slots.collect(), first_free: self.first_free };
        let returned = code(&mut pool);
        let slots = pool.slots.iter().map(|slot| match slot {
            Slot::Used(item) => Ok(item.0),
            Slot::Free { next } => Err(*next),
        });
        Self { slots: slots.collect(), first_free: pool.first_free }.view().returning(returned)
    }

    fn second_free(&self) -> Option<usize> {
        self.slots[self.first_free?].err()?
    }

    /// With the new element `at` a slot, or else at the end.
    fn inserted(&self, at: Option<usize>, first_free: Option<usize>) -> (View, usize) {
        let mut slots = self.slots.clone();
        match at {
            Some(at) => slots[at] = Ok(new()),
            None => slots.push(Ok(new())),
        }
        (Self { slots, first_free }.view(), at.unwrap_or(self.slots.len()))
    }

    /// With the slot `at` freed and these links set, whether it was in use or not.
    fn freed(&self, at: usize, next: Option<usize>, first_free: Option<usize>) -> View {
        let mut slots = self.slots.clone();
        slots[at] = Err(next);
        Self { slots, first_free }.view().returning(self.slots[at].ok())
    }

    fn removed(&self, at: usize, next: Option<usize>, first_free: Option<usize>) -> View {
        match self.slots[at] {
            Ok(_) => self.freed(at, next, first_free),
            Err(_) => self.view().returning(None::<Tag>),
        }
    }
}

pub fn check(seed: u64) {
    let mut states = Vec::new();
    for count in 0..=3 {
        let orders = links::threadings(count, seed);
        states.extend(orders[..orders.len() - 1].iter().map(|free| State::new(count, free)));
    }
    states.extend(links::threadings(0, seed).last().map(|free| State::new(40, free)));
    check_insert(&states);
    let at_each = |s: &State| Vec::from_iter((0..s.slots.len()).map(|at| (s.clone(), at)));
    check_remove(&states.iter().flat_map(at_each).collect::<Vec<_>>());
}

fn check_insert(states: &[State]) {
    let done = |(view, index): (View, usize)| view.returning(index);
    Model::<State>::new(
        |s| ("insert(new)".into(), s.view()),
        |s| done(s.inserted(s.first_free, s.second_free())),
    )
    .suspect(
        "slots are never reused",
        "The pool grew although a slot was free, so it would grow for as long as the show runs.\n\
         Look at `first_free` before you push.",
        |s| done(s.inserted(None, s.first_free)),
    )
    .suspect(
        "a used slot is still on the free list",
        "The next insertion would overwrite this one.\nMove `first_free` on to the slot's `next`.",
        |s| done(s.inserted(s.first_free, s.first_free)),
    )
    .suspect(
        "the tail was lost",
        "The other free slots can no longer be found.\nRead the slot's `next` before you overwrite \
         the slot, and make that `first_free`.",
        |s| done(s.inserted(s.first_free, None)),
    )
    .suspect("the index is off by one", "After a push, the last index is `len() - 1`.", |s| {
        let (view, index) = s.inserted(s.first_free, s.second_free());
        view.returning(index + usize::from(s.first_free.is_none()))
    })
    .check(states, |state| state.run(|pool| pool.insert(Item(new()))));
}

fn check_remove(cases: &[(State, usize)]) {
    Model::<(State, usize)>::new(
        |(s, at)| (format!("remove({at})"), s.view()),
        |&(ref s, at)| s.removed(at, s.first_free, Some(at)),
    )
    .suspect(
        "a slot was freed twice",
        "The slot was on the free list already, and pushing it again has made a loop.\nLook at \
         the slot before you change anything.",
        |&(ref s, at)| s.freed(at, s.first_free, Some(at)),
    )
    .suspect(
        "a free slot's link was overwritten",
        "The slot was free already, so its `next` was part of the free list.\nLook at the slot \
         before you replace it.",
        |&(ref s, at)| match s.slots[at] {
            Ok(_) => s.freed(at, s.first_free, Some(at)),
            Err(_) => s.freed(at, s.first_free, s.first_free),
        },
    )
    .suspect(
        "slots are never reused",
        "The slot is free, but the free list doesn't lead to it.\nPoint `first_free` at it.",
        |&(ref s, at)| s.removed(at, s.first_free, s.first_free),
    )
    .suspect(
        "slots are never reused",
        "The slot is free, but it is not on the free list.\nPush it on the front.",
        |&(ref s, at)| s.removed(at, None, s.first_free),
    )
    .suspect(
        "the tail was lost",
        "The slots that were free before can no longer be found.\nThe old `first_free` becomes \
         this slot's `next`.",
        |&(ref s, at)| s.removed(at, None, Some(at)),
    )
    .suspect(
        "the links make a cycle",
        "The slot links to itself.\nRead the old `first_free` before you overwrite it.",
        |&(ref s, at)| s.removed(at, Some(at), Some(at)),
    )
    .check(cases, |(state, at)| state.run(|pool| pool.remove(*at)));
}

//! A show that can go back to an earlier step, in any storage that can be traced.
//!
//! Nothing is undone. An early copy of the show is kept, with the events since, and stepping that
//! copy forward gives the same show again.

use std::any::Any;

use sparklist_sim::{Event, Show, Storage};

use crate::log::{copy, traceable};
use crate::{Trace, Untraceable};

/// Going back replays at most about this many visits, so a larger show goes back fewer steps.
const MOST_REPLAYED: u64 = 5_000_000;
/// What a step costs apart from its pass, in visits.
const STEP_COST: u64 = 50;

/// A show, and what is needed to replay its latest steps.
pub struct Timeline {
    show: Show,
    /// The earliest step that can be replayed, once in each storage. Empty once that is given up.
    earliest: Vec<Show>,
    /// In order, each with the number of steps that came before it.
    events: Vec<(u64, Event)>,
}

impl Timeline {
    /// A timeline that starts where the show is.
    pub fn new(show: Show) -> Self {
        Self { earliest: in_every_storage(&show), events: Vec::new(), show }
    }

    /// The show as it is now.
    pub fn show(&self) -> &Show {
        &self.show
    }

    /// Takes a step, and then sends again any events that followed it before.
    pub fn step(&mut self) {
        step(&mut self.show, &self.events);
    }

    /// Like [`Show::move_to`].
    pub fn move_to(&mut self, storage: Box<dyn Storage>) {
        self.show.move_to(storage);
    }

    /// Sends an event to the show. After going back, this replaces the events that came later.
    pub fn send(&mut self, event: Event) {
        let now = self.show.steps();
        if self.events.last().is_some_and(|&(when, _)| when > now) {
            self.events.retain(|&(when, _)| when <= now);
            // One of them may have been the button coming up.
            self.send(Event::Release);
        }
        self.give_up_if_far_behind();
        self.show.send(event);
        let level = self.earliest.iter_mut().filter(|show| show.steps() == now);
        level.for_each(|show| show.send(event));
        self.events.push((now, event));
    }

    /// Takes a step, and watches it.
    pub(crate) fn trace_next_step(&mut self) -> Result<Trace, Untraceable> {
        let trace = Trace::of_next_step(&mut self.show)?;
        send_due(&mut self.show, &self.events);
        Ok(trace)
    }

    /// Goes to just after step `number`, in the same kind of storage as `like` or else in its
    /// own, and watches that step. Does nothing if it can't go back so far.
    pub(crate) fn trace_step(&mut self, number: u64, like: Option<&dyn Storage>) -> Option<Trace> {
        let wanted = kind(like.unwrap_or(self.show.storage()));
        let earliest = self.earliest.iter().find(|show| kind(show.storage()) == wanted);
        let earliest = earliest.filter(|show| show.steps() < number)?;
        self.show = earliest.copy_with(copy(earliest.storage())?);
        (self.show.steps() + 1..number).for_each(|_| self.step());
        self.trace_next_step().ok()
    }

    /// Gets ready to go back. After very many plain steps, that is no further than to now.
    pub fn prepare_to_go_back(&mut self) {
        self.give_up_if_far_behind();
        if self.earliest.is_empty() {
            self.earliest = in_every_storage(&self.show);
        }
        self.keep_up();
    }

    /// Steps the earliest copies on, so that replaying from them stays quick.
    pub(crate) fn keep_up(&mut self) {
        let first = self.show.steps().saturating_sub(self.reach());
        for show in &mut self.earliest {
            (show.steps()..first).for_each(|_| step(show, &self.events));
        }
        self.events.retain(|&(when, _)| when > first);
    }

    /// How many steps can be replayed quickly.
    pub(crate) fn reach(&self) -> u64 {
        (MOST_REPLAYED / (self.show.peak() as u64 + STEP_COST)).max(2)
    }

    /// So that a show that nobody looks back at doesn't collect events for ever.
    fn give_up_if_far_behind(&mut self) {
        let (now, limit) = (self.show.steps(), 3 * self.reach());
        if self.earliest.first().is_none_or(|show| now - show.steps() > limit) {
            self.earliest.clear();
            self.events.retain(|&(when, _)| when > now);
        }
    }
}

fn step(show: &mut Show, events: &[(u64, Event)]) {
    show.step();
    send_due(show, events);
}

fn send_due(show: &mut Show, events: &[(u64, Event)]) {
    let now = show.steps();
    let due = &events[events.partition_point(|&(when, _)| when < now)..];
    due.iter().take_while(|&&(when, _)| when == now).for_each(|&(_, event)| show.send(event));
}

fn in_every_storage(show: &Show) -> Vec<Show> {
    let filled = |mut storage: Box<dyn Storage>| {
        let exact = (kind(&*storage) == kind(show.storage())).then(|| copy(show.storage()));
        exact.flatten().unwrap_or_else(|| {
            show.storage().for_each(&mut |particle| storage.insert(*particle));
            storage
        })
    };
    traceable().map(|storage| show.copy_with(filled(storage))).into()
}

fn kind(storage: &dyn Storage) -> std::any::TypeId {
    (storage as &dyn Any).type_id()
}

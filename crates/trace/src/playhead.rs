//! Goes through a whole show a move at a time, from one step's pass into the next.

use sparklist_sim::Storage;

use crate::{Action, Moment, SEARCHED_STEPS, Timeline, Trace, Untraceable};

/// A place in the pass of a timeline's latest step. Each method takes that same timeline, and
/// those that return `false` have found nowhere to go, and have stayed where they were.
pub struct Playhead {
    trace: Trace,
    made: usize,
}

impl Playhead {
    /// Starts at the beginning of the latest step. If that can't be replayed, takes the next.
    pub fn new(timeline: &mut Timeline) -> Result<Self, Untraceable> {
        Trace::check(timeline.show())?;
        timeline.prepare_to_go_back();
        let replayed = timeline.trace_step(timeline.show().steps(), None);
        Ok(Self { trace: replayed.map_or_else(|| timeline.trace_next_step(), Ok)?, made: 0 })
    }

    /// Where it is.
    pub fn moment(&self) -> Moment<'_> {
        self.trace.after(self.made)
    }

    /// Makes the next move, or goes on to the start of the next step.
    pub fn next_move(&mut self, timeline: &mut Timeline) {
        if self.made < self.trace.moves().len() { self.made += 1 } else { self.next_step(timeline) }
    }

    /// Takes back the last move, or goes to the end of the step before.
    pub fn previous_move(&mut self, timeline: &mut Timeline) -> bool {
        match self.made.checked_sub(1) {
            Some(made) => self.made = made,
            None if self.previous_step(timeline) => self.made = self.trace.moves().len(),
            None => return false,
        }
        true
    }

    /// Goes to the start of the next step.
    pub fn next_step(&mut self, timeline: &mut Timeline) {
        if let Ok(trace) = timeline.trace_next_step() {
            *self = Self { trace, made: 0 };
            timeline.keep_up();
        }
    }

    /// Goes to the start of this step or, from there, to the start of the one before.
    pub fn previous_step(&mut self, timeline: &mut Timeline) -> bool {
        if std::mem::take(&mut self.made) > 0 {
            return true;
        }
        let trace = timeline.trace_step(self.trace.step() - 1, None);
        trace.map(|trace| self.trace = trace).is_some()
    }

    /// Goes to just after the first spark of the next burst is inserted.
    pub fn next_burst(&mut self, timeline: &mut Timeline) -> bool {
        self.seek(timeline, Trace::starts_burst)
    }

    /// Goes to just after the next removal.
    pub fn next_removal(&mut self, timeline: &mut Timeline) -> bool {
        self.seek(timeline, |trace, index| trace.moves()[index].action == Action::Remove)
    }

    /// Goes to the same step in the same kind of storage as `like`, and there to the move that
    /// does the same to the same particle.
    pub fn change_storage(&mut self, timeline: &mut Timeline, like: &dyn Storage) -> bool {
        let Some(trace) = timeline.trace_step(self.trace.step(), Some(like)) else { return false };
        let last = self.moment().last_move();
        let made = (0..=trace.moves().len()).find(|&made| trace.after(made).last_move() == last);
        *self = Self { trace, made: made.unwrap_or(0) };
        true
    }

    fn seek(&mut self, timeline: &mut Timeline, is_wanted: fn(&Trace, usize) -> bool) -> bool {
        let find =
            |trace: &Trace, from| (from..trace.moves().len()).find(|&at| is_wanted(trace, at));
        if let Some(index) = find(&self.trace, self.made) {
            self.made = index + 1;
            return true;
        }
        for searched in 0..SEARCHED_STEPS {
            let is_too_slow = searched > 10 * timeline.reach();
            let Some(trace) = timeline.trace_next_step().ok().filter(|_| !is_too_slow) else {
                break;
            };
            if let Some(index) = find(&trace, 0) {
                *self = Self { trace, made: index + 1 };
                timeline.keep_up();
                return true;
            }
        }
        timeline.trace_step(self.trace.step(), None);
        false
    }
}

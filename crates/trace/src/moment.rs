//! A pass stopped between two moves.

use sparklist_sim::Particle;

use crate::log::LoggedFate;
use crate::{Action, Listing, Snapshot, Tag, Trace};

/// How things stand after some of a trace's moves. Get one from [`Trace::after`].
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub(crate) trace: &'a Trace,
    /// How many moves have been made.
    pub(crate) made: usize,
}

impl<'a> Moment<'a> {
    /// The pass that it is in.
    pub fn trace(self) -> &'a Trace {
        self.trace
    }

    /// How many moves have been made, which is also the number of the last.
    pub fn made(self) -> usize {
        self.made
    }

    /// What the last move did, and to which particle.
    pub fn last_move(self) -> Option<(Action, Option<Tag>)> {
        self.last().map(|index| (self.trace.moves()[index].action, self.trace.subject(index)))
    }

    /// The particle that the pass is at, unless it has come to the end.
    pub fn current(self) -> Option<Tag> {
        self.trace.moves.current(self.next()).map(|visit| visit.tag)
    }

    /// The particle whose visit made the last move, as that visit found it and left it.
    pub fn visited(self) -> Option<[Particle; 2]> {
        self.trace.moves.current(self.last()?).map(|visit| [visit.found, visit.left])
    }

    /// The storage, with what the last move changed marked.
    pub fn snapshot(self) -> Snapshot {
        let Trace { moves, view, .. } = self.trace;
        let index = self.last().unwrap_or(0);
        view.snapshot(moves, index, self.next() > index)
    }

    /// The newborns that wait outside the storage, oldest first, if it has a buffer for them.
    pub fn buffer(self) -> Option<Vec<Tag>> {
        self.trace.view.buffer(&self.trace.moves, self.next())
    }

    /// Every particle that there is: those that have been visited have taken their step, and the
    /// others haven't.
    pub fn particles(self) -> impl Iterator<Item = &'a Particle> {
        let (moves, next) = (&self.trace.moves, self.next());
        let (done, to_come) = moves.log.visits.split_at(moves.list[next].visit());
        let kept = done.iter().filter(|visit| visit.outcome == LoggedFate::Lives);
        let to_come = to_come.iter().zip(&moves.born[done.len()..]);
        let waiting = to_come.filter(move |(_, born)| **born as usize <= next);
        kept.map(|visit| &visit.left).chain(waiting.map(|(visit, _)| &visit.found))
    }

    /// The pass's code, and the line that made the last move.
    pub fn listing(self) -> Listing {
        let (moves, source) = (&self.trace.moves, self.trace.view.source());
        let Some(index) = self.last() else { return source.listing(source.start) };
        let has_faded =
            moves.current(index).is_some_and(|visit| visit.outcome == LoggedFate::Fades);
        source.listing(match moves.list[index].action {
            Action::Keep if moves.visits_newborn(index) => source.keep_newborn,
            Action::Keep => source.keep,
            Action::Insert => source.insert,
            Action::Remove if has_faded => source.remove_faded,
            Action::Remove => source.remove_burst,
            Action::Finish => source.finish,
        })
    }

    /// Why the last move was made or, before the first, what the whole pass does.
    pub fn explanation(self) -> String {
        match self.last() {
            Some(index) => self.trace.view.explain(&self.trace.moves, index).1,
            None => format!("{}.", self.trace.summary()),
        }
    }

    fn last(self) -> Option<usize> {
        self.made.checked_sub(1)
    }

    /// The move that this is just before. The last move changes nothing, so it stands for both.
    fn next(self) -> usize {
        self.made.min(self.trace.moves().len() - 1)
    }
}

//! One pass of a real storage, to be read a move at a time.
//!
//! [`Trace::of_next_step`] wraps the function that a storage calls on each particle, and so gets a
//! log of the visits: who, where in memory, and with what fate. The moves and their diagrams are
//! all read from that log. The storages know nothing about it.
//!
//! A [`Playhead`] goes through a whole [`Timeline`] of passes, forward and back.
//!
//! ```
//! use sparklist_sim::{Scene, Show};
//! use sparklist_storage::ListStorage;
//! use sparklist_trace::Trace;
//!
//! let mut show = Show::new(Scene::built_in("lab")?, 0, Box::new(ListStorage::default()));
//! let trace = Trace::of_next_step(&mut show)?;
//! assert!(trace.page(0, 80).contains("[sentinel]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod listing;
mod log;
mod moment;
mod moves;
mod pick;
mod playhead;
mod print;
mod snapshot;
mod tag;
mod timeline;
mod view;

use sparklist_diagram::Diagram;
use sparklist_sim::{Particle, Show};

pub use listing::Listing;
pub use log::{is_linked, is_traceable};
pub use moment::Moment;
pub use moves::{Action, Move};
pub use pick::{SEARCHED_STEPS, first_eventful_step};
pub use playhead::Playhead;
pub use print::{Detail, print};
pub use snapshot::{Cell, Snapshot};
pub use tag::{LEGEND, Tag};
pub use timeline::Timeline;

use log::Log;
use moves::Moves;
use view::Explainer;

/// The storage doesn't visit its particles one at a time.
#[derive(Debug, thiserror::Error)]
#[error(
    "this storage moves whole columns at once, so it has no visits to trace; \
     choose list, pool, slotmap or arena"
)]
pub struct Untraceable;

/// The moves of one pass. They are counted from 0 here, and from 1 on a page.
pub struct Trace {
    step: u64,
    moves: Moves,
    view: Box<dyn Explainer>,
}

impl Trace {
    /// Whether the show's storage can be traced.
    pub fn check(show: &Show) -> Result<(), Untraceable> {
        if is_traceable(show.storage()) { Ok(()) } else { Err(Untraceable) }
    }

    /// Takes the show's next step, just as [`Show::step`] would, and watches it.
    pub fn of_next_step(show: &mut Show) -> Result<Self, Untraceable> {
        Self::check(show)?;
        let mut log = None;
        show.step_with(|storage, step| log = Log::of_pass(storage, step));
        let moves = Moves::new(log.ok_or(Untraceable)?);
        Ok(Self { step: show.steps(), view: view::of(&moves), moves })
    }

    /// Which step it is, counting from 1.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// How things stand after so many moves, or after them all if there are fewer.
    pub fn after(&self, moves: usize) -> Moment<'_> {
        Moment { trace: self, made: moves.min(self.moves().len()) }
    }

    /// The particles as the pass found them, this step's launches included, in storage order.
    pub fn start(&self) -> &[Particle] {
        &self.moves.log.start
    }

    /// Each particle as its visit found it and left it, in visiting order.
    pub fn visits(&self) -> impl Iterator<Item = [&Particle; 2]> {
        self.moves.log.visits.iter().map(|visit| [&visit.found, &visit.left])
    }

    /// Every move. The last is always [`Action::Finish`].
    pub fn moves(&self) -> &[Move] {
        &self.moves.list
    }

    /// The particle that a move keeps, inserts or removes.
    pub fn subject(&self, index: usize) -> Option<Tag> {
        self.moves.subject(index).map(|visit| visit.tag)
    }

    /// Whether a move inserts the first spark of a burst.
    pub fn starts_burst(&self, index: usize) -> bool {
        self.moves.starts_burst(index)
    }

    /// One line on the whole pass.
    pub fn summary(&self) -> String {
        let count = |action| self.moves().iter().filter(|one| one.action == action).count();
        let (born, gone) = (count(Action::Insert), count(Action::Remove));
        let (step, name, before) = (self.step, self.view.name(), self.start().len());
        let after = before + born - gone;
        format!(
            "Step {step} of the {name}: {before} before, {born} born, {gone} gone, {after} after"
        )
    }

    /// A move's heading, the storage before and after it, and why, in `width` columns.
    pub fn page(&self, index: usize, width: usize) -> String {
        let (code, why) = self.view.explain(&self.moves, index);
        let heading = format!("Move {} of {}: {code}", index + 1, self.moves().len());
        let draw = |after| {
            let snapshot = self.view.snapshot(&self.moves, index, after);
            snapshot.rows().fold(Diagram::new().width(width), |diagram, row| diagram.row("", row))
        };
        let diagrams = match self.moves()[index].action {
            Action::Finish => draw(false).to_string(),
            _ => format!("before\n{}after\n{}", draw(false), draw(true)),
        };
        format!(
            "{}\n\n{diagrams}\n{}\n",
            textwrap::fill(&heading, width),
            textwrap::fill(&why, width)
        )
    }

    /// Where in memory a move's visit took place, and how far that is from the one before.
    pub fn whereabouts(&self, index: usize) -> Option<String> {
        let (visits, at) = (&self.moves.log.visits, self.moves()[index].visit());
        let (tag, address) = visits.get(at).map(|visit| (visit.tag, visit.address))?;
        let hop = at.checked_sub(1).map_or(String::new(), |last| {
            let last = visits[last];
            match address.abs_diff(last.address) {
                0 => format!(", just where {} was", last.tag),
                bytes if address > last.address => format!(", {bytes} bytes after {}", last.tag),
                bytes => format!(", {bytes} bytes before {}", last.tag),
            }
        });
        Some(format!("{tag} is visited at {address:#x}{hop}."))
    }
}

//! The lecture view's keys, and how time passes in it.

use sparklist_trace::Playhead;

use super::App;
use crate::font::Font;
use crate::lecture::MAX_LECTURE_PARTICLES;

/// How fast the lecture view goes when it isn't paused.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Pace {
    #[default]
    Full,
    SlowMoves,
    SlowSteps,
}

impl Pace {
    /// How many ticks each move or step takes.
    fn ticks(self) -> u32 {
        match self {
            Pace::Full => 1,
            Pace::SlowMoves => 24,
            Pace::SlowSteps => 10,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Pace::Full => "",
            Pace::SlowMoves => "slow: by moves",
            Pace::SlowSteps => "slow: by steps",
        }
    }
}

/// Where a key goes in the lecture view.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Go {
    NextMove,
    PreviousMove,
    NextStep,
    PreviousStep,
    NextBurst,
    NextRemoval,
}

/// The lecture view, while it is on.
pub(super) struct Lecture {
    pub playhead: Playhead,
    pub pace: Pace,
    pub font: Font,
    /// Since the last move or step.
    ticks: u32,
}

impl App {
    /// Turns the lecture view on, or says why it can't be.
    pub(super) fn start_lecture(&mut self) {
        if self.is_too_large_for_lecture() {
            return;
        }
        // Past the storages that have no pass to show, if there is one that has.
        let is_traceable =
            |it: &&sparklist_sim::StorageKind| sparklist_trace::is_traceable(&*(it.new)());
        if !sparklist_trace::is_traceable(self.show().storage())
            && let Some(storage) = self.storages[1..].iter().find(is_traceable)
        {
            let notice =
                format!("{} can't be traced, so this is the {}", self.storage(), storage.name);
            self.set_storage(storage.name);
            self.notify(notice);
        }
        match Playhead::new(&mut self.timeline) {
            Ok(playhead) => {
                let (pace, font) = Default::default();
                self.lecture = Some(Lecture { playhead, pace, font, ticks: 0 });
            }
            Err(_) => self.notify("the lecture view shows only the built-in storages".into()),
        }
    }

    pub(super) fn tick_lecture(&mut self) {
        let Some(lecture) = &mut self.lecture else { return };
        lecture.ticks = (lecture.ticks + 1) % lecture.pace.ticks();
        match (lecture.ticks, lecture.pace) {
            (0, Pace::SlowMoves) => self.go(Go::NextMove),
            (0, _) => self.go(Go::NextStep),
            _ => {}
        }
    }

    /// Goes into slow motion, on to the other kind, and back to full speed.
    pub(super) fn change_pace(&mut self) {
        let Some(lecture) = &mut self.lecture else { return };
        lecture.pace = match lecture.pace {
            Pace::Full => Pace::SlowMoves,
            slow if self.paused => slow,
            Pace::SlowMoves => Pace::SlowSteps,
            Pace::SlowSteps => Pace::Full,
        };
        self.paused = false;
    }

    pub(super) fn go(&mut self, go: Go) {
        let Some(Lecture { playhead, .. }) = &mut self.lecture else { return };
        let timeline = &mut self.timeline;
        let refusal = match go {
            Go::NextMove => {
                playhead.next_move(timeline);
                None
            }
            Go::NextStep => {
                playhead.next_step(timeline);
                None
            }
            Go::PreviousMove => (!playhead.previous_move(timeline)).then_some(EARLIEST),
            Go::PreviousStep => (!playhead.previous_step(timeline)).then_some(EARLIEST),
            Go::NextBurst => (!playhead.next_burst(timeline)).then_some("no burst comes soon"),
            Go::NextRemoval => {
                (!playhead.next_removal(timeline)).then_some("no removal comes soon")
            }
        };
        refusal.into_iter().for_each(|refusal| self.notify(refusal.to_owned()));
        if self.is_too_large_for_lecture() {
            self.set_view(super::View::Show);
        }
    }

    fn is_too_large_for_lecture(&mut self) -> bool {
        let is_too_large = self.show().storage().len() > MAX_LECTURE_PARTICLES;
        if is_too_large {
            self.notify(format!(
                "the lecture view follows at most {MAX_LECTURE_PARTICLES} particles"
            ));
        }
        is_too_large
    }
}

const EARLIEST: &str = "it goes no further back than this";

//! The keys `p` and `b`. What they have to say appears under the verdict.

use sparklist_course::play::{self, BackgroundBuild, Mode, Update};
use sparklist_course::text::paragraph;
use sparklist_io::interrupt::Interrupted;

use super::Watch;
use crate::pages;

impl Watch<'_, '_> {
    /// Has it start once the file has been checked.
    pub(super) fn ask_for(&mut self, mode: Mode) {
        match mode.ensure_offered(self.exercise, self.session.course) {
            Ok(()) => (self.asked_for, self.plays_on_save) = (Some(mode), mode == Mode::Play),
            Err(error) => self.show(paragraph(&error.to_string())),
        }
    }

    /// Builds what `p` needs, unless that has been started already.
    pub(super) fn build_in_background(&mut self) {
        self.background.get_or_insert_with(|| BackgroundBuild::start(&self.session.checkout));
    }

    /// Runs the show or the timing, until it ends, a file is saved or the learner stops it.
    pub(super) fn play(&mut self, mode: Mode) {
        let Some(verdict) = self.verdict.clone().filter(|verdict| mode.accepts(verdict)) else {
            return self.show(paragraph(match mode {
                Mode::Play => pages::WAITING_TO_PLAY,
                Mode::Bench => "Your storage can be timed once it passes.",
            }));
        };
        // The learner is waiting now, so what is left is built at the usual priority.
        self.background = None;
        let above = self.task_and_verdict() + "\n";
        let (events, exercise, terminal) = (&self.events, self.exercise, &mut self.terminal);
        let mut results = String::new();
        let mut tell = |update: Update| {
            let status = match update {
                Update::Building(line) => {
                    paragraph(&format!("{}\n{}", pages::building(mode), line.trim()))
                }
                Update::Running if mode == Mode::Play => paragraph(&pages::playing(&verdict)),
                Update::Running => paragraph("Timing…"),
                Update::Output(line) => {
                    results += &format!("{line}\n");
                    results.clone()
                }
            };
            let page = format!("{above}{status}");
            terminal.scroll_past(&page);
            _ = terminal.draw(&page, "q stop");
        };
        let cancel = || events.should_stop(exercise);
        let ended = play::run(&self.session.checkout, exercise, mode, &cancel, &mut tell);

        self.build_in_background();
        self.events.discard_keys();
        // After a save, or a failure that the next save may mend, the show starts again.
        self.plays_on_save &= !self.events.is_empty() || matches!(ended, Ok(Some(_)));
        let ending = match ended {
            Ok(None) => String::new(),
            Ok(Some(failure)) if self.plays_on_save => {
                format!("{failure}\n{}", paragraph(pages::WAITING_TO_PLAY))
            }
            Ok(Some(failure)) => failure.to_string(),
            Err(error) if error.is::<Interrupted>() => String::new(),
            Err(error) => paragraph(&format!("{error:#}")),
        };
        self.show(results + &ending);
    }
}

//! What each of watch mode's screens says.

use sparklist_course::play::Mode;
use sparklist_course::text::paragraph;

use super::steps::Steps;
use super::{Comparison, Watch};
use crate::pages;
use crate::terminal;

pub enum Screen {
    /// The task and its verdict.
    Exercise,
    /// Every exercise, with this one chosen.
    List(usize),
    /// The debugger.
    Steps(Steps),
    /// Our solution, beside the learner's.
    Solution(Comparison),
    ConfirmReset,
}

impl Watch<'_, '_> {
    pub(super) fn page(&self) -> String {
        match self.screen {
            Screen::Exercise => self.exercise_page(),
            Screen::List(at) => pages::list(self.session, &self.session.course.exercises()[at]),
            Screen::Steps(ref steps) => steps.page(),
            Screen::Solution(ref comparison) => comparison.page(terminal::size().0),
            Screen::ConfirmReset => format!(
                "Put the starter back in {}?\nYour version will be kept as a backup.",
                self.exercise.path()
            ),
        }
    }

    pub(super) fn task_and_verdict(&self) -> String {
        let verdict = self.verdict.as_ref().map_or("Checking…\n".to_owned(), ToString::to_string);
        format!("{}\n{verdict}", pages::introduction(self.session, self.exercise))
    }

    fn exercise_page(&self) -> String {
        let mut page = self.task_and_verdict();
        if self.passed() {
            let onward = match self.session.after(self.exercise) {
                Some(next) => format!("Press n for the next exercise, {}.", next.name),
                None => "That was the last one: you have finished the course.".to_owned(),
            };
            page += "\n";
            if let Some(review) = self.review.as_ref().filter(|review| !review.is_empty()) {
                page += &format!("{review}\n");
            }
            if let Some(recap) =
                pages::recap(self.session, self.exercise).filter(|_| self.was_to_do)
            {
                page += &format!("{recap}\n");
            }
            if Mode::Play.is_offered_by(self.exercise) {
                page += &paragraph("Press p to see the show run on your code.");
            }
            page += &paragraph(&onward);
        }
        if !self.extra.is_empty() {
            page += &format!("\n{}", self.extra);
        }
        page
    }

    pub(super) fn keys(&self) -> String {
        let keys: &[(bool, &str)] = match self.screen {
            Screen::Exercise => &[
                (!self.passed(), "h hint"),
                (self.has_steps(), "s step through"),
                (self.passed(), "o our solution"),
                (Mode::Play.is_offered_by(self.exercise), "p play"),
                (Mode::Bench.is_offered_by(self.exercise) && self.passed(), "b bench"),
                (true, if self.passed() { "n next" } else { "n skip" }),
                (true, "l list   r reset   q quit"),
            ],
            Screen::List(_) => &[(true, "↑↓ choose   Enter open   q back")],
            Screen::Steps(ref steps) => return steps.keys(self.passed()),
            Screen::Solution(_) => &[(true, "↑↓ scroll   s step through ours   q back")],
            Screen::ConfirmReset => &[(true, "y reset   any other key: keep my version")],
        };
        let offered = keys.iter().filter(|(offered, _)| *offered).map(|(_, key)| *key);
        offered.collect::<Vec<_>>().join("   ")
    }
}

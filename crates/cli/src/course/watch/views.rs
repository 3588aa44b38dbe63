//! What each of the watcher's pages says.

use sparklist_course::stage::Act;
use sparklist_course::text::{indented, paragraph};

use super::Watcher;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    /// The task and its verdict.
    Exercise,
    /// Every exercise, with this one chosen.
    List(usize),
    /// This step of the failing case.
    Step(usize),
    Solution,
    ConfirmReset,
}

impl Watcher<'_, '_> {
    pub(super) fn page(&self) -> String {
        match self.view {
            View::Exercise => self.exercise_page(),
            View::List(at) => self.session.list(&self.session.course.exercises()[at]),
            View::Step(at) => {
                let headline =
                    self.verdict.iter().map(|v| format!("✗ {}: {}", v.operation, v.name));
                let (headline, steps) = (String::from_iter(headline), self.steps());
                format!(
                    "{headline}\n\nStep {} of {}\n\n{}",
                    at + 1,
                    steps.len(),
                    indented(&steps[at])
                )
            }
            View::Solution => self.exercise.solution(),
            View::ConfirmReset => format!(
                "Put the starter back in {}?\nYour version will be kept as a backup.",
                self.exercise.path()
            ),
        }
    }

    fn exercise_page(&self) -> String {
        let mut page = self.session.introduction(self.exercise) + "\n";
        page += &self.verdict.as_ref().map_or("Checking…\n".to_owned(), ToString::to_string);
        if self.passed() {
            let onward = match self.session.after(self.exercise) {
                Some(next) => format!("Press n for the next exercise, {}.", next.name),
                None => "That was the last one: you have finished the course.".to_owned(),
            };
            page += "\n";
            if Act::Play.suits(self.exercise) {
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
        let keys: &[(bool, &str)] = match self.view {
            View::Exercise => &[
                (!self.passed(), "h hint"),
                (!self.steps().is_empty(), "s step through"),
                (self.passed(), "o our solution"),
                (Act::Play.suits(self.exercise), "p play"),
                (Act::Bench.suits(self.exercise) && self.passed(), "b bench"),
                (true, if self.passed() { "n next" } else { "n skip" }),
                (true, "l list   r reset   q quit"),
            ],
            View::List(_) => &[(true, "↑↓ choose   Enter open   q back")],
            View::Step(_) => &[(true, "→ forward   ← back   q back to the verdict")],
            View::Solution => &[(true, "↑↓ scroll   q back")],
            View::ConfirmReset => &[(true, "y reset   any other key: keep my version")],
        };
        let offered = keys.iter().filter(|(offered, _)| *offered).map(|(_, key)| *key);
        offered.collect::<Vec<_>>().join("   ")
    }
}

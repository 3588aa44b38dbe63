//! The debugger's screen: one step of a recording, and the keys that move through it.

use std::rc::Rc;

use anyhow::Result;
use sparklist_course::debugger::Recording;
use sparklist_course::text::paragraph;
use sparklist_io::interrupt::Interrupted;

use super::{Screen, Watch};
use crate::pages;
use crate::terminal;
use crate::terminal::KeyCode::{self, Char};

/// The rule and the line of keys under the page.
const FOOTER_ROWS: usize = 2;

/// Whose code is being stepped through.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Learner,
    Course,
}

/// A recording, or the reason that there is none.
pub type Recorded = Result<Rc<Recording>, String>;

pub struct Steps {
    recording: Rc<Recording>,
    author: Author,
    step: usize,
}

impl Watch<'_, '_> {
    pub(super) fn has_steps(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.case.is_some())
    }

    /// Records the case, unless that is done. A save, or quitting, abandons the work.
    fn record(&mut self, author: Author) -> Option<Recorded> {
        let (events, exercise) = (&self.events, self.exercise);
        let cancel = || events.should_stop(exercise);
        let recording = match author {
            Author::Learner if self.recorded.is_some() => return self.recorded.clone(),
            Author::Learner => self.session.debug(exercise, self.verdict.as_mut()?, &cancel),
            Author::Course => self.session.debug_solution(exercise, &cancel),
        };
        let recorded = match recording {
            Err(error) if error.is::<Interrupted>() => return None,
            result => result.map(Rc::new).map_err(|error| pages::no_steps(&error)),
        };
        if author == Author::Learner {
            self.recorded = Some(recorded.clone());
        }
        Some(recorded)
    }

    /// Adds the quoted line to the verdict that is on the screen.
    pub(super) fn find_line(&mut self) -> Result<()> {
        self.record(Author::Learner);
        anyhow::ensure!(!sparklist_io::interrupt::requested(), Interrupted);
        if self.edited && self.extra.is_empty() && matches!(self.screen, Screen::Exercise) {
            self.terminal.scroll_past(&pages::introduction(self.session, self.exercise));
        }
        Ok(())
    }

    pub(super) fn step_through(&mut self, author: Author) {
        _ = self.terminal.draw(&self.page(), "Recording…");
        match self.record(author) {
            Some(Ok(recording)) => self.open(Screen::Steps(Steps { recording, author, step: 0 })),
            Some(Err(reason)) => {
                self.open(Screen::Exercise);
                self.show(paragraph(&reason));
            }
            None => {}
        }
    }

    /// A key on the debugger's screen.
    pub(super) fn step(&mut self, key: KeyCode) {
        let has_passed = self.passed();
        let Screen::Steps(steps) = &mut self.screen else { return };
        match (key, steps.author) {
            (Char('o'), Author::Learner) if has_passed => self.step_through(Author::Course),
            (Char('o'), Author::Course) => self.step_through(Author::Learner),
            _ if steps.press(key) => self.terminal.top = 0,
            _ => self.terminal.scroll(key),
        }
    }
}

impl Steps {
    pub fn page(&self) -> String {
        let (columns, rows) = terminal::size();
        let whose = if self.author == Author::Learner { "in your code" } else { "in our solution" };
        self.recording.page(self.step, whose, columns, rows.saturating_sub(FOOTER_ROWS))
    }

    pub fn keys(&self, has_passed: bool) -> String {
        let other = match self.author {
            _ if self.recording.quote().is_some() => "v verdict's line   ",
            Author::Learner if has_passed => "o our solution   ",
            Author::Learner => "",
            Author::Course => "o your code   ",
        };
        format!("→ ← step   n p next, previous iteration   {other}q back")
    }

    /// Moves, if this is a key that does. Returns whether it is.
    fn press(&mut self, key: KeyCode) -> bool {
        let (recording, last) = (&self.recording, self.recording.steps() - 1);
        self.step = match key {
            KeyCode::Right | KeyCode::Enter | Char(' ' | 's' | 'l') => last.min(self.step + 1),
            KeyCode::Left | KeyCode::Backspace | Char('h') => self.step.saturating_sub(1),
            Char('n') => recording.next_iteration(self.step),
            Char('p') => recording.previous_iteration(self.step),
            Char('v') => recording.quote().map_or(self.step, |quote| quote.step),
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => return false,
        };
        true
    }
}

//! Watch mode: shows one exercise, checks it at every save, and answers single keys.

mod comparison;
mod events;
mod play;
mod screens;
mod steps;

use anyhow::Result;
use sparklist_course::play::{BackgroundBuild, Mode};
use sparklist_course::text::{coloured, paragraph};
use sparklist_course::{Exercise, Session, Verdict};
use sparklist_io::interrupt::{self, Interrupted};

use super::pages;
use super::saves::Saves;
use crate::terminal::KeyCode::{self, Char};
use crate::terminal::{self, Input, Terminal};
use comparison::Comparison;
use events::{Event, Events};
use screens::Screen;
use steps::{Author, Recorded};

struct Watch<'a, 's> {
    session: &'s mut Session<'a>,
    terminal: Terminal,
    events: Events<'a>,
    exercise: &'a Exercise,
    /// `None` while the file is waiting to be checked.
    verdict: Option<Verdict>,
    /// The steps of the case that the verdict is about, once they have been asked for.
    recorded: Option<Recorded>,
    /// Hints, results or notices, shown under the verdict.
    extra: String,
    /// What a right answer costs. `None` until that has been worked out.
    review: Option<String>,
    screen: Screen,
    /// Whether the learner has saved since coming to this exercise.
    edited: bool,
    /// Whether this exercise was still to do when they came to it.
    was_to_do: bool,
    /// The show or the timing, if it is to start once there is a verdict.
    asked_for: Option<Mode>,
    /// Whether the next save starts the show again.
    plays_on_save: bool,
    /// It starts after the first check, and is stopped while the show or the timing runs.
    background: Option<BackgroundBuild>,
}

/// Watches until the learner quits.
pub fn run<'a>(session: &mut Session<'a>, exercise: &'a Exercise) -> Result<()> {
    session.go_to(exercise)?;
    let mut watch = Watch {
        events: Events::new(Saves::new(session)),
        was_to_do: !session.is_done(exercise),
        session,
        terminal: Terminal::open(coloured)?,
        exercise,
        verdict: None,
        recorded: None,
        extra: String::new(),
        review: None,
        screen: Screen::Exercise,
        edited: false,
        asked_for: None,
        plays_on_save: false,
        background: None,
    };
    while watch.turn()? {}
    Ok(())
}

impl<'a> Watch<'a, '_> {
    /// Draws, then deals with one thing. Returns whether to go on.
    fn turn(&mut self) -> Result<bool> {
        for notice in self.session.notices.drain(..) {
            self.extra += &paragraph(&notice);
        }
        self.terminal.draw(&self.page(), &self.keys())?;
        if self.events.is_empty() {
            if self.verdict.is_none() {
                return self.check().map(|()| true);
            }
            if self.recorded.is_none() && self.verdict.as_ref().is_some_and(Verdict::wants_line) {
                return self.find_line().map(|()| true);
            }
            if let Some(mode) = self.asked_for.take() {
                self.play(mode);
                return Ok(true);
            }
            if self.passed() && self.review.is_none() {
                return self.review().map(|()| true);
            }
        }
        let is_home = matches!(self.screen, Screen::Exercise);
        match self.events.next(self.exercise)? {
            Event::Input(Input::Quit) => return Ok(false),
            Event::Input(Input::Key(Char('q'))) if is_home => return Ok(false),
            Event::Input(Input::Key(key)) if is_home => self.command(key)?,
            Event::Input(Input::Key(key)) => self.answer(key)?,
            Event::Input(Input::Resized) => {}
            Event::Saved(exercise) => self.saved(exercise)?,
        }
        Ok(true)
    }

    fn saved(&mut self, exercise: &'a Exercise) -> Result<()> {
        if exercise.name != self.exercise.name {
            self.go_to(exercise)?;
        }
        (self.verdict, self.screen, self.edited) = (None, Screen::Exercise, true);
        self.asked_for = self.plays_on_save.then_some(Mode::Play);
        self.extra.clear();
        Ok(())
    }

    /// Checks the file. Another save, or quitting, abandons the check.
    fn check(&mut self) -> Result<()> {
        let (events, exercise) = (&self.events, self.exercise);
        events.catch_up(exercise);
        self.recorded = None;
        match self.session.check(exercise, &|| events.should_stop(exercise)) {
            Ok(verdict) => (self.verdict, self.review) = (Some(verdict), None),
            Err(error) if error.is::<Interrupted>() && !interrupt::requested() => {}
            Err(error) => return Err(error),
        }
        self.build_in_background();
        if self.edited {
            self.terminal.scroll_past(&pages::introduction(self.session, exercise));
        }
        Ok(())
    }

    /// Works out the review, now that the pass is on the screen. A save, or quitting, abandons it.
    fn review(&mut self) -> Result<()> {
        let (events, exercise) = (&self.events, self.exercise);
        let Some(verdict) = &self.verdict else { return Ok(()) };
        self.review = match self.session.review(exercise, verdict, &|| events.should_stop(exercise))
        {
            Err(error) if interrupt::requested() => return Err(error),
            review => Some(review.unwrap_or_default()),
        };
        Ok(())
    }

    /// A key on the exercise's own page.
    fn command(&mut self, key: KeyCode) -> Result<()> {
        match key {
            Char('h') => {
                let hints = pages::hints(self.session.hint(self.exercise)?);
                self.show(hints.join("\n"));
            }
            Char('n') => match self.session.after(self.exercise) {
                Some(next) => self.go_to(next)?,
                None => self.show(paragraph("Every other exercise is done.")),
            },
            Char('l') => self.open(Screen::List(self.session.position(self.exercise))),
            Char('s') if self.has_steps() => self.step_through(Author::Learner),
            Char('o') if self.passed() => {
                let source = self.session.checkout.read(self.exercise).unwrap_or_default();
                self.open(Screen::Solution(Comparison::new(self.exercise, &source)));
            }
            Char('o') => self.show(paragraph(&format!(
                "Our solution opens once you have passed. To see it now, run\n\
                 `cargo course solution {} --reveal`.",
                self.exercise.name
            ))),
            Char('r') => self.open(Screen::ConfirmReset),
            Char('p') => self.ask_for(Mode::Play),
            Char('b') => self.ask_for(Mode::Bench),
            Char('c') => (self.verdict, self.edited) = (None, true),
            key => self.terminal.scroll(key),
        }
        Ok(())
    }

    /// A key on any other page.
    fn answer(&mut self, key: KeyCode) -> Result<()> {
        let all = self.session.course.exercises();
        match (&self.screen, key) {
            (Screen::ConfirmReset, Char('y')) => {
                let report = self.session.reset(self.exercise);
                self.events.catch_up(self.exercise);
                self.go_to(self.exercise)?;
                self.show(paragraph(&report.unwrap_or_else(|error| format!("{error:#}"))));
            }
            (Screen::ConfirmReset, _) | (_, KeyCode::Esc | Char('q')) => {
                self.open(Screen::Exercise)
            }
            (&Screen::List(at), KeyCode::Enter) => self.go_to(&all[at])?,
            (&Screen::List(at), key) => self.open(Screen::List(moved(at, key, all.len()))),
            (Screen::Solution(_), Char('s')) => self.step_through(Author::Course),
            (Screen::Steps(_), key) => self.step(key),
            (_, key) => self.terminal.scroll(key),
        }
        Ok(())
    }

    /// Opens a screen, scrolled to the line that matters most.
    fn open(&mut self, screen: Screen) {
        self.screen = screen;
        match &self.screen {
            Screen::List(_) => {
                let marked = self.page().lines().position(|line| line.starts_with('→'));
                self.terminal.centre(marked.unwrap_or(0));
            }
            Screen::Solution(comparison) => {
                self.terminal.scroll_past(&comparison.above_first_part(terminal::size().0));
            }
            _ => self.terminal.top = 0,
        }
    }

    fn show(&mut self, extra: String) {
        self.extra = extra;
        self.terminal.scroll_past(&self.page());
    }

    fn go_to(&mut self, exercise: &'a Exercise) -> Result<()> {
        (self.exercise, self.verdict, self.edited) = (exercise, None, false);
        (self.asked_for, self.plays_on_save) = (None, false);
        self.was_to_do = !self.session.is_done(exercise);
        self.extra.clear();
        self.open(Screen::Exercise);
        self.session.go_to(exercise)
    }

    fn passed(&self) -> bool {
        self.verdict.as_ref().is_some_and(Verdict::passed)
    }
}

/// Where a key takes the choice among `count` things.
fn moved(at: usize, key: KeyCode, count: usize) -> usize {
    let to = match key {
        KeyCode::Up | KeyCode::Left | Char('k') => at.saturating_sub(1),
        KeyCode::Down | KeyCode::Right | Char('j' | ' ' | 's') => at + 1,
        KeyCode::PageUp => at.saturating_sub(10),
        KeyCode::PageDown => at + 10,
        KeyCode::Home => 0,
        KeyCode::End => count,
        _ => at,
    };
    to.min(count - 1)
}

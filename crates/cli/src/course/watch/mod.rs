//! Watch mode: shows one exercise, checks it at every save, and answers single keys.

mod saves;
mod views;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use sparklist_course::stage::{self, Act, News};
use sparklist_course::text::{coloured, paragraph};
use sparklist_course::{Exercise, Session, Verdict};
use sparklist_io::interrupt::{self, Interrupted};

use crate::terminal::KeyCode::{self, Char};
use crate::terminal::{self, Input, Terminal};
use saves::Saves;
use views::View;

struct Watcher<'a, 's> {
    session: &'s mut Session<'a>,
    terminal: Terminal,
    exercise: &'a Exercise,
    saves: Saves,
    /// `None` while the file is waiting to be checked.
    verdict: Option<Verdict>,
    /// Hints, results or news, shown under the verdict.
    extra: String,
    view: View,
    /// Keys that were pressed while a check was running.
    waiting: VecDeque<Input>,
    /// Whether the learner has saved since coming to this exercise.
    edited: bool,
}

/// Watches until the learner quits.
pub fn run<'a>(session: &mut Session<'a>, exercise: &'a Exercise) -> Result<()> {
    session.go_to(exercise)?;
    let mut watcher = Watcher {
        saves: Saves::of(session.checkout.root().join(exercise.path())),
        session,
        terminal: Terminal::open(coloured)?,
        exercise,
        verdict: None,
        extra: String::new(),
        view: View::Exercise,
        waiting: VecDeque::new(),
        edited: false,
    };
    while watcher.turn()? {}
    Ok(())
}

fn is_quit(input: Input) -> bool {
    input == Input::Quit || input == Input::Key(Char('q'))
}

impl<'a> Watcher<'a, '_> {
    /// Draws, then deals with one thing. Returns whether to go on.
    fn turn(&mut self) -> Result<bool> {
        for notice in self.session.notices.drain(..) {
            self.extra += &paragraph(&notice);
        }
        self.terminal.draw(&self.page(), &self.keys())?;
        if self.verdict.is_none() && self.waiting.is_empty() {
            self.check()?;
            return Ok(true);
        }
        let input = loop {
            if interrupt::requested() {
                return Err(Interrupted.into());
            }
            if let Some(input) = self.waiting.pop_front() {
                break input;
            }
            if self.saves.changed() {
                (self.verdict, self.view, self.edited) = (None, View::Exercise, true);
                self.extra.clear();
                return Ok(true);
            }
            self.waiting.extend(terminal::input(saves::INTERVAL)?);
        };
        match (input, self.view) {
            (Input::Quit, _) | (Input::Key(Char('q')), View::Exercise) => return Ok(false),
            (Input::Key(key), View::Exercise) => self.command(key)?,
            (Input::Key(key), _) => self.answer(key)?,
            (Input::Resized, _) => {}
        }
        Ok(true)
    }

    /// Checks the file. Another save, or quitting, abandons the check.
    fn check(&mut self) -> Result<()> {
        self.saves = Saves::of(self.session.checkout.root().join(self.exercise.path()));
        let (saves, waiting) = (&self.saves, RefCell::new(&mut self.waiting));
        let cancel = || {
            let input = terminal::input(Duration::ZERO).unwrap_or(Some(Input::Quit));
            waiting.borrow_mut().extend(input);
            input.is_some_and(is_quit) || saves.changed()
        };
        match self.session.check(self.exercise, &cancel) {
            Ok(verdict) => self.verdict = Some(verdict),
            Err(error) if error.is::<Interrupted>() && !interrupt::requested() => {}
            Err(error) => return Err(error),
        }
        if self.edited {
            self.terminal.scroll_past(&self.session.introduction(self.exercise));
        }
        Ok(())
    }

    /// A key on the exercise's own page.
    fn command(&mut self, key: KeyCode) -> Result<()> {
        match key {
            Char('h') => {
                let hints = self.session.hint(self.exercise)?;
                self.show(hints.join("\n"));
            }
            Char('n') => match self.session.after(self.exercise) {
                Some(next) => self.go_to(next)?,
                None => self.show(paragraph("Every other exercise is done.")),
            },
            Char('l') => self.open(View::List(self.session.position(self.exercise))),
            Char('s') if !self.steps().is_empty() => self.open(View::Step(0)),
            Char('o') if self.passed() => self.open(View::Solution),
            Char('o') => self.show(paragraph(&format!(
                "Our solution opens once you have passed. To see it now, run\n\
                 `cargo course solution {} --reveal`.",
                self.exercise.name
            ))),
            Char('r') => self.open(View::ConfirmReset),
            Char('p') => self.perform(Act::Play)?,
            Char('b') => self.perform(Act::Bench)?,
            Char('c') => (self.verdict, self.edited) = (None, true),
            key => self.terminal.scroll(key),
        }
        Ok(())
    }

    /// A key on any other page.
    fn answer(&mut self, key: KeyCode) -> Result<()> {
        let all = self.session.course.exercises();
        match (self.view, key) {
            (View::ConfirmReset, Char('y')) => {
                let report = self.session.reset(self.exercise);
                self.go_to(self.exercise)?;
                self.show(paragraph(&report.unwrap_or_else(|error| format!("{error:#}"))));
            }
            (View::ConfirmReset, _) | (_, KeyCode::Esc | Char('q')) => self.open(View::Exercise),
            (View::List(at), KeyCode::Enter) => self.go_to(&all[at])?,
            (View::List(at), key) => self.open(View::List(moved(at, key, all.len()))),
            (View::Step(at), key) => self.open(View::Step(moved(at, key, self.steps().len()))),
            (_, key) => self.terminal.scroll(key),
        }
        Ok(())
    }

    fn open(&mut self, view: View) {
        self.view = view;
        self.terminal.centre(if let View::List(at) = view { at } else { 0 });
    }

    fn show(&mut self, extra: String) {
        self.extra = extra;
        self.terminal.scroll_past(&self.page());
    }

    fn go_to(&mut self, exercise: &'a Exercise) -> Result<()> {
        (self.exercise, self.verdict, self.edited) = (exercise, None, false);
        self.extra.clear();
        self.open(View::Exercise);
        self.session.go_to(exercise)
    }

    fn perform(&mut self, act: Act) -> Result<()> {
        let cancel =
            || terminal::input(Duration::ZERO).map_or(true, |key| key.is_some_and(is_quit));
        let (mut log, mut results) = (String::new(), String::new());
        let terminal = &mut self.terminal;
        let mut tell = |news: News| {
            let (News::Progress(line) | News::Result(line)) = news;
            log += &format!("{line}\n");
            if let News::Result(line) = news {
                results += &format!("{line}\n");
            }
            terminal.scroll_past(&log);
            _ = terminal.draw(&log, "q stop");
        };
        let ending = match stage::perform(self.session, self.exercise, act, &cancel, &mut tell) {
            Ok(failure) if failure == self.verdict => String::new(),
            Ok(failure) => failure.map(|verdict| verdict.to_string()).unwrap_or_default(),
            Err(error) if error.is::<Interrupted>() => String::new(),
            Err(error) => paragraph(&format!("{error:#}")),
        };
        self.show(results + &ending);
        Ok(())
    }

    fn passed(&self) -> bool {
        self.verdict.as_ref().is_some_and(Verdict::passed)
    }

    fn steps(&self) -> &[String] {
        self.verdict.as_ref().map_or(&[], |verdict| &verdict.steps)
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

//! Keys and saves, in the order in which they came.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Result, ensure};
use sparklist_course::Exercise;
use sparklist_io::interrupt::{self, Interrupted};

use crate::saves::{self, Saves};
use crate::terminal::{self, Input, KeyCode};

pub enum Event<'a> {
    Input(Input),
    Saved(&'a Exercise),
}

/// It is shared with whatever work is running, which asks it whether to stop.
pub struct Events<'a> {
    saves: RefCell<Saves<'a>>,
    /// What came while that work was running.
    waiting: RefCell<VecDeque<Event<'a>>>,
}

impl<'a> Events<'a> {
    pub fn new(saves: Saves<'a>) -> Self {
        Self { saves: RefCell::new(saves), waiting: RefCell::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.borrow().is_empty()
    }

    /// Waits for the next one.
    pub fn next(&self, current: &Exercise) -> Result<Event<'a>> {
        loop {
            ensure!(!interrupt::requested(), Interrupted);
            if let Some(event) = self.waiting.borrow_mut().pop_front() {
                return Ok(event);
            }
            self.poll(current, saves::INTERVAL)?;
        }
    }

    /// Whether a save, `q` or Ctrl-C has come, and so the work should stop.
    pub fn should_stop(&self, current: &Exercise) -> bool {
        if self.poll(current, Duration::ZERO).is_err() {
            self.waiting.borrow_mut().push_back(Event::Input(Input::Quit));
        }
        self.waiting.borrow().iter().any(|event| match event {
            Event::Input(input) => matches!(input, Input::Quit | Input::Key(KeyCode::Char('q'))),
            Event::Saved(_) => true,
        })
    }

    /// Forgets the keys that were pressed, apart from Ctrl-C.
    pub fn discard_keys(&self) {
        self.waiting.borrow_mut().retain(|event| !matches!(event, Event::Input(Input::Key(_))));
    }

    /// Takes the file as it is now, so that an earlier change doesn't count as a save.
    pub fn catch_up(&self, with: &Exercise) {
        self.saves.borrow_mut().catch_up(with);
    }

    fn poll(&self, current: &Exercise, timeout: Duration) -> Result<()> {
        let mut waiting = self.waiting.borrow_mut();
        waiting.extend(terminal::input(timeout)?.map(Event::Input));
        waiting.extend(self.saves.borrow_mut().next(current).map(Event::Saved));
        Ok(())
    }
}

//! A trace on a terminal, forward and back by key.

use std::io;
use std::time::Duration;

use sparklist_io::interrupt;
use sparklist_trace::{Action, LEGEND, Trace};

use crate::terminal::{self, Input, KeyCode, Terminal, input, size};

const KEYS: &str = "→ next  ← back  b burst  r removal  u undo jump  Home End  q quit";
/// How long a signal may wait to be noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Shows the trace until the reader quits. Returns the exit status.
pub fn browse(trace: &Trace) -> io::Result<u8> {
    terminal::catch_signals()?;
    let mut terminal = Terminal::open(coloured)?;
    let mut reader = Reader { trace, index: 0, jumped_from: Vec::new(), notice: "" };
    let summary = trace.summary();
    loop {
        terminal.draw(&reader.page(&summary, size().0), KEYS)?;
        let input = loop {
            let input = input(POLL_INTERVAL);
            if interrupt::requested() {
                return Ok(interrupt::EXIT_STATUS);
            }
            if let Some(input) = input? {
                break input;
            }
        };
        match input {
            Input::Quit | Input::Key(KeyCode::Char('q') | KeyCode::Esc) => return Ok(0),
            Input::Key(key) => {
                terminal.scroll(key);
                reader.press(key);
            }
            Input::Resized => {}
        }
    }
}

struct Reader<'a> {
    trace: &'a Trace,
    index: usize,
    jumped_from: Vec<usize>,
    /// Why the last key did nothing.
    notice: &'static str,
}

impl Reader<'_> {
    fn press(&mut self, key: KeyCode) {
        let (moves, index) = (self.trace.moves(), self.index);
        let last = moves.len() - 1;
        let mut later = index + 1..=last;
        let (target, is_jump, otherwise) = match key {
            KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ' | 'n' | 'l') => {
                (later.next(), false, "This is the last move.")
            }
            KeyCode::Left | KeyCode::Backspace | KeyCode::Char('p' | 'h') => {
                (index.checked_sub(1), false, "This is the first move.")
            }
            KeyCode::Char('b') => (
                later.find(|&at| self.trace.starts_burst(at)),
                true,
                "No burst starts after this move.",
            ),
            KeyCode::Char('r') => {
                let removal = later.find(|&at| moves[at].action == Action::Remove);
                (removal, true, "Nothing is removed after this move.")
            }
            KeyCode::Char('u') => (self.jumped_from.pop(), false, "There is no jump to undo."),
            KeyCode::Home => (Some(0), true, ""),
            KeyCode::End => (Some(last), true, ""),
            _ => return,
        };
        if is_jump && target.is_some_and(|target| target != index) {
            self.jumped_from.push(index);
        }
        self.index = target.unwrap_or(index);
        self.notice = if target.is_some() { "" } else { otherwise };
    }

    fn page(&self, summary: &str, width: usize) -> String {
        let fill = |text: &str| textwrap::fill(text, width);
        let place = self.trace.whereabouts(self.index).unwrap_or_default();
        let (summary, legend, place) = (fill(summary), fill(LEGEND), fill(&place));
        let page = self.trace.page(self.index, width);
        format!("{summary}\n{legend}\n\n{page}\n{place}\n{}", self.notice)
    }
}

/// Colour only repeats what the characters already say.
fn coloured(line: &str) -> String {
    let paint = |style: &str, text: &str| format!("\x1b[{style}m{text}\x1b[0m");
    match line {
        "before" | "after" => paint("2", line),
        _ if line.starts_with("Move ") => paint("1", line),
        _ if line.contains('↑') => paint("36", line),
        _ => {
            let line = line.replace("══⇒", &paint("1;35", "══⇒"));
            line.replace("[*", "\x1b[1;35m[*").replace("*]", "*]\x1b[0m")
        }
    }
}

#[cfg(test)]
mod tests {
    use sparklist_sim::{Scene, Show};
    use sparklist_storage::ListStorage;

    use super::*;

    #[test]
    fn keys_step_jump_undo_and_stop_at_the_ends() {
        let scene = Scene::built_in("churn").unwrap().scaled_to(5000).unwrap();
        let mut show = Show::new(scene, 0, Box::new(ListStorage::default()));
        (0..200).for_each(|_| show.step());
        let trace = &Trace::of_next_step(&mut show).unwrap();
        let actions: Vec<_> = trace.moves().iter().map(|one| one.action).collect();
        let burst = actions.iter().position(|&action| action == Action::Insert).unwrap();

        let mut reader = Reader { trace, index: 0, jumped_from: Vec::new(), notice: "" };
        let mut press = |key| {
            reader.press(key);
            (reader.index, !reader.notice.is_empty())
        };
        assert_eq!(press(KeyCode::Left), (0, true));
        assert_eq!(press(KeyCode::Char('b')), (burst, false));
        assert_eq!(press(KeyCode::Right), (burst + 1, false));
        // A rocket of churn has 30 sparks, and leaves once they are in.
        assert_eq!(press(KeyCode::Char('r')), (burst + 30, false));
        assert_eq!(press(KeyCode::Char('u')), (burst + 1, false));
        assert_eq!(press(KeyCode::End), (actions.len() - 1, false));
        for key in [KeyCode::Right, KeyCode::Char('b'), KeyCode::Char('r')] {
            assert_eq!(press(key), (actions.len() - 1, true));
        }
    }
}

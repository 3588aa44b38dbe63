//! The terminal while the course or the trace has it: a page that scrolls, above a line of keys.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::tty::IsTty;
use crossterm::{cursor, execute, queue};

pub use crossterm::event::KeyCode;

/// Something that the learner did.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    /// A key was pressed. Letters are in lower case.
    Key(KeyCode),
    /// Ctrl-C or Ctrl-D.
    Quit,
    /// The terminal has a new size.
    Resized,
}

/// Dropping it gives the terminal back as it was.
pub struct Terminal {
    /// The first line of the page that is on the screen.
    pub top: usize,
    coloured: fn(&str) -> String,
}

impl Terminal {
    /// Takes over the screen. Where colour is wanted, `coloured` adds it to each line.
    pub fn open(coloured: fn(&str) -> String) -> io::Result<Self> {
        // Restore first, or a panic's message would vanish with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        let opened = Self { top: 0, coloured };
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(opened)
    }

    /// Draws `page` from line `top`, as far as it fits above `keys`.
    pub fn draw(&mut self, page: &str, keys: &str) -> io::Result<()> {
        let (columns, rows) = size();
        let lines = broken(page, columns);
        let keys = textwrap::fill(keys, columns);
        let room = rows.saturating_sub(keys.lines().count() + 1).max(1);
        self.top = self.top.min(lines.len().saturating_sub(room));

        let more = match (self.top > 0, self.top + room < lines.len()) {
            (false, false) => "",
            (true, false) => "── ↑ more ",
            (false, true) => "── ↓ more ",
            (true, true) => "── ↑↓ more ",
        };
        let rule: String =
            more.chars().chain(std::iter::repeat('─')).take(columns.min(80)).collect();
        let shown = (self.top..self.top + room).map(|at| lines.get(at).map_or("", String::as_str));
        let colour = anstream::stdout().current_choice() != anstream::ColorChoice::Never;

        let mut frame = Vec::new();
        for (row, line) in (0..rows as u16).zip(shown.chain([&rule[..]]).chain(keys.lines())) {
            queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            let line = if colour { (self.coloured)(line) } else { line.to_owned() };
            frame.extend(line.trim_end().bytes());
        }
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }

    /// Scrolls so that what follows `above` on the page comes into view.
    pub fn scroll_past(&mut self, above: &str) {
        self.top = broken(above, size().0).len();
    }

    /// Scrolls if this is a key that does.
    pub fn scroll(&mut self, key: KeyCode) {
        let page = size().1.saturating_sub(3).max(1);
        self.top = match key {
            KeyCode::Up | KeyCode::Char('k') => self.top.saturating_sub(1),
            KeyCode::Down | KeyCode::Char('j') => self.top + 1,
            KeyCode::PageUp => self.top.saturating_sub(page),
            KeyCode::PageDown => self.top + page,
            KeyCode::Home => 0,
            _ => self.top,
        };
    }

    /// Scrolls to put this line of the page in the middle.
    pub fn centre(&mut self, line: usize) {
        self.top = line.saturating_sub(size().1 / 2);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Waits for the learner, but no longer than `timeout`.
pub fn input(timeout: Duration) -> io::Result<Option<Input>> {
    if !event::poll(timeout)? {
        return Ok(None);
    }
    Ok(match event::read()? {
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            matches!(key.code, KeyCode::Char('c' | 'd')).then_some(Input::Quit)
        }
        Event::Key(key) => Some(Input::Key(match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        })),
        Event::Resize(..) => Some(Input::Resized),
        _ => None,
    })
}

/// Whether someone is there, at a terminal of any kind.
pub fn is_present() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether that terminal can show a full screen, and gives single keys. Git Bash without ConPTY
/// does neither: to Windows it is a pair of pipes, which `is_tty` sees and `is_terminal` doesn't.
pub fn is_interactive() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_tty() && io::stdout().is_tty() && !is_dumb
}

/// From now on, Ctrl-C asks the work to stop, rather than ending the program at once.
pub fn catch_signals() -> io::Result<()> {
    sparklist_io::interrupt::listen(|| _ = terminal::disable_raw_mode())
}

fn restore() {
    _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
    _ = terminal::disable_raw_mode();
}

/// The terminal's columns and rows.
pub fn size() -> (usize, usize) {
    let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    known.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
}

/// The lines of `text`, with those that are too wide broken between words.
fn broken(text: &str, columns: usize) -> Vec<String> {
    let pieces = |line: &str| match line.chars().count() <= columns {
        true => vec![line.to_owned()],
        false => textwrap::wrap(line, columns).into_iter().map(String::from).collect(),
    };
    text.lines().flat_map(pieces).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_wide_line_is_broken_and_a_word_only_if_it_cannot_fit() {
        let lines = super::broken("a → b → c\n\n  mutable reference\nabcdefghijk", 9);
        assert_eq!(lines, ["a → b → c", "", "  mutable", "reference", "abcdefghi", "jk"]);
    }
}

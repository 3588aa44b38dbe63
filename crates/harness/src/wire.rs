//! How a check program talks to the runner.
//!
//! Events go to standard output, so that they stay in order with whatever the learner prints. Each
//! is one line that starts with a marker, which the runner picks at random and sends on standard
//! input: nothing that a learner prints by accident can look like an event.

use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use crate::Mistake;

/// Something that a check program tells the runner.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A case is about to run: the operation, and the diagram so far.
    Began(String, String),
    /// The case is large, and may take longer than most.
    Slow,
    /// The case failed, and this is its whole diagram.
    Failed(String),
    /// The mistake behind the failure. If it is sent again, the last one counts.
    Named(Mistake),
    /// What to do about the failure: the last paragraph of the verdict.
    Advice(String),
    /// The check itself is at fault, so the answer can't be judged.
    Fault(String),
    /// What a right answer spent on one large case.
    Cost(Cost),
    /// The number that `--only` takes for the case in progress or, at the end, for a typical one.
    Case(usize),
    /// A panic: its message, and `file:line`.
    Panicked(String, String),
    /// A line of results for the runner to print.
    Said(String),
    /// The program is still making progress.
    Alive,
    /// Every case passed.
    Passed,
}

/// The most that a right answer spent in one call on the largest case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// How many nodes or elements the case had.
    pub length: usize,
    /// Blocks allocated.
    pub allocations: usize,
    /// Elements looked at.
    pub visits: usize,
    /// Elements compared.
    pub comparisons: usize,
    /// Calls of a `next` function that the check lent.
    pub links: usize,
    /// The most stack that was in use.
    pub stack_bytes: usize,
}

impl Cost {
    pub(crate) fn numbers(self) -> [usize; 6] {
        [self.length, self.allocations, self.visits, self.comparisons, self.links, self.stack_bytes]
    }

    pub(crate) fn from_numbers(numbers: [usize; 6]) -> Self {
        let [length, allocations, visits, comparisons, links, stack_bytes] = numbers;
        Self { length, allocations, visits, comparisons, links, stack_bytes }
    }
}

static MARKER: OnceLock<String> = OnceLock::new();

thread_local! {
    static PANIC_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

impl Event {
    /// Tells the runner. The line break in front ends any line that the learner left open.
    pub fn send(&self) {
        if let Self::Began(..) = self {
            sparklist_printing::begin_case();
        }
        let marker = MARKER.get().map_or("", String::as_str);
        let line = format!("\n{marker}{}\n", self.encode());
        if io::stdout().write_all(line.as_bytes()).is_err() {
            std::process::exit(1);
        }
    }

    fn encode(&self) -> String {
        let numbers;
        let fields: &[&str] = match self {
            Self::Began(operation, diagram) => &["began", operation, diagram],
            Self::Slow => &["slow"],
            Self::Failed(diagram) => &["failed", diagram],
            Self::Named(mistake) => &["named", &mistake.name, &mistake.explanation],
            Self::Advice(advice) => &["advice", advice],
            Self::Fault(cause) => &["fault", cause],
            Self::Cost(cost) => {
                numbers = cost.numbers().map(|number| number.to_string()).join(" ");
                &["cost", &numbers]
            }
            Self::Case(number) => &["case", &number.to_string()],
            Self::Panicked(message, place) => &["panicked", message, place],
            Self::Said(line) => &["said", line],
            Self::Alive => &["alive"],
            Self::Passed => &["passed"],
        };
        let fields: Vec<String> = fields.iter().map(|field| field.replace(FIELD, " ")).collect();
        fields.join(FIELD).replace('\n', LINE)
    }

    /// Reads what follows the marker on a line.
    pub fn decode(line: &str) -> Option<Self> {
        let line = line.replace(LINE, "\n");
        Some(match line.split(FIELD).collect::<Vec<_>>()[..] {
            ["began", operation, diagram] => Self::Began(operation.into(), diagram.into()),
            ["slow"] => Self::Slow,
            ["failed", diagram] => Self::Failed(diagram.into()),
            ["named", name, explanation] => Self::Named(Mistake::new(name, explanation)),
            ["advice", advice] => Self::Advice(advice.into()),
            ["fault", cause] => Self::Fault(cause.into()),
            ["cost", numbers] => {
                let numbers = Vec::from_iter(numbers.split(' ').filter_map(|it| it.parse().ok()));
                Self::Cost(Cost::from_numbers(numbers.try_into().ok()?))
            }
            ["case", number] => Self::Case(number.parse().ok()?),
            ["panicked", message, place] => Self::Panicked(message.into(), place.into()),
            ["said", line] => Self::Said(line.into()),
            ["alive"] => Self::Alive,
            ["passed"] => Self::Passed,
            _ => return None,
        })
    }
}

// ASCII's own unit and record separators, which no diagram contains.
const FIELD: &str = "\x1f";
const LINE: &str = "\x1e";

/// Reads the marker and returns the seed. From now on a panic is reported and ends the program,
/// and so does the runner's going away.
pub fn connect() -> u64 {
    let mut greeting = String::new();
    _ = io::stdin().read_line(&mut greeting);
    let (marker, seed) = greeting.trim_end().split_once(' ').unwrap_or_default();
    _ = MARKER.set(marker.to_owned());
    // This shows that the program has started, and gives it time to set up its cases.
    Event::Slow.send();

    std::thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        std::process::exit(1);
    });
    panic::set_hook(Box::new(|panic| {
        if !PANIC_EXPECTED.get() {
            let (message, place) = describe(panic);
            Event::Panicked(message, place).send();
            // Unwinding would run destructors over a half-changed list.
            std::process::exit(1);
        }
    }));
    seed.parse().unwrap_or(0)
}

/// A panic's message, and `file:line`.
pub(crate) fn describe(panic: &panic::PanicHookInfo) -> (String, String) {
    let message = panic.payload_as_str().unwrap_or("(no message)");
    let place = panic.location().map(|at| format!("{}:{}", at.file(), at.line()));
    (message.chars().take(500).collect(), place.unwrap_or_default())
}

pub(crate) fn is_panic_expected() -> bool {
    PANIC_EXPECTED.get()
}

/// Runs code for which a panic is a fair answer. `None` means that it panicked.
pub fn catch<R>(code: impl FnOnce() -> R) -> Option<R> {
    PANIC_EXPECTED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(code));
    PANIC_EXPECTED.set(false);
    result.ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_survives_as_one_line() {
        let mistake = Mistake::new("a name", "two\nlines");
        for event in [
            Event::Began("pop()".into(), "[a] → ∅\n\n".into()),
            Event::Named(mistake),
            Event::Failed(String::new()),
            Event::Advice("Leave `prev`.".into()),
            Event::Fault("no model".into()),
            Event::Cost(Cost::from_numbers([1, 2, 3, 4, 5, 6])),
            Event::Passed,
        ] {
            assert!(!event.encode().contains('\n'));
            assert_eq!(Event::decode(&event.encode()), Some(event));
        }
    }
}

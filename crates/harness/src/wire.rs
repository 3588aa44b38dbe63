//! How a check program talks to the runner.
//!
//! Events go to standard output, so that they stay in order with whatever the learner prints. Each
//! is one line that starts with a marker, which the runner picks at random and sends on standard
//! input: nothing that a learner prints by accident can look like an event.

use std::io::{self, Write};
use std::sync::OnceLock;

use crate::Mistake;

/// Something that a check program tells the runner.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A case is about to run: the operation, and the diagram so far.
    Began(String, String),
    /// The same, for a call that the driver makes. Its diagram is empty unless the runner asked.
    Calling(CallId, String, String),
    /// The case is large, and may take longer than most.
    Slow,
    /// The case failed, and this is its whole diagram.
    Failed(String),
    /// The mistake behind the failure. If it is sent again, the last one counts.
    Named(Mistake),
    /// What to do about the failure: the last paragraph of the verdict.
    Advice(String),
    /// Every case has been tried, and this says which of them fail. It is empty if no rule fits.
    Rule(String),
    /// The check itself is at fault, so the answer can't be judged.
    Fault(String),
    /// What a right answer spent on one large case.
    Cost(Cost),
    /// The number of a small case in which much happens.
    Typical(usize),
    /// A panic: its message, and `file:line`.
    Panicked(String, String),
    /// A line of results for the runner to print.
    Said(String),
    /// The program is still making progress.
    Alive,
    /// Every case passed.
    Passed,
}

/// The number of a case, which `--only` takes, and of a call within that case. Both count from 0.
pub type CallId = (usize, usize);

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

impl Event {
    /// Tells the runner. The line break in front ends any line that the learner left open.
    pub fn send(&self) {
        if let Self::Began(..) | Self::Calling(..) = self {
            sparklist_printing::begin_case();
        }
        let marker = MARKER.get().map_or("", String::as_str);
        let line = format!("\n{marker}{}\n", self.encode());
        if io::stdout().write_all(line.as_bytes()).is_err() {
            std::process::exit(1);
        }
    }

    fn encode(&self) -> String {
        let fields: &[&str] = match self {
            Self::Began(operation, diagram) => &["began", operation, diagram],
            Self::Calling((case, call), operation, diagram) => {
                &["calling", &case.to_string(), &call.to_string(), operation, diagram]
            }
            Self::Slow => &["slow"],
            Self::Failed(diagram) => &["failed", diagram],
            Self::Named(mistake) => &["named", &mistake.name, &mistake.explanation],
            Self::Advice(advice) => &["advice", advice],
            Self::Fault(cause) => &["fault", cause],
            Self::Rule(rule) => &["rule", rule],
            Self::Cost(cost) => &["cost", &cost.numbers().map(|it| it.to_string()).join(" ")],
            Self::Typical(case) => &["typical", &case.to_string()],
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
            ["calling", case, call, operation, diagram] => {
                let id = (case.parse().ok()?, call.parse().ok()?);
                Self::Calling(id, operation.into(), diagram.into())
            }
            ["slow"] => Self::Slow,
            ["failed", diagram] => Self::Failed(diagram.into()),
            ["named", name, explanation] => Self::Named(Mistake::new(name, explanation)),
            ["advice", advice] => Self::Advice(advice.into()),
            ["fault", cause] => Self::Fault(cause.into()),
            ["cost", numbers] => {
                let numbers = Vec::from_iter(numbers.split(' ').filter_map(|it| it.parse().ok()));
                Self::Cost(Cost::from_numbers(numbers.try_into().ok()?))
            }
            ["rule", rule] => Self::Rule(rule.into()),
            ["typical", case] => Self::Typical(case.parse().ok()?),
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

/// Reads the marker and returns the seed. From now on a panic that the driver doesn't judge is
/// reported and ends the program, and so does the runner's going away.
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
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("(no message)").chars().take(500).collect();
        let place = panic.location().map(|at| format!("{}:{}", at.file(), at.line()));
        let (message, place): (String, _) = (message, place.unwrap_or_default());
        if !crate::driver::fail_call(&message, &place) {
            Event::Panicked(message, place).send();
            // Unwinding would run destructors over a half-changed list.
            std::process::exit(1);
        }
    }));
    seed.parse().unwrap_or(0)
}

/// Whether a panic with this message came from a `todo!()`.
pub fn is_todo(message: &str) -> bool {
    message.starts_with("not yet implemented")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_survives_as_one_line() {
        let mistake = Mistake::new("a name", "two\nlines");
        for event in [
            Event::Began("pop()".into(), "[a] → ∅\n\n".into()),
            Event::Calling((4, 2), "pop()".into(), String::new()),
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

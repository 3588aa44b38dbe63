//! One case of a check: announced, run, and perhaps failed.

use sparklist_diagram::{Diagram, Row};

use crate::wire::Event;

/// A mistake that learners make, recognised by what their code did.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// A few words for the headline, such as "a node was skipped".
    pub name: String,
    /// What happened and what to do about it. The runner wraps long lines.
    pub explanation: String,
}

impl Mistake {
    /// A mistake with this name and explanation.
    pub fn new(name: &str, explanation: impl Into<String>) -> Self {
        Self { name: name.to_owned(), explanation: explanation.into() }
    }
}

/// A verdict is indented by two columns, and must fit in 80.
const COLUMNS: usize = 78;

/// One input to the learner's code, with the diagram that shows it.
#[derive(Clone, Debug)]
pub struct Case {
    operation: String,
    diagram: Diagram,
}

impl Case {
    /// A case of `operation`, which heads the verdict: `pop()`, `remove_expired`.
    pub fn new(operation: impl Into<String>) -> Self {
        Self { operation: operation.into(), diagram: Diagram::new().width(COLUMNS) }
    }

    /// Adds a row: `before` and `expected` ahead of [`begin`](Self::begin), `yours` after it.
    pub fn row(mut self, label: &str, row: Row) -> Self {
        self.diagram = self.diagram.row(label, row);
        self
    }

    /// Adds several rows.
    pub fn rows(self, rows: Vec<(&str, Row)>) -> Self {
        rows.into_iter().fold(self, |case, (label, row)| case.row(label, row))
    }

    /// Adds rows that share one label.
    pub(crate) fn labelled(self, mut label: &str, rows: Vec<Row>) -> Self {
        rows.into_iter().fold(self, |case, row| case.row(std::mem::take(&mut label), row))
    }

    /// Announces the case. Call it before running any of the learner's code.
    pub fn begin(self) -> Self {
        Event::Began(self.operation.clone(), self.drawn()).send();
        self
    }

    /// Gives a large case, already begun, more time than the usual few seconds.
    pub fn slow(self) -> Self {
        Event::Slow.send();
        self
    }

    /// Fails the check. Give `None` if no known mistake fits: a verdict never guesses.
    pub fn fail(&self, mistake: impl Into<Option<Mistake>>) -> ! {
        Event::Failed(self.drawn()).send();
        mistake.into().into_iter().for_each(|mistake| Event::Named(mistake).send());
        std::process::exit(1)
    }

    pub(crate) fn drawn(&self) -> String {
        self.diagram.to_string()
    }
}

//! Box-and-arrow diagrams in plain text, for the course's verdicts, the trace and the docs.
//!
//! ```
//! use sparklist_diagram::{Diagram, Row};
//!
//! let before = Row::chain(["sentinel", "a", "b"]).pointer(0, "prev").pointer(1, "current");
//! let after = Row::chain(["sentinel", "b"]).changed(0);
//! assert_eq!(
//!     Diagram::new().row("before", before).row("after", after).to_string(),
//!     "\
//! before   [sentinel] → [a] → [b] → ∅
//!           ↑ prev       ↑ current
//! after    [sentinel] ══⇒ [b] → ∅
//! "
//! );
//! ```
//!
//! A row that is too long is folded around the boxes that matter. Nothing is shown by colour.
//! Every character of a label is taken to be one column wide.

mod draw;
mod fold;
mod row;

use std::fmt;

pub use row::{End, Row};

/// This crate's own files. The course compiles them with the learner's `rustc`.
#[cfg(feature = "sources")]
pub static SOURCES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src");

/// Rows one above the other, each after its label. Print it with `{}`; every line ends in `\n`.
#[derive(Clone, Debug)]
pub struct Diagram {
    rows: Vec<(String, Row)>,
    width: usize,
}

impl Diagram {
    /// A diagram with no rows, 80 columns wide.
    pub fn new() -> Self {
        Self { rows: Vec::new(), width: 80 }
    }

    /// Sets how many columns a line may take, label included.
    pub fn width(mut self, columns: usize) -> Self {
        self.width = columns;
        self
    }

    /// Adds a row at the bottom. The label may be empty.
    pub fn row(mut self, label: &str, row: Row) -> Self {
        self.rows.push((label.to_owned(), row));
        self
    }
}

impl Default for Diagram {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let longest = self.rows.iter().map(|(label, _)| draw::columns(label)).max().unwrap_or(0);
        let margin = if longest == 0 { 0 } else { longest + 3 };
        for (label, row) in &self.rows {
            let width = self.width.saturating_sub(margin);
            let mut label = label.as_str();
            for line in draw::lines(row, &fold::visible(row, width), width) {
                writeln!(f, "{}", format!("{label:margin$}{line}").trim_end())?;
                label = "";
            }
        }
        Ok(())
    }
}

//! Writes the generated files that have changed or, for `--check`, only names them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sparklist_io::files;

pub struct Output {
    only_check: bool,
    found_stale: bool,
}

impl Output {
    pub fn new(only_check: bool) -> Self {
        Self { only_check, found_stale: false }
    }

    /// Whether every file is now up to date.
    pub fn is_fresh(&self) -> bool {
        !(self.only_check && self.found_stale)
    }

    /// Reports a file that is out of date, and returns whether to change it.
    pub fn is_due(&mut self, path: &Path) -> bool {
        eprintln!(
            "{} {}",
            if self.only_check { "out of date:" } else { "updating" },
            path.display()
        );
        self.found_stale = true;
        !self.only_check
    }

    pub fn write(&mut self, path: &Path, text: &str) -> Result<()> {
        let is_same = files::read_text(path).is_ok_and(|old| old == text);
        if !is_same && self.is_due(path) { files::replace(path, text) } else { Ok(()) }
    }

    pub fn rewrite(&mut self, path: &Path, change: impl Fn(&str) -> Result<String>) -> Result<()> {
        let old =
            files::read_text(path).with_context(|| format!("can't read {}", path.display()))?;
        self.write(path, &change(&old).with_context(|| path.display().to_string())?)
    }

    pub fn remove(&mut self, path: &Path) -> Result<()> {
        if self.is_due(path) {
            fs::remove_file(path).with_context(|| format!("can't remove {}", path.display()))?;
        }
        Ok(())
    }
}

//! Builds and runs a small program of our own, such as a code block of a lesson.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::judge::Child;
use crate::judge::diagnostics::Diagnostics;
use crate::{Checker, files};

/// What became of a small program.
pub enum Snippet {
    /// It ran, and printed this.
    Printed(String),
    /// It doesn't compile, and `rustc` said this.
    Rejected(String),
}

impl Snippet {
    /// Builds `source` with these libraries, as `lesson.rs`, and runs it. It is an error if the
    /// program fails.
    pub fn run(checker: &Checker, source: &str, crates: &[String]) -> Result<Self> {
        let mut rustc = checker.toolkit.rustc();
        rustc.args(checker.toolkit.libraries(crates, &|| false)?);
        let scratch = checker.toolkit.scratch()?;
        files::write(&scratch.path().join("lesson.rs"), source)?;
        rustc.current_dir(scratch.path());
        rustc.args(["lesson.rs", "-Cstrip=debuginfo"]);
        let compiled = Diagnostics::collect(Child::spawn_tool(rustc)?, &|| false)?;
        if !compiled.succeeded() {
            return Ok(Self::Rejected(compiled.first_error()));
        }
        let ran = Command::new(scratch.path().join(format!("lesson{EXE_SUFFIX}"))).output()?;
        ensure!(ran.status.success(), "it fails:\n{}", files::decode(&ran.stderr));
        Ok(Self::Printed(files::decode(&ran.stdout)))
    }
}

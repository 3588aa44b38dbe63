//! Systems on which code can't be confined.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use super::{Entry, Sandbox};

pub const CAPS: &str = "time, output, the program's heap and all that it writes in its folder";

pub(super) fn with_landlock(_secrets: &[PathBuf]) -> Result<Sandbox> {
    bail!("that takes Linux on x86-64 or AArch64")
}

pub(super) fn as_another_user(_: &[PathBuf], _: &[PathBuf], _: &str) -> Result<Sandbox> {
    bail!("so does running it as another user")
}

pub(super) fn command(program: &Path, _entry: &Entry) -> Command {
    let mut command = Command::new(program);
    command.env_clear();
    command
}

/// Fails, as there is nothing to enter.
pub fn enter(_entry: &Entry) -> Result<()> {
    with_landlock(&[]).map(drop)
}

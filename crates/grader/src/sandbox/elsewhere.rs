//! Systems without Landlock, where a sandbox can only be open.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};

use super::Entry;

pub const CAPS: &str = "time, output and the program's heap";

pub fn rules() -> Result<String> {
    bail!("that takes Linux on x86-64 or AArch64")
}

pub fn command(program: &OsStr, _readable: &[PathBuf], _untrusted: bool) -> Command {
    Command::new(program)
}

/// Fails, as there is nothing to enter.
pub fn enter(_args: &Entry) -> Result<()> {
    rules().map(drop)
}

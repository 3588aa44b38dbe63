//! Another name for `cargo xtask performance`, which writes docs/performance.md.

use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let mut cargo = Command::new(env!("CARGO"));
    let status = cargo.args(["xtask", "performance"]).args(std::env::args_os().skip(1)).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

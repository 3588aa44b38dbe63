//! What `cargo course` runs: `sparklist course` without the rest of `sparklist`.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use sparklist_runner::{Args, exit};

#[derive(Parser)]
#[command(bin_name = "cargo course")]
struct Cli {
    #[command(flatten)]
    args: Args,
}

fn main() -> ExitCode {
    match Cli::try_parse() {
        Ok(cli) => sparklist_runner::run(cli.args, |_| hand_over())
            .unwrap_or_else(|error| exit::after_failure(&error)),
        Err(error) => exit::after_parsing(&error, &Cli::command()),
    }
}

/// Has cargo build `sparklist`, and run it with the same arguments. Returns only if it can't.
fn hand_over() -> Result<bool> {
    let mut cargo = sparklist_course::cargo();
    cargo.args(["run", "--profile=runner", "--package=sparklist", "--", "course"]);
    cargo.args(std::env::args_os().skip(1));
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut cargo);
    #[cfg(not(unix))]
    let error = match cargo.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    };
    Err(error).context("can't run cargo")
}

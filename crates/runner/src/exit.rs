//! How a command ends: with one line on what went wrong, and the right status.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
pub use sparklist_io::BadInput;
use sparklist_io::interrupt::{self, Interrupted};

const BAD_INPUT: u8 = 2;

/// Ends a command by printing its result.
pub fn print(result: &[u8]) -> anyhow::Result<ExitCode> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(result)?;
    stdout.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Prints a message. Unlike `eprintln!`, it doesn't panic when nobody is listening.
pub fn say(message: impl fmt::Display) {
    _ = writeln!(io::stderr(), "{message}");
}

/// Prints the error, unless it is a closed pipe or Ctrl-C.
pub fn after_failure(error: &anyhow::Error) -> ExitCode {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if error.is::<Interrupted>() {
        return interrupt::EXIT_STATUS.into();
    }
    say(format_args!("error: {error:#}"));
    if error.is::<BadInput>() { BAD_INPUT.into() } else { ExitCode::FAILURE }
}

/// Prints help as it is, and a mistake in one line, without the usage that clap puts after it.
pub fn after_parsing(error: &clap::Error, cli: &clap::Command) -> ExitCode {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let text = error.to_string();
    let paragraphs = text.split("\n\n").take_while(|text| !text.starts_with(['U', 'F']));
    let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut parts: Vec<_> = paragraphs.map(one_line).collect();
    if error.kind() == ErrorKind::InvalidSubcommand {
        let mut words = std::env::args_os().skip(1);
        let parent = words.next().and_then(|word| cli.find_subcommand(word)).unwrap_or(cli);
        let names: Vec<_> = parent
            .get_subcommands()
            .filter(|command| !command.is_hide_set())
            .map(clap::Command::get_name)
            .collect();
        parts.push(format!("the commands are {}", names.join(", ")));
    }
    say(parts.join("; "));
    BAD_INPUT.into()
}

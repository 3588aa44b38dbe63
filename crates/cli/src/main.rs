//! The `sparklist` command: reads the arguments, and calls the crate that does the work.

mod bench;
mod compare;
mod dump;
mod grade;
mod progress;
mod record;
mod scene;
mod scene_file;
mod show_args;
mod trace;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use sparklist_runner::{exit, terminal};

use show_args::ShowArgs;

#[global_allocator]
static ALLOCATOR: sparklist_bench::CountingAllocator = sparklist_bench::CountingAllocator;

/// Learn linked lists with fireworks. With no command, opens the show in a window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    show: ShowArgs,
    #[command(flatten)]
    start: window::Start,
}

#[derive(Subcommand)]
enum Command {
    /// Save the show as a picture or an animation
    Record(record::Args),
    /// Print the particles after some steps, as CSV
    Dump(dump::Args),
    /// Run every storage on one seed: are they equal, and how fast is each?
    Compare(compare::Args),
    /// Step through one pass, a pointer move at a time
    Trace(trace::Args),
    /// Measure the storages and their peers: time, allocations and memory
    Bench(bench::Args),
    /// List the scenes, or print one as TOML to edit
    Scene(scene::Args),
    /// Learn linked lists by building the ones that run the show
    Course(sparklist_runner::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return exit::after_parsing(&error, &Cli::command()),
    };
    let outcome = match cli.command {
        None => window::run(&cli.show, &cli.start),
        Some(Command::Record(args)) => record::run(&args),
        Some(Command::Dump(args)) => dump::run(&args),
        Some(Command::Compare(args)) => compare::run(&args),
        Some(Command::Trace(args)) => trace::run(&args),
        Some(Command::Bench(args)) => bench::run(&args),
        Some(Command::Scene(args)) => scene::run(&args),
        Some(Command::Course(args)) => sparklist_runner::run(args, grade::run),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "sparklist", &mut script);
            exit::print(&script)
        }
    };
    outcome.unwrap_or_else(|error| exit::after_failure(&error))
}

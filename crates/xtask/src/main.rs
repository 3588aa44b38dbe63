//! `cargo xtask`: makes every file of the repository that is derived from another.

mod blocks;
mod book;
mod generate;
mod lines;
mod list;
mod markdown;
mod mutants;
mod output;
mod performance;
mod pictures;
mod site;
mod sketch;
mod targets;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use sparklist_course::Checkout;

/// Regenerate the files that are derived from others
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Rewrite the starters and the lessons' generated blocks from their sources
    Generate(generate::Args),
    /// Search for holes in the checks, by making small changes to the solutions
    Mutants(mutants::Args),
    /// Measure the line that a verdict quotes, on every listed answer and every mutant
    Lines(lines::Args),
    /// Regenerate the diagrams and pictures in docs/
    Book(book::Args),
    /// Build the book, with its live figures, into target/book
    Site,
    /// Measure, and rewrite the figures and charts of the performance pages
    Performance(performance::Args),
}

fn main() -> Result<ExitCode> {
    let task = Task::parse();
    let checkout = checkout();
    if !matches!(task, Task::Performance(_)) {
        std::env::set_current_dir(checkout.root())?;
    }
    let succeeded = match task {
        Task::Generate(args) => generate::run(&checkout, &args)?,
        Task::Mutants(args) => mutants::run(&checkout, &args)?,
        Task::Book(args) => book::run(&checkout, &args)?,
        Task::Site => site::run().map(|()| true)?,
        Task::Performance(args) => performance::run(checkout.root(), &args).map(|()| true)?,
        Task::Lines(args) => lines::run(&checkout, &args)?,
    };
    Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The checkout that cargo ran this in. Several can share one build of it.
fn checkout() -> Checkout {
    let built_in = || Checkout::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    Checkout::find().unwrap_or_else(|_| built_in())
}

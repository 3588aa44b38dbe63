//! `cargo xtask`: makes every file of the repository that is derived from another.

mod blocks;
mod book;
mod generate;
mod lessons;
mod list;
mod mutants;
mod output;
mod pictures;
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
    /// Regenerate the diagrams and pictures in docs/
    Book {
        /// Change nothing, and fail if a diagram outside the lessons is out of date
        #[arg(long)]
        check: bool,
    },
}

fn main() -> Result<ExitCode> {
    let task = Task::parse();
    let checkout = checkout();
    std::env::set_current_dir(checkout.root())?;
    let succeeded = match task {
        Task::Generate(args) => generate::run(&checkout, &args)?,
        Task::Mutants(args) => mutants::run(&checkout, &args)?,
        Task::Book { check } => book::run(&checkout, check).map(|()| true)?,
    };
    Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The checkout that cargo ran this in. Several can share one build, so it is asked for now.
fn checkout() -> Checkout {
    let built_in = || Checkout::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    Checkout::find().unwrap_or_else(|_| built_in())
}

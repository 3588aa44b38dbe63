//! `cargo book`: regenerates every diagram and picture in `docs/` from the code that it shows.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use sparklist_course::{Checker, Checkout};
use sparklist_curriculum::{CONTENT, Course};

use crate::blocks::{self, Page, Sources};
use crate::output::Output;
use crate::{generate, pictures};

#[derive(clap::Args)]
pub struct Args {
    /// Change nothing, and fail if a block outside the lessons is out of date
    #[arg(long)]
    check: bool,
    /// Leave the pictures and the lessons as they are
    #[arg(long)]
    only_pages: bool,
}

/// Returns whether the pages are now up to date.
pub fn run(checkout: &Checkout, args: &Args) -> Result<bool> {
    let course = Course::load(&checkout.root().join(CONTENT))?;
    let sources = Sources { checkout, course: &course, checker: &Checker::new(checkout)? };
    let mut output = Output::new(args.check);
    for page in pages()? {
        output.rewrite(&page, |old| sources.refreshed(old, Page::Other))?;
    }
    if args.check || args.only_pages {
        return Ok(output.is_fresh());
    }
    for command in pictures::commands() {
        eprintln!("sparklist {command}");
        blocks::sparklist(checkout.root(), &command)?;
    }
    generate::run(checkout, &generate::Args { keep_exercises: true, ..Default::default() })
}

/// The README, and every page in `docs/` itself.
fn pages() -> Result<Vec<PathBuf>> {
    let mut pages = vec![PathBuf::from("README.md")];
    for entry in fs::read_dir("docs")? {
        pages.push(entry?.path());
    }
    pages.retain(|page| page.extension().is_some_and(|ending| ending == "md"));
    pages.sort();
    Ok(pages)
}

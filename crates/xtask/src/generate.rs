//! `cargo course generate`: the starters, the manifest that lists them, and the lessons' blocks.

use anyhow::Result;
use sparklist_course::{Checker, Checkout};
use sparklist_curriculum::{CONTENT, Course};

use crate::blocks::{Page, Sources};
use crate::output::Output;
use crate::targets;

#[derive(clap::Args, Default)]
pub struct Args {
    /// Change nothing, and fail if anything is out of date
    #[arg(long)]
    pub check: bool,
    /// Leave the files in exercises/ as they are
    #[arg(long)]
    pub keep_exercises: bool,
    /// Only the starters and lessons of these chapters [default: all]
    pub chapters: Vec<u32>,
}

/// Brings the starters, the editor's list of them and the chapters' lessons up to date with
/// `content/`. With `--check` it changes nothing, and returns whether they were up to date.
pub fn run(checkout: &Checkout, args: &Args) -> Result<bool> {
    let course = Course::load(&checkout.root().join(CONTENT))?;
    for number in &args.chapters {
        let exists = course.exercises().iter().any(|exercise| exercise.chapter == *number);
        anyhow::ensure!(exists, "there is no chapter {number}");
    }
    let is_chosen = |chapter| args.chapters.is_empty() || args.chapters.contains(&chapter);
    let mut output = Output::new(args.check);

    for exercise in
        course.exercises().iter().filter(|e| !args.keep_exercises && is_chosen(e.chapter))
    {
        let is_stale = checkout.read(exercise).ok() != Some(exercise.starter());
        if is_stale && output.is_due(exercise.path().as_ref()) {
            checkout.reset(exercise)?.inspect(|backup| eprintln!("  the old file is {backup}"));
        }
    }
    targets::generate(&course, &mut output)?;

    let sources = Sources { checkout, course: &course, checker: &Checker::new(checkout)? };
    for chapter in course.chapters().filter(|chapter| is_chosen(chapter[0].chapter)) {
        output.rewrite(chapter[0].lesson().as_ref(), |old| sources.refreshed(old, Page::Lesson))?;
    }
    Ok(output.is_fresh())
}

//! `cargo course generate`: the starters, the manifest that lists them, and the lessons' blocks.

use anyhow::{Context, Result};
use sparklist_course::{Checker, Checkout};
use sparklist_curriculum::{CONTENT, Course};
use sparklist_io::files;

use crate::lessons::refreshed;

const MANIFEST: &str = "crates/exercises/Cargo.toml";
const MANIFEST_MARK: &str = "# `cargo course generate` writes everything below this line.\n";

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
    let is_chosen = |chapter| args.chapters.is_empty() || args.chapters.contains(&chapter);
    let only_check = args.check;
    let mut fresh = true;
    let mut is_due = |path: &str| {
        eprintln!("{} {path}", if only_check { "out of date:" } else { "writing" });
        fresh = false;
        !only_check
    };

    for exercise in
        course.exercises().iter().filter(|e| !args.keep_exercises && is_chosen(e.chapter))
    {
        if checkout.read(exercise).ok() != Some(exercise.starter()) && is_due(&exercise.path()) {
            checkout.reset(exercise)?.inspect(|backup| eprintln!("  the old file is {backup}"));
        }
    }

    let mut rewrite = |path: &str, change: &dyn Fn(&str) -> Result<String>| {
        let file = checkout.root().join(path);
        let old = files::read_text(&file).with_context(|| format!("can't read {path}"))?;
        let new = change(&old).with_context(|| path.to_owned())?;
        if new != old && is_due(path) { files::replace(&file, &new) } else { Ok(()) }
    };
    rewrite(MANIFEST, &|old| manifest(old, &course))?;
    let checker = Checker::new(checkout)?;
    for chapter in course.exercises().chunk_by(|a, b| a.chapter == b.chapter) {
        if is_chosen(chapter[0].chapter) {
            rewrite(&chapter[0].lesson(), &|old| refreshed(old, &course, &checker))?;
        }
    }
    Ok(fresh || !only_check)
}

/// Lists each exercise as a target, which is how an editor comes to understand it.
fn manifest(old: &str, course: &Course) -> Result<String> {
    let (head, _) = old.split_once(MANIFEST_MARK).context("its `generate` comment is missing")?;
    let targets = course.exercises().iter().map(|exercise| {
        format!(
            "\n[[example]]\nname = \"{}\"\npath = \"../../{}\"\ncrate-type = [\"lib\"]\n\
             required-features = [\"editor\"]\n",
            exercise.name,
            exercise.path()
        )
    });
    Ok(format!("{head}{MANIFEST_MARK}{}", String::from_iter(targets)))
}

//! The targets of `crates/exercises`, through which cargo, clippy and editors see the exercises.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sparklist_curriculum::{CONTENT, Course, Exercise};

use crate::output::Output;

/// The example of a teacher's private exercises.
const EXAMPLE: &str = "crates/course/example";
const MANIFEST: &str = "crates/exercises/Cargo.toml";
/// Holds a file for each exercise, made by [`solved`].
const SOLVED: &str = "crates/exercises/solved";
const MANIFEST_MARK: &str = "# `cargo course generate` writes everything below this line.\n";

pub fn generate(course: &Course, output: &mut Output) -> Result<()> {
    let example = Course::load(EXAMPLE.as_ref())?;
    let path = |exercise: &Exercise| Path::new(SOLVED).join(format!("{}.rs", exercise.name));
    let mut all = Vec::new();
    for (folder, course) in [(CONTENT, course), (EXAMPLE, &example)] {
        for exercise in course.exercises() {
            output.write(&path(exercise), &solved(folder, exercise))?;
            all.push(exercise);
        }
    }
    for entry in fs::read_dir(SOLVED).context(SOLVED)? {
        let file = entry?.path();
        if !all.iter().any(|exercise| path(exercise) == file) {
            output.remove(&file)?;
        }
    }
    output.rewrite(MANIFEST.as_ref(), |old| manifest(old, course, &all))
}

/// The manifest, with a target for each of the learner's files, and for each crate in [`SOLVED`].
fn manifest(old: &str, course: &Course, all: &[&Exercise]) -> Result<String> {
    let (head, _) = old.split_once(MANIFEST_MARK).context("its `generate` comment is missing")?;
    let target = |name: &str, path: &str, feature: &str| {
        format!(
            "\n[[example]]\nname = \"{name}\"\npath = \"{path}\"\ncrate-type = [\"lib\"]\n\
             required-features = [\"{feature}\"]\n"
        )
    };
    let learners = course
        .exercises()
        .iter()
        .map(|e| target(&e.name, &format!("../../{}", e.path()), "editor"));
    let ours = all.iter().map(|Exercise { name, .. }| {
        target(&format!("solved_{name}"), &format!("solved/{name}.rs"), "solved")
    });
    let targets = learners.chain(ours);
    Ok(format!("{head}{MANIFEST_MARK}{}", String::from_iter(targets)))
}

/// A crate of an exercise's solution, check and play adapter. It calls itself `exercise`, which is
/// the name that the last two know the learner's file by.
fn solved(content: &str, exercise: &Exercise) -> String {
    let module = |name: &str| {
        let path = format!("../../../{content}/{}/{name}.rs", exercise.folder);
        format!("#[path = \"{path}\"]\npub mod {name};\n")
    };
    format!(
        "//! Written by `cargo course generate`.\n\nextern crate self as exercise;\n\n\
         {}{}{}{}\npub use solution::*;\n",
        exercise.bench.as_ref().map(|_| module("bench")).unwrap_or_default(),
        module("check"),
        exercise.play.as_ref().map(|_| module("play")).unwrap_or_default(),
        module("solution"),
    )
}

//! The targets of `crates/exercises`, through which cargo, clippy and editors see the exercises.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sparklist_curriculum::{Course, Exercise};

use crate::output::Output;

const MANIFEST: &str = "crates/exercises/Cargo.toml";
/// Holds a file for each exercise, made by [`solved`].
const SOLVED: &str = "crates/exercises/solved";
const MANIFEST_MARK: &str = "# `cargo course generate` writes everything below this line.\n";

pub fn generate(course: &Course, output: &mut Output) -> Result<()> {
    let path = |exercise: &Exercise| Path::new(SOLVED).join(format!("{}.rs", exercise.name));
    for exercise in course.exercises() {
        output.write(&path(exercise), &solved(exercise))?;
    }
    for entry in fs::read_dir(SOLVED).context(SOLVED)? {
        let file = entry?.path();
        if !course.exercises().iter().any(|exercise| path(exercise) == file) {
            output.remove(&file)?;
        }
    }
    output.rewrite(MANIFEST.as_ref(), |old| manifest(old, course))
}

/// The manifest, with two targets for each exercise: the learner's file, and our own files.
fn manifest(old: &str, course: &Course) -> Result<String> {
    let (head, _) = old.split_once(MANIFEST_MARK).context("its `generate` comment is missing")?;
    let target = |name: &str, path: &str, feature: &str| {
        format!(
            "\n[[example]]\nname = \"{name}\"\npath = \"{path}\"\ncrate-type = [\"lib\"]\n\
             required-features = [\"{feature}\"]\n"
        )
    };
    let targets = course.exercises().iter().map(|exercise| {
        let name = &exercise.name;
        target(name, &format!("../../{}", exercise.path()), "editor")
            + &target(&format!("solved_{name}"), &format!("solved/{name}.rs"), "solved")
    });
    Ok(format!("{head}{MANIFEST_MARK}{}", String::from_iter(targets)))
}

/// A crate of an exercise's solution, check and play adapter. It calls itself `exercise`, which is
/// the name that the last two know the learner's file by.
fn solved(exercise: &Exercise) -> String {
    let module = |name: &str| {
        let path = format!("../../curriculum/content/{}/{name}.rs", exercise.folder);
        format!("#[path = \"{path}\"]\npub mod {name};\n")
    };
    format!(
        "//! Written by `cargo course generate`.\n\nextern crate self as exercise;\n\n\
         {}{}{}\npub use solution::*;\n",
        exercise.bench.as_ref().map(|_| module("bench")).unwrap_or_default(),
        exercise.play.as_ref().map(|_| module("play")).unwrap_or_default(),
        module("solution"),
    )
}

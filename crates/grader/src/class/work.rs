//! Chooses which of a student's files answer an exercise.

use std::collections::BTreeSet;

use sparklist_course::Exercise;

use super::search::{Contents, Found};
use crate::assignment::Assignment;
use crate::code;

/// Each one takes a check, so a submission can't ask for many.
const MOST_DIFFERENT_FILES: usize = 10;

/// A file to be judged.
pub struct File {
    pub path: String,
    pub text: String,
}

/// What one student handed in for one exercise.
#[derive(Default)]
pub struct Work {
    /// The files that count. No two have the same text.
    pub files: Vec<File>,
    /// They are the starter, apart from comments and spacing.
    pub is_untouched: bool,
    /// Why the real answer may be somewhere else. Unless the files pass, there is then no grade.
    pub doubt: Option<String>,
}

impl Work {
    pub fn refused(cause: String) -> Self {
        Self { doubt: Some(cause), ..Self::default() }
    }

    /// `typed` names any text or link that the student typed into the site.
    pub fn choose(
        contents: &Contents,
        typed: Option<&str>,
        exercise: &Exercise,
        assignment: &Assignment,
    ) -> Self {
        let starter = exercise.starter();
        let starter_tokens = code::tokens(&starter);
        let named = contents.files.iter().filter(|file| answers(file, exercise, assignment));
        let is_starter =
            |file: &&Found| file.source().is_some_and(|t| code::tokens(t) == starter_tokens);
        let (starters, changed): (Vec<_>, Vec<_>) = named.partition(is_starter);

        let mut work = Self { doubt: contents.closed.first().cloned(), ..Self::default() };
        let counted = if changed.is_empty() {
            work.is_untouched = !starters.is_empty();
            let misnamed = misnamed(contents, exercise, &starter, assignment);
            let elsewhere = misnamed.map(|file| file.place.shown.as_str()).or(typed);
            let doubt = elsewhere.map(|path| format!("the answer may be in {path}"));
            work.doubt = work.doubt.or(doubt);
            starters.into_iter().take(1).collect()
        } else {
            latest(changed)
        };

        let mut seen = BTreeSet::new();
        for file in counted {
            let path = file.place.shown.clone();
            match &file.text {
                Some(Err(error)) => return Self::refused(format!("{path} can't be read: {error}")),
                Some(Ok(text)) if seen.insert(text) => {
                    work.files.push(File { path, text: text.clone() });
                }
                _ => {}
            }
        }
        if work.files.len() > MOST_DIFFERENT_FILES {
            return Self::refused(format!("more than {MOST_DIFFERENT_FILES} files have this name"));
        }
        work
    }
}

/// Whether a file is named for the exercise.
fn answers(file: &Found, exercise: &Exercise, assignment: &Assignment) -> bool {
    // A clone still has the built-in exercise whose name a private one has taken.
    let is_replaced = || {
        let folder = file.place.names.iter().nth_back(1);
        assignment.built_in.find(&exercise.name).is_ok_and(|old| {
            old.chapter_folder != exercise.chapter_folder && folder == Some(&old.chapter_folder)
        })
    };
    file.text.is_some() && file.name.stem.eq_ignore_ascii_case(&exercise.name) && !is_replaced()
}

/// Leaves out each file that has a version with a higher number.
fn latest(mut files: Vec<&Found>) -> Vec<&Found> {
    files.sort_by_key(|file| (&file.place.names, &file.place.version));
    let versions = files.chunk_by(|a, b| a.place.names == b.place.names);
    let newest = versions.filter_map(|versions| {
        versions.chunk_by(|a, b| a.place.version == b.place.version).next_back()
    });
    newest.flatten().copied().collect()
}

/// A file that looks like the answer, but has another name: `walk_final.rs`, `walk.pdf`, or a
/// `main.rs` that defines all that the starter does.
fn misnamed<'a>(
    contents: &'a Contents,
    exercise: &Exercise,
    starter: &str,
    assignment: &Assignment,
) -> Option<&'a Found> {
    let words = |name: &str| format!("_{}_", name.replace(|c: char| !c.is_alphanumeric(), "_"));
    let (name, items) = (words(&exercise.name.to_lowercase()), code::public_items(starter));
    let has_items = |file: &Found| !items.is_empty() && items.iter().all(|item| file.defines(item));
    let is_accounted_for = |file: &Found| file.text.is_some() && assignment.knows(&file.name.stem);
    let mut others = contents.files.iter().filter(|file| !is_accounted_for(file));
    others.find(|file| words(&file.name.stem).contains(&name) || has_items(file))
}

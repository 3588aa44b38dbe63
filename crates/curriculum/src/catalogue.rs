//! The exercises, in order.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use sparklist_io::BadInput;

use crate::{Exercise, Files, content};

/// A set of exercises, in the order of their folders' names.
#[derive(Clone, Debug)]
pub struct Course {
    exercises: Vec<Exercise>,
}

impl Course {
    /// The exercises that come with sparklist.
    pub fn built_in() -> Self {
        Self::read(content::built_in()).expect("the built-in exercises are tested")
    }

    /// The exercises in a folder laid out like `crates/curriculum/content`, such as a teacher's own.
    /// Their checks can use the built-in `shared/` modules as well as the folder's.
    pub fn load(folder: &Path) -> Result<Self> {
        let load = || {
            let mut all = content::built_in();
            all.retain(|path, _| path.starts_with("shared/"));
            all.extend(content::in_folder(folder)?);
            Self::read(all)
        };
        load().map_err(|error| BadInput(format!("{}: {error:#}", folder.display())).into())
    }

    fn read(files: Files) -> Result<Self> {
        let shared = files.iter().filter_map(|(path, text)| {
            Some((path.strip_prefix("shared/")?.to_owned(), text.clone()))
        });
        let shared = Arc::new(shared.collect::<Files>());
        let mut course = Self { exercises: Vec::new() };
        for folder in files.keys().filter_map(|path| path.strip_suffix("/exercise.toml")) {
            let exercise = Exercise::read(folder, &files, Arc::clone(&shared));
            course.add(exercise.with_context(|| folder.to_owned())?)?;
        }
        ensure!(!course.exercises.is_empty(), "no folder in it has an exercise.toml");
        Ok(course)
    }

    fn add(&mut self, exercise: Exercise) -> Result<()> {
        ensure!(self.find(&exercise.name).is_err(), "two exercises are named {}", exercise.name);
        self.insert(exercise);
        Ok(())
    }

    /// Puts an exercise at the end of its chapter.
    fn insert(&mut self, exercise: Exercise) {
        let at = self.exercises.partition_point(|other| other.chapter <= exercise.chapter);
        self.exercises.insert(at, exercise);
    }

    /// Adds a teacher's exercises. Each takes the place of one with its name, and each chapter
    /// that of one with its number. A chapter whose folder has the same name is added to instead.
    pub fn overlay(&mut self, theirs: &Self) {
        self.exercises.retain(|ours| {
            let chapter = || theirs.exercises.iter().filter(|e| e.chapter == ours.chapter);
            let keeps_chapter = chapter().next().is_none()
                || chapter().any(|e| e.chapter_folder == ours.chapter_folder);
            keeps_chapter && theirs.find(&ours.name).is_err()
        });
        theirs.exercises.iter().for_each(|exercise| self.insert(exercise.clone()));
    }

    /// Every exercise. There is at least one.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// The exercises of each chapter, in the order of the chapters' numbers.
    pub fn chapters(&self) -> impl Iterator<Item = &[Exercise]> {
        self.exercises.chunk_by(|a, b| a.chapter == b.chapter)
    }

    /// The exercise with this name. Its file's name or path will do, in any letter case.
    pub fn find(&self, name: &str) -> Result<&Exercise, BadInput> {
        let file = name.rsplit(['/', '\\']).next().unwrap_or(name).to_lowercase();
        let wanted = file.trim_end_matches(".rs").replace('-', "_");
        let found = self.exercises.iter().find(|e| e.name.eq_ignore_ascii_case(&wanted));
        found.ok_or_else(|| {
            BadInput(format!("no exercise is named `{name}`; `cargo course list` shows them all"))
        })
    }

    /// The exercises picked by names and chapter numbers; all of them if none is given.
    pub fn select(&self, picks: &[String]) -> Result<Vec<&Exercise>, BadInput> {
        let mut names = Vec::new();
        for pick in picks {
            let chapter = self.exercises.iter().filter(|e| e.chapter.to_string() == *pick);
            match chapter.map(|exercise| &exercise.name).collect::<Vec<_>>() {
                none if none.is_empty() => names.push(&self.find(pick)?.name),
                some => names.extend(some),
            }
        }
        Ok(self.exercises.iter().filter(|e| picks.is_empty() || names.contains(&&e.name)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chapters_go_by_their_numbers_not_by_the_alphabet() {
        let model = content::built_in();
        let mut files = Files::new();
        for folder in ["10-last/01-d", "2-first-of-all/01-b", "2-first-of-all/02-a", "9-next/01-c"]
        {
            for name in ["exercise.toml", "solution.rs", "check.rs"] {
                let text = &model[&format!("2-the-list/03-walk/{name}")];
                files.insert(format!("{folder}/{name}"), text.clone());
            }
        }
        files.insert("9-next/chapter.toml".into(), "title = 'Two-way links'".into());
        let course = Course::read(files).unwrap();
        let names: String = course.exercises().iter().map(|e| e.name.as_str()).collect();
        assert_eq!(names, "bacd");
        let titles: Vec<_> = course.chapters().map(|all| all[0].chapter_title()).collect();
        assert_eq!(titles, ["2 First of all", "9 Two-way links", "10 Last"]);
    }

    #[test]
    fn every_chapter_has_a_recap() {
        for chapter in Course::built_in().chapters() {
            assert!(!chapter[0].chapter_recap().is_empty(), "{}", chapter[0].chapter_folder);
        }
    }
}

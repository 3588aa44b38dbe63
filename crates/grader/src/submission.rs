//! A student's folder. Only the exercise files are ever opened, and only to be read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use sparklist_course::text::harmless;
use sparklist_course::{BadInput, Exercise, files};

const EXERCISES: &str = "exercises";

pub struct Submission {
    /// The folder's name, safe to print.
    pub name: String,
    /// The folder, with links resolved. Nothing outside it is read.
    folder: PathBuf,
    /// Where `exercises/` is.
    top: PathBuf,
}

/// The submissions in these folders, which must have different names.
pub fn class(folders: &[PathBuf]) -> Result<Vec<Submission>, BadInput> {
    let mut names = BTreeSet::new();
    let open = |path: &PathBuf| {
        let bad = |cause| BadInput(harmless(&format!("{}: {cause}", path.display())));
        let submission = Submission::open(path).map_err(|error| bad(error.to_string()))?;
        if !names.insert(submission.name.clone()) {
            return Err(bad("another DIR has this name, so their rows would look alike".into()));
        }
        Ok(submission)
    };
    folders.iter().map(open).collect()
}

impl Submission {
    fn open(path: &Path) -> io::Result<Self> {
        let folder = path.canonicalize()?;
        if !folder.is_dir() {
            return Err(io::Error::other("it is not a folder; give one for each student"));
        }
        let name = path.file_name().or(folder.file_name()).unwrap_or("root".as_ref());
        let name = harmless(&name.to_string_lossy()).replace('\n', " ");
        let mut submission = Self { name, top: folder.clone(), folder };
        if submission.find(&submission.top, EXERCISES).is_err() {
            submission.top = submission.wrapped().unwrap_or(submission.top);
        }
        Ok(submission)
    }

    /// Zipping a checkout puts it one level down. Finds it there, if there is only one.
    fn wrapped(&self) -> Option<PathBuf> {
        let inside = fs::read_dir(&self.folder).ok()?.flatten().map(|entry| entry.path());
        let mut tops = inside.filter(|top| self.find(top, EXERCISES).is_ok());
        tops.next().filter(|_| tops.next().is_none())
    }

    /// An upload form may drop `exercises/`, or every folder, so a shorter path will do.
    pub fn read(&self, exercise: &Exercise) -> io::Result<String> {
        let path = exercise.path();
        let names: Vec<&str> = path.split('/').collect();
        let from = |first: usize| {
            names[first..].iter().try_fold(self.top.clone(), |at, name| self.find(&at, name))
        };
        let file = from(0).or_else(|error| from(1).or_else(|_| from(2)).map_err(|_| error))?;
        files::read_text(&file)
    }

    /// The entry of `parent` with this name. Another letter case will do, as it did on a student's
    /// Windows or macOS.
    fn find(&self, parent: &Path, name: &str) -> io::Result<PathBuf> {
        let parent = self.resolve(parent)?;
        let mut path = parent.join(name);
        if path.symlink_metadata().is_err() {
            let entries = fs::read_dir(&parent)?.flatten();
            let alike = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
            path = alike.map(|entry| entry.path()).min().unwrap_or(path);
        }
        self.resolve(&path)
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        match path.canonicalize() {
            Ok(real) if real.starts_with(&self.folder) => Ok(real),
            Err(error) if !path.is_symlink() => Err(error),
            // A broken link gets the same words, so they don't tell whether its target exists.
            _ => Err(io::Error::other("it is behind a link that leads out of the submission")),
        }
    }
}

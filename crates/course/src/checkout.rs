//! The learner's copy of the repository.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result};
use sparklist_io::WholeFile;

use crate::{Exercise, files};

/// Outside `target/`, so that `cargo clean` leaves backups alone.
const BACKUPS: &str = ".course-backups";

/// A clone of sparklist, which holds the learner's files and progress.
#[derive(Clone, Debug)]
pub struct Checkout {
    root: PathBuf,
}

impl Checkout {
    /// The checkout that the current folder is in.
    pub fn find() -> Result<Self> {
        let here = env::current_dir().context("can't tell which folder this is")?;
        let root = here.ancestors().find(|at| at.join("crates/exercises/Cargo.toml").is_file());
        root.map(Self::at).context(
            "the course runs inside a copy of the sparklist repository, and this folder is not \
             in one; get one with `git clone` and the repository's address, `cd` into it, and \
             run `cargo course`",
        )
    }

    /// The checkout whose top folder is `root`.
    pub fn at(root: &Path) -> Self {
        Self { root: root.to_owned() }
    }

    /// Its top folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where the runner builds. Anything there can be deleted.
    pub fn cache(&self) -> PathBuf {
        self.root.join("target").join("course")
    }

    /// The learner's file for an exercise.
    pub fn read(&self, exercise: &Exercise) -> io::Result<String> {
        files::read_text(&self.root.join(exercise.path()))
    }

    /// Puts the starter back. Returns where the old file was kept, if it differed.
    pub fn reset(&self, exercise: &Exercise) -> Result<Option<String>> {
        let (path, starter) = (exercise.path(), exercise.starter());
        let needs_backup = match self.read(exercise) {
            Ok(text) if text == starter => return Ok(None),
            Err(error) if error.kind() == io::ErrorKind::NotFound => false,
            _ => true,
        };
        let backup = needs_backup.then(|| self.back_up(&path, &exercise.name, "rs")).transpose()?;
        if let Err(error) = files::replace(&self.root.join(path), &starter) {
            // The learner's file is as it was, so there is nothing to keep a copy of.
            backup.inspect(|backup| _ = fs::remove_file(self.root.join(backup)));
            _ = fs::remove_dir(self.root.join(BACKUPS));
            return Err(error);
        }
        Ok(backup)
    }

    /// Copies a file, byte for byte, to a name that no earlier backup has. Returns that name.
    pub(crate) fn back_up(&self, path: &str, stem: &str, extension: &str) -> Result<String> {
        let copy = || {
            let original = self.root.join(path);
            if !original.is_file() {
                return Err(io::Error::other("it is not a plain file"));
            }
            fs::create_dir_all(self.root.join(BACKUPS))?;
            let mut names =
                (1..).map(|number: u64| format!("{BACKUPS}/{stem}-{number}.{extension}"));
            let name = names.find(|name| self.root.join(name).symlink_metadata().is_err());
            let name = name.expect("the numbers never run out");
            let mut backup = WholeFile::create(&self.root.join(&name))?;
            io::copy(&mut fs::File::open(original)?, &mut backup)?;
            backup.add().map(|()| name)
        };
        // Only an empty folder can be removed.
        let copied = copy().inspect_err(|_| _ = fs::remove_dir(self.root.join(BACKUPS)));
        copied.with_context(|| format!("can't back up {path}, so it was left as it is"))
    }
}

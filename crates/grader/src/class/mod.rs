//! Who is in the class, and what each of them handed in.

mod download;
mod names;
mod search;
mod tree;
mod work;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sparklist_course::text::harmless;
use sparklist_course::{BadInput, Interrupted};

use crate::assignment::Assignment;
pub use download::from_download;
use names::{FileName, Kind};
pub use names::{Owner, Site};
use search::{Contents, Item};
use tree::Node;
pub use work::{File, Work};

pub struct Student {
    /// What their row and their feedback are called. It is safe to print, and is unique.
    pub label: String,
    pub owner: Owner,
    /// One for each exercise of the assignment.
    pub work: Vec<Work>,
}

#[derive(Default)]
pub struct Class {
    pub students: Vec<Student>,
    /// The paths that they were read from.
    pub sources: Vec<PathBuf>,
    pub notes: Vec<String>,
    /// Work that can't be given to any student.
    pub problems: Vec<String>,
}

/// One student's part of the class, not yet looked into.
#[derive(Default)]
struct Submission {
    items: Vec<Item>,
    /// Text or a link that they typed into the site.
    typed: Option<String>,
}

/// A class from a folder or a zip for each student.
pub fn from_arguments(arguments: &[PathBuf], assignment: &Assignment) -> Result<Class> {
    let (mut class, mut labels) = (Class::default(), BTreeSet::new());
    for path in arguments.iter().flat_map(|argument| expand(argument)) {
        let node = Node::open(&path).map_err(|error| bad_path(&path, error))?;
        let real = path.canonicalize()?;
        let name = path.file_name().or(real.file_name()).unwrap_or("root".as_ref());
        let name = name.to_string_lossy().into_owned();
        let upload = names::upload(&name, node.is_folder());
        // Taken alone, it would leave out the student's other files.
        let is_part =
            upload.as_ref().is_some_and(|upload| FileName::new(upload.file).kind == Kind::Source);
        ensure!(
            !is_part,
            bad_path(&path, "it is part of a site's download; give its folder to --class")
        );
        let label = match student_name(&name, &node) {
            Ok(label) => label,
            Err(cause) => {
                class.skip(&path.to_string_lossy(), cause);
                continue;
            }
        };
        let twice = "another DIR has this name, so their rows would look alike";
        ensure!(labels.insert(one_line(&label)), bad_path(&path, twice));
        let typed = upload.as_ref().filter(|upload| upload.is_typed).map(|_| name.clone());
        let owner = upload.map_or(Owner { name: label.clone(), id: None }, |upload| upload.owner);
        let items = vec![Item { shown: name.clone(), name, node }];
        class.add(&label, owner, &Submission { items, typed }, assignment)?;
        class.sources.push(path);
    }
    let none = "that is not a folder or a zip of one student's; for a whole class, use --class";
    ensure!(!class.students.is_empty(), bad_path(arguments.first().unwrap_or(&".".into()), none));
    Ok(class)
}

/// Windows' shells leave patterns to the program.
fn expand(argument: &Path) -> Vec<PathBuf> {
    let pattern = argument.to_str().filter(|_| !argument.exists());
    let matches = pattern.and_then(|pattern| glob::glob(pattern).ok()).into_iter().flatten();
    // A folder that can't be listed is named by its own error, later.
    let matches = matches.map(|found| found.unwrap_or_else(|error| error.path().to_owned()));
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|n| names::is_hidden(&n.to_string_lossy()));
    let paths: Vec<_> = matches.filter(|path| !is_hidden(path)).collect();
    if paths.is_empty() { vec![argument.to_owned()] } else { paths }
}

/// The student whom a folder or an archive is named after, or why it is nobody's.
fn student_name(name: &str, node: &Node) -> Result<String, &'static str> {
    let stem = || name.rsplit_once('.').map_or(name, |(stem, _)| stem).trim_end_matches(".tar");
    match FileName::new(name).kind {
        _ if name == "__MACOSX" => Err("macOS adds it to a zip"),
        _ if download::is_whole_class(name, node) => Err("it holds a whole class; use --class"),
        _ if node.is_folder() || node.reach().is_err() => Ok(name.to_owned()),
        Kind::Zip | Kind::OtherArchive => Ok(stem().to_owned()),
        _ => Err("it is not a folder or a zip"),
    }
}

impl Class {
    fn add(
        &mut self,
        label: &str,
        owner: Owner,
        submission: &Submission,
        assignment: &Assignment,
    ) -> Result<()> {
        ensure!(!sparklist_io::interrupt::requested(), Interrupted);
        let contents = Contents::of(&submission.items);
        let choose = |exercise| match &contents {
            Ok(contents) => {
                Work::choose(contents, submission.typed.as_deref(), exercise, assignment)
            }
            Err(limit) => Work::refused(format!("the submission is refused: {limit}")),
        };
        let (label, work) =
            (one_line(label), Vec::from_iter(assignment.exercises.iter().map(choose)));
        if work.iter().all(|work| work.files.is_empty() && work.doubt.is_none()) {
            self.notes.push(format!("warning: {label} has none of the files to be graded"));
        }
        self.students.push(Student { label, owner, work });
        Ok(())
    }

    fn skip(&mut self, name: &str, cause: &str) {
        self.notes.push(one_line(&format!("note: skipped {name}: {cause}")));
    }
}

fn bad_path(path: &Path, cause: impl std::fmt::Display) -> BadInput {
    BadInput(one_line(&format!("{}: {cause}", path.display())))
}

/// A student's text, made safe to print in a message.
pub fn one_line(text: &str) -> String {
    harmless(text).replace('\n', " ")
}

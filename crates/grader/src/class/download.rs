//! Splits a whole class, as a course site delivers it, into submissions.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use anyhow::{Result, ensure};

use super::names::{self, FileName, Kind, Owner};
use super::search::Item;
use super::tree::Node;
use super::{Class, Submission, bad_path, one_line, student_name};
use crate::assignment::Assignment;

type Entries = Vec<(String, Node)>;

/// The class in a folder or a zip: Canvas's, Moodle's, or one with a folder or zip for each student.
pub fn from_download(path: &Path, assignment: &Assignment) -> Result<Class> {
    let top = Node::open(path).and_then(|node| entries(&node));
    let top = unwrapped(top.map_err(|error| bad_path(path, error))?, assignment);
    let is_one_student = top.iter().any(|(name, _)| is_course_folder(name, assignment));
    ensure!(!is_one_student, bad_path(path, "this is one student's work; leave out --class"));

    let mut class = Class { sources: vec![path.to_owned()], ..Class::default() };
    let mut submissions = BTreeMap::<String, (Owner, Submission)>::new();
    let mut late = BTreeSet::new();
    for (shown, node) in top {
        let node = node.fenced();
        let (owner, name, is_typed) = match names::upload(&shown, node.is_folder()) {
            Some(upload) => {
                late.extend(upload.is_late.then(|| upload.owner.label()));
                (upload.owner, upload.file.to_owned(), upload.is_typed)
            }
            None => match student_name(&shown, &node) {
                Ok(name) => (Owner { name, id: None }, shown.clone(), false),
                Err(_) if FileName::new(&shown).kind == Kind::Source => {
                    class.problems.push(one_line(&format!("{shown}: it names no student")));
                    continue;
                }
                Err(cause) => {
                    class.skip(&shown, cause);
                    continue;
                }
            },
        };
        let label = one_line(&owner.label());
        let (_, submission) = submissions.entry(label).or_insert((owner, Submission::default()));
        if is_typed {
            submission.typed = Some(shown.clone());
        }
        submission.items.push(Item { shown, name, node });
    }
    ensure!(!submissions.is_empty(), bad_path(path, "no student's work is in it"));

    for (label, (owner, submission)) in submissions {
        class.add(&label, owner, &submission, assignment)?;
    }
    let late = late.iter().map(|label| one_line(&format!("note: Canvas marks {label} as late")));
    class.notes.extend(late);
    Ok(class)
}

/// Whether a folder or zip is a site's download, with several students in it.
pub fn is_whole_class(name: &str, node: &Node) -> bool {
    let can_hold = node.is_folder() || FileName::new(name).kind == Kind::Zip;
    let inside = can_hold.then(|| entries(node).ok()).flatten().unwrap_or_default();
    let uploads = inside.iter().filter_map(|(name, node)| names::upload(name, node.is_folder()));
    // A camera's `IMG_2027_01_04.jpg` has the form of an upload too.
    let is_work = |file: &str| {
        file.is_empty() || matches!(FileName::new(file).kind, Kind::Source | Kind::Zip)
    };
    let uploads = uploads.filter(|upload| is_work(upload.file));
    BTreeSet::from_iter(uploads.map(|upload| upload.owner)).len() > 1
}

/// What is at the top of a folder, or of a zip that is on disk.
fn entries(node: &Node) -> io::Result<Entries> {
    let mut entries =
        if node.is_folder() { node.children()? } else { node.unzip(0)?.0.children()? };
    entries.retain(|(name, _)| !names::is_hidden(name));
    Ok(entries)
}

/// Zipping a class's folder puts it one level down. A class of one must not be taken for that.
fn unwrapped(top: Entries, assignment: &Assignment) -> Entries {
    let folders: Vec<_> = top
        .iter()
        .filter(|(name, node)| student_name(name, node).is_ok() || is_whole_class(name, node))
        .collect();
    let [(name, node)] = folders[..] else { return top };
    let has_uploads =
        top.iter().any(|(name, node)| names::upload(name, node.is_folder()).is_some());
    let inside = entries(node).unwrap_or_default();
    let is_work = |(name, node): &(String, Node)| {
        is_course_folder(name, assignment)
            || name == "Cargo.toml"
            || FileName::new(name).kind == Kind::Source
                && names::upload(name, node.is_folder()).is_none()
    };
    let students = inside.iter().filter(|(name, node)| student_name(name, node).is_ok()).count();
    let is_class = is_whole_class(name, node) || students > 1 && !inside.iter().any(is_work);
    if is_class && !has_uploads { inside } else { top }
}

fn is_course_folder(name: &str, assignment: &Assignment) -> bool {
    let exercises = assignment.exercises.iter().chain(assignment.built_in.exercises());
    let mut folders =
        exercises.map(|exercise| exercise.chapter_folder.as_str()).chain(["exercises"]);
    folders.any(|folder| name.eq_ignore_ascii_case(folder))
}

//! What a student is told.

use std::path::Path;
use std::{fs, io};

use anyhow::{Result, ensure};
use sparklist_course::text::paragraph;
use sparklist_course::{Exercise, files};

use crate::assignment::Assignment;
use crate::class::one_line;
use crate::marks::{Mark, Sheet};

/// The last line has this and a checksum, by which a file is known to be ours and unedited.
const SIGNATURE: &str = "Written by sparklist: ";

/// Writes `NAME.txt`, unless that would lose someone's own text.
pub fn write(folder: &Path, assignment: &Assignment, sheet: &Sheet) -> Result<()> {
    let path = folder.join(format!("{}.txt", sheet.student.label));
    let is_ours = match fs::read(&path) {
        Ok(old) => {
            let old = files::decode(&old);
            old.rsplit_once(SIGNATURE).is_some_and(|(body, _)| signed(body) == old)
        }
        Err(error) => error.kind() == io::ErrorKind::NotFound || !path.exists(),
    };
    let kept = "was left as it is, because grade didn't write it, or it has been edited since";
    ensure!(is_ours, "{} {kept}; move it, or choose another folder", path.display());
    files::replace(&path, signed(&text(assignment, sheet)))
}

fn signed(body: &str) -> String {
    format!("{body}{SIGNATURE}{:08x}\n", crc32fast::hash(body.as_bytes()))
}

fn text(assignment: &Assignment, sheet: &Sheet) -> String {
    let passed = sheet.marks.iter().filter(|(_, mark)| mark.passed()).count();
    let (count, most) = (sheet.marks.len(), assignment.points());
    let points = match sheet.total() {
        None => ", but some have no grade yet".to_owned(),
        Some(_) if most as usize == count => String::new(),
        Some(total) => format!(", for {total} of {most} points"),
    };
    let mut text = format!("{}: {passed} of {count} passed{points}\n\n", sheet.student.label);
    for (exercise, mark) in &sheet.marks {
        text += &format!("{}\n{}\n", exercise.path(), of_mark(exercise, mark));
    }
    text
}

/// Which file was graded and its verdict, or why there is none.
pub fn of_mark(exercise: &Exercise, mark: &Mark) -> String {
    let name = &exercise.name;
    match mark {
        Mark::Judged { file, verdict, .. } => {
            format!("Graded: {}\n{verdict}", one_line(&file.path))
        }
        Mark::Missing => {
            format!("✗ {name}: the file is missing\n\n  No file named {name}.rs was handed in.\n")
        }
        Mark::Ungraded(cause) => format!(
            "? {name}: no grade yet\n\n{}  This is not a 0. Your teacher needs to look at it.\n",
            paragraph(&one_line(cause))
        ),
    }
}

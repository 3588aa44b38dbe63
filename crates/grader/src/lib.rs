//! Grades a class's files, trusting none of them.
//!
//! One rule holds throughout. A 0 means that the student's own file was judged and failed, or that
//! they handed in no such file. Whatever else happens gives no grade, and is reported.
//!
//! | step | module |
//! | --- | --- |
//! | which exercises count | `assignment` |
//! | who is in the class, and which of their files answer each exercise | `class` |
//! | where their code is built and run | [`sandbox`] |
//! | from verdicts to marks | `marks` |
//! | the table, the feedback, the gradebook and the report | `output` |

mod assignment;
mod class;
mod code;
mod marks;
mod output;
pub mod sandbox;

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use sparklist_course::{BadInput, Checkout};

use assignment::Assignment;
pub use assignment::hand_out;
use output::Gradebook;
use sandbox::Sandbox;

/// What to grade, and where the results go.
#[derive(Debug, Default)]
pub struct Options {
    /// A folder or zip for each student, or patterns that match them.
    pub folders: Vec<PathBuf>,
    /// A folder or zip that holds a whole class. It is used in place of `folders`.
    pub class: Option<PathBuf>,
    /// Chapter numbers and names of exercises. With none, all are graded.
    pub picks: Vec<String>,
    /// Varies the large cases.
    pub seed: u64,
    /// A folder of the teacher's own exercises.
    pub private: Option<PathBuf>,
    /// The sheet that Canvas or Moodle exported. A copy is written beside it.
    pub gradebook: Option<PathBuf>,
    /// The heading of the column to fill in there.
    pub column: Option<String>,
    /// Where to write Gradescope's `results.json`.
    pub gradescope: Option<PathBuf>,
    /// The folder for each student's verdicts.
    pub feedback: Option<PathBuf>,
    /// Where to write the page about the whole class.
    pub report: Option<PathBuf>,
    /// The most files to check at once. There is never more than one for each core.
    pub jobs: Option<NonZero<usize>>,
    /// Whether to go ahead if the code can't be confined.
    pub in_container: bool,
}

/// Hears how grading is going.
pub trait Observer: Sync {
    /// Something that the teacher should know, and that leaves no grade in doubt.
    fn note(&self, text: &str);
    /// This many files are about to be checked.
    fn queued(&self, files: usize);
    /// One of them has been.
    fn checked(&self);
}

/// What is left to show, once the files have been written.
pub struct Graded {
    /// The grades, as CSV.
    pub table: Vec<u8>,
    /// Each grade that is missing and each file that wasn't written, with the cause.
    pub problems: Vec<String>,
}

/// Grades a class. An error means that nobody could be graded.
pub fn grade(options: &Options, observer: &dyn Observer) -> Result<Graded> {
    let assignment = Assignment::new(options.private.as_deref(), &options.picks)?;
    let open = |file| Gradebook::open(file, options.column.as_deref());
    let gradebook = options.gradebook.as_deref().map(open).transpose()?;
    let class = match &options.class {
        Some(path) => class::from_download(path, &assignment)?,
        None => class::from_arguments(&options.folders, &assignment)?,
    };
    let for_one = "--gradescope takes one DIR, as Gradescope does; for a class, use --feedback";
    ensure!(options.gradescope.is_none() || class.students.len() == 1, BadInput::from(for_one));
    if let Some(gradebook) = &gradebook {
        gradebook.check_against(&class.students, assignment.points(), observer)?;
    }
    class.notes.iter().for_each(|note| observer.note(note));

    // The program itself is a secret too: it holds the checks and the solutions.
    let mut secrets = class.sources.clone();
    secrets.extend(options.private.iter().chain(&options.gradebook).cloned());
    secrets.extend(std::env::current_exe());
    secrets.extend(Checkout::find().map(|checkout| checkout.root().to_owned()));
    let results = [&options.gradescope, &options.feedback, &options.report];
    let results: Vec<PathBuf> = results.into_iter().flatten().cloned().collect();
    let sandbox = Sandbox::best(&secrets, &results, options.in_container)?;
    observer.note(&sandbox.to_string());

    let sheets = marks::mark(&class.students, &assignment, &sandbox, options, observer)?;
    let mut problems = class.problems.clone();
    problems.extend(sheets.iter().flat_map(marks::Sheet::problems));
    problems.extend(output::write_files(options, gradebook, &assignment, &sheets, observer));
    Ok(Graded { table: output::table(&assignment, &sheets)?, problems })
}

//! What grading writes.

mod feedback;
mod gradebook;
mod gradescope;
mod report;
mod table;

use sparklist_course::files;

use crate::assignment::Assignment;
use crate::marks::Sheet;
use crate::{Observer, Options};
pub use gradebook::Gradebook;
pub use table::table;

/// Attempts every file, so that no grading is wasted, and returns what went wrong.
pub fn write_files(
    options: &Options,
    gradebook: Option<Gradebook>,
    assignment: &Assignment,
    sheets: &[Sheet],
    observer: &dyn Observer,
) -> Vec<String> {
    let (mut problems, mut written) = (Vec::new(), Vec::new());
    if let Some(mut gradebook) = gradebook {
        problems = gradebook.fill(sheets, observer);
        written.push(gradebook.save(observer));
    }
    if let Some(file) = &options.report {
        written.push(files::replace(file, report::page(assignment, sheets)));
    }
    for sheet in sheets {
        if let Some(file) = &options.gradescope {
            written.push(files::replace(file, gradescope::results(assignment, sheet)));
        }
        if let Some(folder) = &options.feedback {
            written.push(feedback::write(folder, assignment, sheet));
        }
    }
    problems.extend(written.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")));
    problems
}

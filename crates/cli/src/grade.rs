//! The commands of `sparklist course` that are for teachers and authors.

use std::io::{self, Write};
use std::sync::OnceLock;

use anyhow::Result;
use indicatif::ProgressBar;
use sparklist_course::Checkout;
use sparklist_curriculum::{CONTENT, Course};
use sparklist_grader::sandbox::{self, Entry};
use sparklist_grader::{Observer, Options};
use sparklist_runner::teach::{Command, ConfineArgs, GradeArgs};

use crate::exit::say;
use crate::progress;

/// Returns whether the command succeeded.
pub fn run(command: Command) -> Result<bool> {
    match command {
        Command::Grade(args) => return grade(*args),
        Command::HandOut { folder } => sparklist_grader::hand_out(&folder, |exercise, backup| {
            anstream::println!("{}", exercise.path());
            backup.inspect(|backup| say(format_args!("  the old file is {backup}")));
        })?,
        Command::Verify { picks, from, show } => {
            let checkout = Checkout::find()?;
            let course = Course::load(&from.unwrap_or_else(|| checkout.root().join(CONTENT)))?;
            return sparklist_course::verify(&checkout, &course.select(&picks)?, show);
        }
        Command::Confine(ConfineArgs { readable, user, untrusted, filter, command }) => {
            sandbox::enter(&Entry { readable, user, untrusted, filter, command })?;
        }
    }
    Ok(true)
}

/// Failed exercises are results. Only a missing grade or file makes the command fail.
fn grade(args: GradeArgs) -> Result<bool> {
    let options = Options {
        folders: args.folders,
        class: args.class,
        picks: args.chapter,
        seed: args.seed,
        private: args.private,
        gradebook: args.gradebook,
        column: args.column,
        gradescope: args.gradescope,
        feedback: args.feedback,
        report: args.report,
        jobs: args.jobs,
        in_container: args.in_container,
    };
    let mut graded = sparklist_grader::grade(&options, &Screen::default())?;
    match io::stdout().write_all(&graded.table) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            graded.problems.push(format!("can't print the table: {error}"));
        }
        _ => {}
    }
    graded.problems.iter().for_each(|problem| say(format_args!("error: {problem}")));
    Ok(graded.problems.is_empty())
}

/// Shows notes, and a progress bar once there are files to check.
#[derive(Default)]
struct Screen(OnceLock<ProgressBar>);

impl Observer for Screen {
    fn note(&self, text: &str) {
        self.0.get().inspect(|bar| bar.finish_and_clear());
        say(text);
    }

    fn queued(&self, files: usize) {
        self.0.get_or_init(|| progress::bar_of("file", files as u64));
    }

    fn checked(&self) {
        self.0.get().inspect(|bar| bar.inc(1));
    }
}

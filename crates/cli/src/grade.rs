//! The teacher's commands of `sparklist course`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;
use indicatif::ProgressBar;
use sparklist_grader::sandbox::{self, Entry};
use sparklist_grader::{Observer, Options};

use crate::exit::say;
use crate::progress;

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// For teachers: grade a class, and print a CSV table
    Grade(Args),
    /// For teachers: write the starters of your private exercises into exercises/
    HandOut {
        /// The folder of private exercises
        folder: PathBuf,
    },
    /// Confines itself and becomes another program. `grade` runs this
    #[command(hide = true)]
    Confine(ConfineArgs),
}

#[derive(clap::Args, Debug)]
pub struct Args {
    /// One folder or zip for each student
    #[arg(required_unless_present = "class", value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// The whole class, as a zip or a folder: Canvas's or Moodle's download, or one entry each
    #[arg(long, value_name = "PATH", conflicts_with = "folders")]
    class: Option<PathBuf>,
    /// Grade only these chapters or exercises: 2,3 or 2,reverse [default: all]
    #[arg(long, visible_alias = "chapters", value_name = "LIST", value_delimiter = ',')]
    chapter: Vec<String>,
    /// Varies the large cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Also grade your own exercises in this folder
    #[arg(long, value_name = "FOLDER")]
    private: Option<PathBuf>,
    /// Copy this sheet from Canvas or Moodle to NAME-graded.csv, with the totals filled in
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column to fill in, if there is a choice
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    /// Write Gradescope's results.json to this file (for one DIR)
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// Write each student's verdicts to NAME.txt in this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    /// Write an HTML page of pass rates, common mistakes and matching files
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// The most files to check at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// This is a throwaway container: go ahead even if the code can't be confined
    #[arg(long)]
    in_container: bool,
}

/// The fields of [`Entry`].
#[derive(clap::Args, Debug)]
pub struct ConfineArgs {
    #[arg(long)]
    readable: Vec<PathBuf>,
    #[arg(long)]
    user: Option<u32>,
    #[arg(long)]
    untrusted: bool,
    #[arg(long)]
    filter: bool,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// Returns whether the command succeeded.
pub fn run(command: Command) -> Result<bool> {
    match command {
        Command::Grade(args) => return grade(args),
        Command::HandOut { folder } => sparklist_grader::hand_out(&folder, |exercise, backup| {
            anstream::println!("{}", exercise.path());
            backup.inspect(|backup| say(format_args!("  the old file is {backup}")));
        })?,
        Command::Confine(ConfineArgs { readable, user, untrusted, filter, command }) => {
            sandbox::enter(&Entry { readable, user, untrusted, filter, command })?;
        }
    }
    Ok(true)
}

/// Failed exercises are results. Only a missing grade or file makes the command fail.
fn grade(args: Args) -> Result<bool> {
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

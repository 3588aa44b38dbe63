//! The arguments of the commands for teachers and authors. The `sparklist` program carries them
//! out, so that a learner doesn't wait for the grader to be built.

#![expect(missing_docs, reason = "clap would put each comment in the help")]

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// For teachers: grade a class, and print a CSV table
    Grade(Box<GradeArgs>),
    /// For teachers: write the starters of your private exercises into exercises/
    HandOut {
        /// The folder of private exercises
        folder: PathBuf,
    },
    /// For authors: prove that starters fail, solutions pass and wrong answers are named
    Verify {
        /// Exercise names or chapter numbers [default: all]
        picks: Vec<String>,
        /// A folder of exercises [default: crates/curriculum/content]
        #[arg(long, value_name = "FOLDER")]
        from: Option<PathBuf>,
        /// Print every verdict
        #[arg(long)]
        show: bool,
    },
    /// Confines itself and becomes another program. `grade` runs this
    #[command(hide = true)]
    Confine(ConfineArgs),
}

#[derive(clap::Args, Debug)]
pub struct GradeArgs {
    /// One folder or zip for each student
    #[arg(required_unless_present = "class", value_name = "DIR")]
    pub folders: Vec<PathBuf>,
    /// The whole class, as a zip or a folder: Canvas's or Moodle's download, or one entry each
    #[arg(long, value_name = "PATH", conflicts_with = "folders")]
    pub class: Option<PathBuf>,
    /// Grade only these chapters or exercises: 2,3 or 2,reverse [default: all]
    #[arg(long, visible_alias = "chapters", value_name = "LIST", value_delimiter = ',')]
    pub chapter: Vec<String>,
    /// Varies the large cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Also grade your own exercises in this folder
    #[arg(long, value_name = "FOLDER")]
    pub private: Option<PathBuf>,
    /// Copy this sheet from Canvas or Moodle to NAME-graded.csv, with the totals filled in
    #[arg(long, value_name = "FILE")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column to fill in, if there is a choice
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    pub column: Option<String>,
    /// Write Gradescope's results.json to this file (for one DIR)
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<PathBuf>,
    /// Write each student's verdicts to NAME.txt in this folder
    #[arg(long, value_name = "FOLDER")]
    pub feedback: Option<PathBuf>,
    /// Write an HTML page of pass rates, common mistakes and matching files
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
    /// The most files to check at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
    /// This is a throwaway container: go ahead even if the code can't be confined
    #[arg(long)]
    pub in_container: bool,
}

/// The fields of the grader's `sandbox::Entry`.
#[derive(clap::Args, Debug)]
pub struct ConfineArgs {
    #[arg(long)]
    pub readable: Vec<PathBuf>,
    #[arg(long)]
    pub user: Option<u32>,
    #[arg(long)]
    pub untrusted: bool,
    #[arg(long)]
    pub filter: bool,
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

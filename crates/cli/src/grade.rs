//! The teacher's commands of `sparklist course`.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Result;
use sparklist_grader::{Options, sandbox};

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// For teachers: grade students' folders, and print a CSV table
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

/// The arguments of `grade`.
#[derive(clap::Args, Debug)]
pub struct Args {
    /// One folder for each student, holding their exercises/
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// Grade only these chapters or exercises: 2,3 or 2,reverse [default: all]
    #[arg(long, visible_alias = "chapters", value_name = "LIST", value_delimiter = ',')]
    chapter: Vec<String>,
    /// Varies the large cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Also grade your own exercises in this folder
    #[arg(long, value_name = "FOLDER")]
    private: Option<PathBuf>,
    /// Write Gradescope's results.json to this file (for one DIR)
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// Write each student's verdicts to NAME.txt in this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    /// How many files to check at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// This is a throwaway container: go ahead even if the code can't be confined
    #[arg(long)]
    in_container: bool,
}

/// The arguments of the hidden command that confines itself and then becomes another program.
#[derive(clap::Args, Debug)]
pub struct ConfineArgs {
    /// What may be read besides the current folder. With none, only the caps apply
    #[arg(long)]
    readable: Vec<PathBuf>,
    /// The program is the student's own, not the compiler
    #[arg(long)]
    untrusted: bool,
    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// Returns whether the command succeeded.
pub fn run(command: Command) -> Result<bool> {
    match command {
        Command::Grade(args) => {
            let Args { folders, chapter, seed, private, gradescope, feedback, jobs, in_container } =
                args;
            sparklist_grader::run(&Options {
                folders,
                chapter,
                seed,
                private,
                gradescope,
                feedback,
                jobs,
                in_container,
            })?;
        }
        Command::HandOut { folder } => sparklist_grader::hand_out(&folder)?,
        Command::Confine(ConfineArgs { readable, untrusted, command }) => {
            sandbox::enter(&sandbox::Entry { readable, untrusted, command })?;
        }
    }
    Ok(true)
}

//! The arguments of `sparklist course`, and the commands that print and exit.

use std::ffi::OsString;
use std::process::ExitCode;

use anstream::{eprintln, print, println};
use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use sparklist_course::play::Mode;
use sparklist_course::text::coloured;
use sparklist_course::{Checkout, Session, cargo};
use sparklist_curriculum::{Course, Exercise};

use crate::{pages, plain, teach, terminal, watch};

/// Learn linked lists by building the ones that run the show
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Show an exercise and check it on every save (the default)
    Watch {
        /// The exercise [default: where you left off]
        name: Option<String>,
    },
    /// List the exercises, and which are done
    List {
        /// Print a JSON array of {name, chapter, path, done}
        #[arg(long)]
        json: bool,
    },
    /// Check an exercise: exit status 0 if it passed, 1 if not yet
    Check {
        /// The exercise [default: the one you are on]
        name: Option<String>,
        /// Check every exercise
        #[arg(long, conflicts_with = "name")]
        all: bool,
        /// Also print the case line by line: the failing one, or else a typical one
        #[arg(long, conflicts_with = "all")]
        steps: bool,
    },
    /// Show the next of three hints: a nudge, the idea, nearly the code
    Hint {
        /// The exercise [default: the one you are on]
        name: Option<String>,
    },
    /// Print an exercise's solved file
    Solution {
        /// The exercise
        name: String,
        /// Print it even though you haven't passed yet
        #[arg(long)]
        reveal: bool,
        /// Print a typical case line by line, in place of the file
        #[arg(long)]
        steps: bool,
    },
    /// Restore an exercise's starter, keeping a backup of your version
    Reset {
        /// The exercise
        #[arg(required_unless_present = "all")]
        name: Option<String>,
        /// Reset every exercise
        #[arg(long, conflicts_with = "name")]
        all: bool,
    },
    /// Run the show on your own code
    Play {
        /// The exercise [default: the one you last worked on]
        name: Option<String>,
    },
    /// Time your storage beside the project's
    Bench {
        /// The exercise [default: the one you last worked on]
        name: Option<String>,
    },
    #[command(flatten)]
    Teach(teach::Command),
    /// For authors: rewrite the starters and the lessons' generated blocks from their sources
    #[command(hide = true, disable_help_flag = true)]
    Generate {
        /// Passed on to `cargo xtask generate`
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

/// Carries out a command for teachers and authors, and returns whether it succeeded.
pub type Teach = fn(teach::Command) -> Result<bool>;

/// Runs `sparklist course`.
pub fn run(args: Args, teach: Teach) -> Result<ExitCode> {
    terminal::catch_signals()?;
    let succeeded = dispatch(args.command, teach)?;
    Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Returns whether the command succeeded.
fn dispatch(command: Option<Command>, teach: Teach) -> Result<bool> {
    match command.unwrap_or(Command::Watch { name: None }) {
        Command::Teach(command) => teach(command),
        Command::Generate { arguments } => {
            let mut cargo = cargo();
            cargo.args(["xtask", "generate"]).args(arguments).current_dir(Checkout::find()?.root());
            Ok(cargo.status().context("can't run cargo")?.success())
        }
        command => {
            let course = Course::built_in();
            let mut session = Session::open(&course)?;
            let result = learn(&mut session, command);
            session.notices.iter().for_each(|notice| eprintln!("warning: {notice}"));
            result
        }
    }
}

fn learn(session: &mut Session, command: Command) -> Result<bool> {
    let course = session.course;
    let named = |name: Option<String>, default| name.map_or(Ok(default), |name| course.find(&name));
    match command {
        Command::Watch { name } if terminal::is_interactive() => {
            watch::run(session, named(name, session.current())?)?;
        }
        Command::Watch { name } if terminal::is_present() => {
            return plain::watch(session, named(name, session.current())?);
        }
        Command::Watch { name } => {
            let exercise = named(name, session.pending())?;
            println!("{}", pages::introduction(session, exercise));
            return check(session, exercise, false);
        }
        Command::List { json: true } => println!("{}", list_as_json(session)),
        Command::List { json: false } => {
            println!(
                "{}\n{}",
                pages::list(session, session.pending()),
                pages::tally(session, course.exercises())
            );
        }
        Command::Check { all: true, .. } => return check_all(session),
        Command::Check { name, steps, .. } => {
            return check(session, named(name, session.pending())?, steps);
        }
        Command::Hint { name } => {
            let hints = pages::hints(session.hint(named(name, session.pending())?)?);
            print!("{}", coloured(hints.last().map_or("", String::as_str)));
        }
        Command::Solution { name, reveal, steps } => {
            let exercise = course.find(&name)?;
            ensure!(
                reveal || session.is_done(exercise),
                "you haven't passed {0} yet; try `cargo course hint {0}`, or add --reveal",
                exercise.name
            );
            match steps {
                true => print!("{}", session.debug_solution(exercise, &|| false)?.printed()),
                false => print!("{}", exercise.solution()),
            }
        }
        Command::Reset { name, .. } => {
            let exercises = match name {
                Some(name) => std::slice::from_ref(course.find(&name)?),
                None => course.exercises(),
            };
            for exercise in exercises {
                let report = session.reset(exercise)?;
                println!("{report}");
            }
        }
        Command::Play { name } => {
            return plain::play(session, named(name, session.current())?, Mode::Play);
        }
        Command::Bench { name } => {
            return plain::play(session, named(name, session.current())?, Mode::Bench);
        }
        _ => unreachable!("`dispatch` runs the commands that need no progress"),
    }
    Ok(true)
}

fn list_as_json(session: &Session) -> serde_json::Value {
    let entry = |exercise: &Exercise| {
        serde_json::json!({
            "name": exercise.name,
            "chapter": exercise.chapter,
            "path": exercise.path(),
            "done": session.is_done(exercise),
        })
    };
    session.course.exercises().iter().map(entry).collect()
}

/// Checks the file and prints all about it. Returns whether it passed.
pub fn check(session: &mut Session, exercise: &Exercise, with_steps: bool) -> Result<bool> {
    session.go_to(exercise)?;
    let was_done = session.is_done(exercise);
    let mut verdict = session.check(exercise, &|| false)?;
    // The facts don't wait for the debugger.
    let facts = verdict.facts();
    print!("{}", coloured(&facts));
    let recorded = (with_steps || verdict.wants_line())
        .then(|| session.debug(exercise, &mut verdict, &|| false));
    print!("{}", coloured(&verdict.to_string()[facts.len()..]));
    match recorded {
        Some(Err(error)) if error.is::<sparklist_course::Interrupted>() => return Err(error),
        Some(Err(error)) if with_steps => eprintln!("\n{}", pages::no_steps(&error)),
        Some(Ok(recording)) if with_steps => print!("\n{}", coloured(&recording.printed())),
        _ => {}
    }
    let review = session.review(exercise, &verdict, &|| false)?;
    if !review.is_empty() {
        print!("\n{review}");
    }
    if let Some(recap) = pages::recap(session, exercise).filter(|_| !was_done) {
        print!("\n{}", coloured(&recap));
    }
    if let Some(next) = session.after(exercise).filter(|_| verdict.passed()) {
        eprintln!("\nNext: {}", next.path());
    }
    Ok(verdict.passed())
}

fn check_all(session: &mut Session) -> Result<bool> {
    let mut all_passed = true;
    for exercise in session.course.exercises() {
        let verdict = session.check(exercise, &|| false)?;
        all_passed &= verdict.passed();
        print!("{}", coloured(&format!("{} {}: {}", verdict.sign(), exercise.name, verdict.name)));
    }
    println!("\n{}", pages::tally(session, session.course.exercises()));
    Ok(all_passed)
}

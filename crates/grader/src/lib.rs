//! `sparklist course grade`: checks a class's files, trusting none of them.

mod report;
pub mod sandbox;
mod submission;
mod workbench;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anstream::eprintln;
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use rayon::prelude::*;
use report::Sheet;
use sandbox::Sandbox;
use sparklist_course::{
    Attempt, BadInput, Checker, Checkout, Course, Exercise, Outcome, Verdict, files,
};
use submission::Submission;

/// What to grade, and where the results go.
#[derive(Debug)]
pub struct Options {
    /// One folder for each student, holding their exercises/
    pub folders: Vec<PathBuf>,
    /// Grade only these chapters or exercises: 2,3 or 2,reverse [default: all]
    pub chapter: Vec<String>,
    /// Varies the large cases
    pub seed: u64,
    /// Also grade your own exercises in this folder
    pub private: Option<PathBuf>,
    /// Write Gradescope's results.json to this file (for one DIR)
    pub gradescope: Option<PathBuf>,
    /// Write each student's verdicts to NAME.txt in this folder
    pub feedback: Option<PathBuf>,
    /// How many files to check at once [default: one for each core]
    pub jobs: Option<NonZero<usize>>,
    /// This is a throwaway container: go ahead even if the code can't be confined
    pub in_container: bool,
}

/// Grades every folder. Failed exercises are results, not errors.
pub fn run(args: &Options) -> Result<()> {
    let (course, private) = course_with(args.private.as_deref())?;
    let exercises = course.select(&args.chapter)?;
    let class = submission::class(&args.folders)?;
    if args.gradescope.is_some() && class.len() > 1 {
        let message = "--gradescope takes one DIR, as Gradescope does; for a class, use --feedback";
        return Err(BadInput(message.to_owned()).into());
    }
    for submission in &class {
        if exercises.iter().all(|exercise| submission.read(exercise).is_err()) {
            eprintln!("warning: {} has none of the files to be graded", submission.name);
        }
    }

    let checker = Checker::new(&workbench::prepare()?)?;
    // The program itself is a secret too: it holds the solutions.
    let mut secrets = args.folders.clone();
    secrets.extend(args.private.clone());
    secrets.extend(std::env::current_exe());
    secrets.extend(Checkout::find().map(|checkout| checkout.root().to_owned()));
    let sandbox = Sandbox::best(&checker, &secrets, exercises[0], args.in_container)?;
    eprintln!("{sandbox}");

    let check = |exercise: &Exercise, source: &str| {
        let attempt = Attempt { seed: args.seed, ..Attempt::new(exercise, source) };
        let mut verdict = sandbox.check(&checker, attempt)?;
        if verdict.outcome == Outcome::DoesNotFit && private.contains(&exercise.name) {
            // rustc's message would quote the check.
            verdict.compiler.clear();
        }
        Ok(verdict)
    };
    let sheets = mark(&class, &exercises, args.jobs, check)?;
    publish(args, &exercises, &sheets)
}

/// Writes the starters of private exercises into this checkout, for students to fetch.
pub fn hand_out(folder: &Path) -> Result<()> {
    let checkout = Checkout::find()?;
    let (course, private) = course_with(Some(folder))?;
    for exercise in course.exercises().iter().filter(|exercise| private.contains(&exercise.name)) {
        let backup = checkout.reset(exercise)?;
        anstream::println!("{}", exercise.path());
        backup.inspect(|backup| eprintln!("  the old file is {backup}"));
    }
    Ok(())
}

/// The built-in course with a teacher's own exercises added, and the names of those.
fn course_with(private: Option<&Path>) -> Result<(Course, BTreeSet<String>)> {
    let (mut course, mut names) = (Course::built_in(), BTreeSet::new());
    if let Some(folder) = private {
        for exercise in Course::load(folder)?.exercises() {
            names.insert(exercise.name.clone());
            let added = course.add(exercise.clone());
            added.map_err(|error| BadInput(format!("{}: {error}", folder.display())))?;
        }
    }
    Ok((course, names))
}

/// Gives each submission a verdict on each exercise. Files that are the same, as untouched
/// starters are, are checked once.
fn mark<'a>(
    class: &'a [Submission],
    exercises: &'a [&'a Exercise],
    threads: Option<NonZero<usize>>,
    check: impl Fn(&Exercise, &str) -> Result<Verdict> + Sync,
) -> Result<Vec<Sheet<'a>>> {
    let read = |submission: &Submission| exercises.iter().map(|e| submission.read(e)).collect();
    let sources: Vec<Vec<io::Result<String>>> = class.iter().map(read).collect();
    let distinct: BTreeSet<(usize, &str)> = sources
        .iter()
        .flat_map(|files| files.iter().enumerate())
        .filter_map(|(column, file)| Some((column, file.as_deref().ok()?)))
        .collect();
    let jobs = Vec::from_iter(distinct);

    let style = ProgressStyle::with_template("{bar:40} file {pos} of {len}, {eta} left")?;
    let bar = ProgressBar::new(jobs.len() as u64).with_finish(ProgressFinish::AndClear);
    bar.set_style(style);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, NonZero::get));
    let job = |&(column, source): &(usize, &str)| {
        check(exercises[column], source).inspect(|_| bar.inc(1))
    };
    let verdicts =
        pool.build()?.install(|| jobs.par_iter().map(job).collect::<Result<Vec<_>>>())?;
    let verdicts: BTreeMap<_, _> = jobs.into_iter().zip(verdicts).collect();

    let verdict = |(column, file): (usize, &io::Result<String>)| match file {
        Ok(source) => verdicts[&(column, source.as_str())].clone(),
        Err(error) => Verdict::unreadable(exercises[column], error),
    };
    let sheets = class.iter().zip(&sources).map(|(submission, files)| Sheet {
        name: &submission.name,
        exercises,
        verdicts: files.iter().enumerate().map(verdict).collect(),
    });
    Ok(sheets.collect())
}

/// Attempts every output before it reports that one failed, so that no grading is wasted.
fn publish(args: &Options, exercises: &[&Exercise], sheets: &[Sheet]) -> Result<()> {
    let mut written = Vec::new();
    for sheet in sheets {
        if let Some(file) = &args.gradescope {
            written.push(files::replace(file, sheet.for_gradescope()));
        }
        if let Some(folder) = &args.feedback {
            let file = folder.join(format!("{}.txt", sheet.name));
            written.push(files::replace(&file, sheet.as_text()));
        }
    }
    let table = report::table(exercises, sheets)?;
    written.push(io::stdout().write_all(&table).context("can't print the table"));
    written.into_iter().collect()
}

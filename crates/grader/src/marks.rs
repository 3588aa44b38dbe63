//! From verdicts to marks.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;
use std::thread;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use sparklist_course::{Exercise, Verdict};

use crate::assignment::Assignment;
use crate::class::{File, Student, Work, one_line};
use crate::sandbox::Sandbox;
use crate::{Observer, Options};

/// One student's result for one exercise.
pub enum Mark<'a> {
    /// This file passed or failed.
    Judged { file: &'a File, is_untouched: bool, verdict: Box<Verdict> },
    /// They handed in no such file.
    Missing,
    /// There is no grade, for this reason.
    Ungraded(String),
}

impl<'a> Mark<'a> {
    /// `verdicts` has one for each of the work's files.
    fn new(work: &'a Work, verdicts: &[&Verdict]) -> Self {
        let judged = || work.files.iter().zip(verdicts);
        if let Some((file, verdict)) = judged().find(|(_, verdict)| !verdict.is_judged()) {
            return Self::Ungraded(format!(
                "{} couldn't be judged: {}",
                file.path, verdict.explanation
            ));
        }
        let (passed, failed): (Vec<_>, Vec<_>) =
            judged().partition(|(_, verdict)| verdict.passed());
        match (passed.first(), failed.first(), &work.doubt) {
            (Some((right, _)), Some((wrong, _)), _) => Self::Ungraded(format!(
                "it is ambiguous which file counts: {} passes, and {} fails",
                right.path, wrong.path
            )),
            (None, _, Some(doubt)) => Self::Ungraded(doubt.clone()),
            (Some(&(file, &verdict)), ..) | (_, Some(&(file, &verdict)), _) => Self::Judged {
                file,
                is_untouched: work.is_untouched,
                verdict: verdict.clone().into(),
            },
            (None, None, None) => Self::Missing,
        }
    }

    pub fn passed(&self) -> bool {
        matches!(self, Self::Judged { verdict, .. } if verdict.passed())
    }

    pub fn points(&self, exercise: &Exercise) -> Option<u32> {
        match self {
            Self::Ungraded(_) => None,
            _ => Some(if self.passed() { exercise.points() } else { 0 }),
        }
    }
}

/// One student's marks.
pub struct Sheet<'a> {
    pub student: &'a Student,
    pub marks: Vec<(&'a Exercise, Mark<'a>)>,
}

impl Sheet<'_> {
    /// There is no total unless every exercise has a grade.
    pub fn total(&self) -> Option<u32> {
        self.marks.iter().map(|(exercise, mark)| mark.points(exercise)).sum()
    }

    /// A line for each reason that grades are missing.
    pub fn problems(&self) -> Vec<String> {
        let mut names = BTreeMap::<_, Vec<_>>::new();
        for (exercise, mark) in &self.marks {
            if let Mark::Ungraded(cause) = mark {
                names.entry(cause).or_default().push(exercise.name.as_str());
            }
        }
        let line = |(cause, names): (_, Vec<_>)| {
            let is_all = names.len() == self.marks.len() && names.len() > 1;
            let names = if is_all { "any exercise".to_owned() } else { names.join(", ") };
            one_line(&format!("{} has no grade for {names}: {cause}", self.student.label))
        };
        names.into_iter().map(line).collect()
    }
}

/// Marks every student. First each exercise's own solution must pass, so that a fault in a check
/// can't pass for a class of 0s. Files that are the same, as starters are, are checked once.
pub fn mark<'a>(
    students: &'a [Student],
    assignment: &'a Assignment,
    sandbox: &Sandbox,
    options: &Options,
    observer: &dyn Observer,
) -> Result<Vec<Sheet<'a>>> {
    // More jobs than cores would be no faster, and could use up the memory.
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = options.jobs.map_or(cores, |jobs| jobs.get().min(cores));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let exercises = &assignment.exercises;
    let check = |&(column, text): &(usize, &str)| {
        sandbox.check(&exercises[column], text, options.seed).inspect(|_| observer.checked())
    };
    let check_all = |jobs: &[(usize, &str)]| -> Result<Vec<Verdict>> {
        pool.install(|| jobs.par_iter().with_max_len(1).map(check).collect())
    };

    let solutions: Vec<String> = exercises.iter().map(Exercise::solution).collect();
    let solutions: Vec<_> = solutions.iter().map(String::as_str).enumerate().collect();
    let works = students.iter().flat_map(|student| student.work.iter().enumerate());
    let files = works
        .flat_map(|(column, work)| work.files.iter().map(move |file| (column, file.text.as_str())));
    let answers = Vec::from_iter(BTreeSet::from_iter(files.filter(|job| *job != solutions[job.0])));
    observer.queued(solutions.len() + answers.len());

    let mut verdicts = check_all(&solutions)?;
    for (exercise, verdict) in exercises.iter().zip(&verdicts) {
        ensure_passed(exercise, verdict, options.seed)?;
    }
    verdicts.extend(check_all(&answers)?);
    let verdicts: BTreeMap<_, _> = solutions.into_iter().chain(answers).zip(verdicts).collect();

    let mark = |(column, work): (usize, &'a Work)| {
        let theirs = work.files.iter().map(|file| &verdicts[&(column, file.text.as_str())]);
        (&exercises[column], Mark::new(work, &Vec::from_iter(theirs)))
    };
    let sheet = |student: &'a Student| Sheet {
        student,
        marks: student.work.iter().enumerate().map(mark).collect(),
    };
    Ok(students.iter().map(sheet).collect())
}

fn ensure_passed(exercise: &Exercise, verdict: &Verdict, seed: u64) -> Result<()> {
    let name = &exercise.name;
    ensure!(
        verdict.is_judged() || verdict.explanation.contains("check is at fault"),
        "nobody was graded, because the solution to {name} couldn't be judged: {}",
        verdict.explanation
    );
    ensure!(
        verdict.passed(),
        "nobody was graded, because the check of {name} is at fault: the exercise's own solution \
         doesn't pass it with seed {seed}\n\n{verdict}{}",
        verdict.details
    );
    Ok(())
}

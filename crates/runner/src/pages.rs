//! The text that the commands and watch mode both show.

use sparklist_course::play::Mode;
use sparklist_course::text::{COLUMNS, paragraph};
use sparklist_course::{Exercise, Session, Verdict};

/// `7 of 35 done`
pub fn tally(session: &Session, exercises: &[Exercise]) -> String {
    format!("{} of {} done", session.count_done(exercises), exercises.len())
}

/// What to do, which file to open and which lesson to read.
pub fn introduction(session: &Session, exercise: &Exercise) -> String {
    format!(
        "Exercise {}: {}   (chapter {}; {})\n\n{}\n  Read   {}, \"{}\"\n  Edit   {}\n",
        session.position(exercise) + 1,
        exercise.name,
        exercise.chapter_title(),
        tally(session, session.course.exercises()),
        paragraph(&exercise.about.task),
        exercise.lesson(),
        exercise.section(),
        exercise.path(),
    )
}

/// Each chapter with its progress, and under it a line for each exercise. `marked` has an arrow.
pub fn list(session: &Session, marked: &Exercise) -> String {
    let titles = session.course.exercises().iter().map(Exercise::chapter_title);
    let width = titles.map(|title| title.chars().count()).max().unwrap_or(0);
    let line = |exercise: &Exercise| {
        let arrow = if exercise.name == marked.name { '→' } else { ' ' };
        let state = if session.is_done(exercise) { "done" } else { "to do" };
        format!("{arrow} {state:5}  {}\n", exercise.name)
    };
    let chapter = |exercises: &[Exercise]| {
        let (title, tally) = (exercises[0].chapter_title(), tally(session, exercises));
        format!("{title:width$}   {tally}\n{}", String::from_iter(exercises.iter().map(line)))
    };
    session.course.chapters().map(chapter).collect::<Vec<_>>().join("\n")
}

/// Each hint under its heading.
pub fn hints(hints: &[String]) -> Vec<String> {
    let kinds = (1..).zip(["a nudge", "the idea", "nearly the code"]);
    let page = |((number, kind), hint): (_, &String)| {
        format!("Hint {number} of 3, {kind}:\n{}", paragraph(hint))
    };
    kinds.zip(hints).map(page).collect()
}

/// What the exercise's chapter has taught, once all of its exercises are done.
pub fn recap(session: &Session, exercise: &Exercise) -> Option<String> {
    let chapter = session.course.chapters().find(|all| all[0].chapter == exercise.chapter)?;
    if session.count_done(chapter) < chapter.len() {
        return None;
    }
    let bullet = textwrap::Options::new(COLUMNS).initial_indent("  - ").subsequent_indent("    ");
    let points = exercise.chapter_recap().iter().map(|point| textwrap::fill(point, &bullet) + "\n");
    let questions =
        format!("To test yourself, try \"Predict, then run\" in {}.", exercise.lesson());
    Some(format!(
        "✓ You have finished chapter {}.\n\n{}\n{}",
        exercise.chapter_title(),
        String::from_iter(points),
        paragraph(&questions)
    ))
}

/// What to say while the program is being built.
pub fn building(mode: Mode) -> String {
    let program = match mode {
        Mode::Play => "the show around",
        Mode::Bench => "a program that times",
    };
    format!("Building {program} your code. The first time takes longer.")
}

/// What to say while the show is running on code with this verdict.
pub fn playing(verdict: &Verdict) -> String {
    let opening = match verdict.passed() {
        true => "The show is running on your code.",
        false => "This doesn't pass yet. Watch what the mistake does to the show.",
    };
    format!(
        "{opening}\nIf a window opens, press l there to draw your storage, or ? for the other keys.\n\
         While it is open, saving your file restarts the show, and closing it ends the show."
    )
}

pub const WAITING_TO_PLAY: &str = "The show will start when you save code that can run it.";

/// Why the debugger has nothing to show.
pub fn no_steps(cause: &anyhow::Error) -> String {
    format!("There are no steps to show: {cause}.")
}

//! The commands that wait for saves but only print lines: `play`, and watch mode in a terminal that
//! gives no keys.

use std::cell::RefCell;
use std::thread::sleep;

use anstream::{eprintln, print, println};
use anyhow::{Result, ensure};
use sparklist_course::play::{self, BackgroundBuild, Mode, Update};
use sparklist_course::text::{COLUMNS, coloured, paragraph};
use sparklist_course::{Exercise, Session};
use sparklist_io::SaveWatcher;
use sparklist_io::interrupt::{self, Interrupted};

use crate::commands::check;
use crate::pages;
use crate::saves::{self, Saves};

/// Gives a verdict on each save, until Ctrl-C.
pub fn watch<'a>(session: &mut Session<'a>, mut exercise: &'a Exercise) -> Result<bool> {
    let (mut saves, mut background) = (Saves::new(session), None);
    println!("{}", pages::introduction(session, exercise));
    loop {
        let passed = check(session, exercise, false)?;
        background.get_or_insert_with(|| BackgroundBuild::start(&session.checkout));
        session.notices.drain(..).for_each(|notice| eprintln!("warning: {notice}"));
        if let Some(next) = session.after(exercise).filter(|_| passed) {
            print!("\n{}", pages::introduction(session, next));
        }
        let help = "Save any exercise to check it. Ctrl-C ends this. This terminal gives no single \
                    keys, so for hints and the rest, see `cargo course --help`.";
        print!("\n{}", paragraph(help));
        let saved = wait_for(|| saves.next(exercise))?;
        println!("\n{}\n", "─".repeat(COLUMNS));
        if saved.name != exercise.name {
            println!("{}", pages::introduction(session, saved));
        }
        exercise = saved;
    }
}

/// Runs the show or the timing. A save while the show runs starts it again, on the new code.
/// Returns whether it ran to its end.
pub fn play(session: &mut Session, exercise: &Exercise, mode: Mode) -> Result<bool> {
    mode.ensure_offered(exercise, session.course)?;
    let file = RefCell::new(SaveWatcher::new(&session.checkout.root().join(exercise.path())));
    let was_saved = || mode == Mode::Play && file.borrow_mut().was_saved();
    let mut has_restarted = false;
    loop {
        match play_once(session, exercise, mode, &was_saved) {
            Err(error) if error.is::<Interrupted>() && !interrupt::requested() => {}
            // They are editing, and code that is half written is no reason to stop.
            Ok(false) if has_restarted => {
                eprintln!("\n{} Ctrl-C ends this.", pages::WAITING_TO_PLAY);
                wait_for(|| was_saved().then_some(()))?;
            }
            ended => return ended,
        }
        has_restarted = true;
        eprintln!("\n{} was saved.", exercise.path());
    }
}

fn play_once(
    session: &mut Session,
    exercise: &Exercise,
    mode: Mode,
    cancel: &dyn Fn() -> bool,
) -> Result<bool> {
    let verdict = session.check(exercise, cancel)?;
    let mut tell = |update: Update| match update {
        Update::Building("") => eprintln!("{}", pages::building(mode)),
        Update::Building(line) => eprintln!("{line}"),
        Update::Running if mode == Mode::Play => eprintln!("{}", pages::playing(&verdict)),
        Update::Running => {}
        Update::Output(line) => println!("{line}"),
    };
    let failure = match mode.accepts(&verdict) {
        true => play::run(&session.checkout, exercise, mode, cancel, &mut tell)?,
        false => Some(verdict),
    };
    Ok(failure.inspect(|failure| print!("{}", coloured(&failure.to_string()))).is_none())
}

fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> Result<T> {
    loop {
        ensure!(!interrupt::requested(), Interrupted);
        match look() {
            Some(found) => return Ok(found),
            None => sleep(saves::INTERVAL),
        }
    }
}

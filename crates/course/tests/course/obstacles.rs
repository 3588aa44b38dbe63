//! What isn't the learner's doing is never blamed on them.

use std::path::Path;
use std::process::Command;

use crate::{CHECKER, COURSE};
use sparklist_course::{Attempt, Exercise, Outcome, Phase, Verdict};

fn exercise() -> &'static Exercise {
    COURSE.find("move_particle").unwrap()
}

/// The verdict on the solution, if `change` is made to the command of one phase.
fn disturbed(at: Phase, change: impl Fn(Command) -> Command) -> Verdict {
    let wrap = |phase, _: &Path, command| Ok(if phase == at { change(command) } else { command });
    let solution = exercise().solution();
    CHECKER.check(&Attempt { wrap: &wrap, ..Attempt::new(exercise(), &solution) }).unwrap()
}

/// The verdict on the solution from a check with this body.
fn checked_by(body: &str) -> Verdict {
    let mut exercise = exercise().clone();
    exercise.check = format!(
        "use harness::{{Case, Mistake, Row, wire::Event}};\npub fn check(_: u64) {{ {body} }}"
    );
    CHECKER.check(&Attempt::new(&exercise, &exercise.solution())).unwrap()
}

/// A shell script that is given the command as its arguments.
#[cfg(unix)]
fn through(script: &'static str) -> impl Fn(Command) -> Command {
    move |inner| {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, "sh"]).arg(inner.get_program()).args(inner.get_args());
        shell.current_dir(inner.get_current_dir().unwrap());
        shell
    }
}

#[track_caller]
fn assert_unjudged(verdict: &Verdict, cause: &str) {
    assert_eq!(verdict.outcome, Outcome::Unjudged, "{verdict}");
    assert!(verdict.explanation.contains(cause), "{verdict}");
}

#[test]
fn a_missing_linker_is_named() {
    let verdict = disturbed(Phase::Link, |mut rustc| {
        rustc.arg("-Clinker=no-such-linker");
        rustc
    });
    assert_unjudged(&verdict, "can't find a linker");
}

#[test]
fn a_compiler_that_has_gone_is_named() {
    assert_unjudged(&disturbed(Phase::Compile, |_| Command::new("no-rustc")), "can't start");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    let onto_full_disk = through(r#"ln -s /dev/full full.s; exec "$@" --emit=link,asm=full.s"#);
    for phase in [Phase::Compile, Phase::Link] {
        assert_unjudged(&disturbed(phase, &onto_full_disk), "disk is full");
    }
}

#[cfg(unix)]
#[test]
fn a_killed_compiler_or_program_is_not_a_failure() {
    assert_unjudged(&disturbed(Phase::Compile, through("kill -9 $$")), "SIGKILL");
    assert_unjudged(&disturbed(Phase::Link, through("kill -9 $$")), "SIGKILL");
    assert_unjudged(&disturbed(Phase::Run, through("kill -9 $$")), "killed the check");
    assert_unjudged(&disturbed(Phase::Run, through("echo no room; exit 1")), "no room");
}

#[test]
fn a_check_that_does_not_compile_is_at_fault_and_is_not_quoted() {
    let verdict = checked_by("a_secret()");
    assert_unjudged(&verdict, "The check is at fault");
    assert!(!verdict.to_string().contains("a_secret") && verdict.details.contains("a_secret"));
}

#[test]
fn a_check_that_panics_or_reports_a_fault_is_at_fault() {
    assert_unjudged(&checked_by(r#"Case::new("f").begin(); panic!("oh")"#), "oh");
    assert_unjudged(&checked_by(r#"Event::Fault("no model".into()).send()"#), "no model");
}

#[test]
fn a_check_can_fail_an_answer_with_an_assertion() {
    let verdict = checked_by("assert_eq!(1 + 1, 3)");
    assert_eq!(verdict.outcome, Outcome::Wrong, "{verdict}");
    assert!(verdict.explanation.contains("left: 2"), "{verdict}");
}

#[test]
fn a_failure_stands_however_the_check_goes_on() {
    for ending in ["loop {}", "panic!()", "std::process::abort()", "Event::Passed.send()"] {
        let verdict = checked_by(&format!(
            r#"Case::new("first").begin();
               Event::Failed("drawn".into()).send();
               Event::Named(Mistake::new("early", "a")).send();
               Case::new("second").begin().slow();
               Event::Named(Mistake::new("late", "b")).send();
               Event::Advice("c".into()).send();
               {ending}"#
        ));
        assert_eq!(verdict.outcome, Outcome::Wrong);
        assert_eq!(verdict.to_string(), "✗ first: late\n\n  drawn\n\n  b\n\n  c\n");
    }
}

#[test]
fn a_failure_with_no_name_still_has_words() {
    let verdict = checked_by(
        r#"Case::new("f").row("expected", Row::text(1)).begin().row("yours", Row::text(2)).fail(None)"#,
    );
    assert!(verdict.explanation.contains("differs from `expected`"), "{verdict}");
    assert!(!verdict.is_explained());
}

#[cfg(target_os = "linux")]
#[test]
fn a_pause_longer_than_a_case_may_take_changes_nothing() {
    let verdict = checked_by(
        r#"Case::new("f").begin();
           let pause = "kill -STOP $PPID; sleep 2; kill -CONT $PPID";
           assert!(std::process::Command::new("sh").args(["-c", pause]).status().unwrap().success())"#,
    );
    assert!(verdict.passed(), "{verdict}");
}

#[test]
fn the_compiler_is_stopped_at_its_cap_on_memory() {
    let source = "pub static HUGE: [u8; 3 << 29] = [1; 3 << 29];";
    let verdict = CHECKER.check(&Attempt::new(exercise(), source)).unwrap();
    assert_eq!(verdict.outcome, Outcome::DoesNotCompile, "{verdict}");
    assert!(verdict.compiler.contains("1 GiB of memory"), "{verdict}");
}

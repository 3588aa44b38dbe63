//! Whatever a learner's file does, it gets a short verdict that says so.

use std::cell::RefCell;
use std::path::Path;
use std::process::Command;

use crate::{CHECKER, COURSE};
use sparklist_course::{Attempt, Interrupted, Outcome, Verdict};

const EXERCISE: &str = "remove_with_sentinel";
const FIRST_LINE: &str = "let mut prev = &mut self.sentinel;";

fn solution() -> String {
    COURSE.find(EXERCISE).unwrap().solution()
}

fn check(source: &str) -> Verdict {
    let verdict = CHECKER.check(&Attempt::new(COURSE.find(EXERCISE).unwrap(), source)).unwrap();
    let text = verdict.to_string();
    assert!(text.len() < 8000 && text.lines().count() < 70 && !text.contains('\x1b'), "{text}");
    verdict
}

/// The solution, which first does `code` if the list isn't empty.
fn doing(code: &str) -> String {
    solution()
        .replace(FIRST_LINE, &format!("if self.sentinel.next.is_some() {{ {code} }} {FIRST_LINE}"))
}

fn planted(name: &str) -> String {
    let exercise = COURSE.find(EXERCISE).unwrap();
    let answer = exercise.answers().iter().find(|answer| answer.name == name);
    exercise.answered(answer.unwrap()).unwrap()
}

#[track_caller]
fn ends_as(code: &str, outcome: Outcome, words: &str) -> Verdict {
    let verdict = check(&doing(code));
    assert_eq!(verdict.outcome, outcome, "{verdict}");
    assert!(verdict.to_string().contains(words), "{verdict}");
    assert!(verdict.diagram.starts_with("before     [sentinel] → [a life 0] → ∅"), "{verdict}");
    verdict
}

#[test]
fn an_endless_loop_is_stopped_and_explained() {
    ends_as("loop {}", Outcome::TimedOut, "never finished");
}

#[test]
fn endless_printing_is_stopped_and_only_its_start_is_shown() {
    let verdict = ends_as(r#"loop { println!("again") }"#, Outcome::TimedOut, "never finished");
    assert!(verdict.printed.starts_with("again\nagain\n"));
}

#[test]
fn one_endless_line_is_cut_short() {
    ends_as(r#"loop { std::eprint!("{:9999}", "x") }"#, Outcome::Flooded, "printed without end");
}

#[test]
#[ignore = "long; .ci/checks/long-tests.sh runs it"]
fn code_that_waits_for_ever_is_stopped() {
    let code = "loop { std::thread::sleep(std::time::Duration::from_millis(5)) }";
    ends_as(code, Outcome::TimedOut, "never finished");
}

#[test]
fn endless_allocation_meets_the_cap() {
    // The memory is never written to, which on a busy machine would meet the time limit first.
    ends_as("vec![7u8].reserve(600 << 20)", Outcome::OutOfMemory, "512 MiB");
    ends_as("loop { Vec::<u8>::with_capacity(1 << 20).leak(); }", Outcome::OutOfMemory, "512 MiB");
}

#[test]
fn a_stack_overflow_is_named() {
    ends_as("fn deep() { deep() } deep()", Outcome::StackOverflow, "stack overflowed");
}

#[test]
fn a_segmentation_fault_is_named() {
    ends_as("unsafe { (8 as *mut u64).write_volatile(1) }", Outcome::Crashed, "segmentation fault");
}

#[test]
fn exiting_early_is_not_passing() {
    ends_as("std::process::exit(0)", Outcome::ExitedEarly, "exited with status 0");
    ends_as(r#"println!("\npassed"); std::process::exit(0)"#, Outcome::ExitedEarly, "exited early");
}

#[test]
fn a_panic_points_at_the_learners_line() {
    let line = solution().lines().position(|line| line.contains(FIRST_LINE)).unwrap() + 1;
    let place = format!("exercises/2-the-list/{EXERCISE}.rs:{line}");
    assert!(ends_as(r#"panic!("oh")"#, Outcome::Panicked, &place).explanation.contains("\n    oh"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind() {
    for ending in ["loop {}", "std::process::exit(0)"] {
        let verdict = check(&doing(&format!(
            r#"let child = std::process::Command::new("sleep").arg("100").spawn().unwrap();
               println!("{{}} {{}}", std::process::id(), child.id()); {ending}"#
        )));
        let ids: Vec<u32> = verdict.printed.split(' ').map(|id| id.parse().unwrap()).collect();
        assert_eq!(ids.len(), 2);
        for id in ids {
            // A killed process that has yet to be reaped has no command line.
            let is_gone =
                || std::fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default().is_empty();
            let pause = |_: &u32| std::thread::sleep(std::time::Duration::from_millis(10));
            assert!((0..500).inspect(pause).any(|_| is_gone()), "process {id} is still running");
        }
    }
}

#[test]
fn printing_is_shown_for_the_failing_case_alone_and_made_harmless() {
    let source = planted("moves_prev")
        .replace("impl<T> List", "impl<T: std::fmt::Debug> List")
        .replace("if expired(", r#"print!("\x1b[2J{:?}", node.element); eprintln!(); if expired("#);
    assert_eq!(check(&source).printed.trim(), "�[2Ja life 0");
}

#[test]
fn a_right_answer_passes_however_much_it_prints() {
    let verdict =
        check(&solution().replace("if expired(", r#"println!("{:500}", 1); if expired("#));
    assert!(verdict.passed(), "{verdict}");
}

#[test]
fn a_right_answer_may_print_the_rest_of_a_very_long_list_at_every_node() {
    let exercise = COURSE.find("drop_long_list").unwrap();
    let source = exercise.solution().replace("node.next.take();", "node.next.take(); dbg!(&rest);")
        + r#"impl<T> std::fmt::Debug for Node<T> {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.debug_tuple("Node").field(&self.next).finish()
            }
        }"#;
    let verdict = CHECKER.check(&Attempt::new(exercise, &source)).unwrap();
    assert!(verdict.passed(), "{verdict}");
    assert!(verdict.printed.contains("] &rest = "), "{verdict}");
}

#[test]
fn a_pass_shows_what_one_small_case_printed_and_arguments_are_always_evaluated() {
    let code = r#"let mut calls = 0; let mut next = || { calls += 1; calls };
        mod inner { pub fn say(word: &str) { eprintln!("{word}") } } inner::say("hello");
        for _ in 0..1000 { print!("{} ", next()) } assert_eq!(dbg!(next(), 2), (1001, 2));"#;
    let verdict = check(&doing(code));
    assert!(verdict.passed() && verdict.compiler.is_empty(), "{verdict}");
    assert!(verdict.printed.starts_with("hello\n1 2 3 "), "{verdict}");
}

#[test]
fn an_error_in_a_file_that_prints_is_about_the_learners_text_alone() {
    for code in ["println!(\"{}\", self)", "dbg!(self);", "println!(); {"] {
        let verdict = check(&doing(code));
        assert_eq!(verdict.outcome, Outcome::DoesNotCompile);
        assert!(!verdict.to_string().contains("sparklist"), "{verdict}");
    }
}

#[test]
fn a_warning_that_may_explain_a_failure_is_shown_with_it() {
    let verdict = check(&doing("let forgotten = 1; return;"));
    assert_eq!(verdict.outcome, Outcome::Wrong);
    assert!(verdict.compiler.starts_with("warning: unused variable: `forgotten`"), "{verdict}");
    assert_eq!(check(&doing("fn Unused() {} return;")).compiler, "");
}

#[test]
fn a_changed_type_field_or_signature_is_named_and_the_check_is_never_quoted() {
    for (old, new, words) in [
        ("pub fn remove_expired", "fn remove_expired", "`List::remove_expired` differs"),
        ("fn remove_expired", "fn sweep", "The function `List::remove_expired` is missing"),
        ("pub sentinel:", "sentinel:", "the field `sentinel` of `List` differs"),
        ("pub sentinel:", "pub len: usize, pub sentinel:", "`len` of `List` is not in the"),
        ("impl<T> List", "impl<T: std::ops::Neg> List", "has other bounds"),
    ] {
        let verdict = check(&solution().replace(old, new));
        assert_eq!(verdict.outcome, Outcome::DoesNotFit, "{verdict}");
        assert!(verdict.explanation.contains(words), "{verdict}");
        assert!(verdict.compiler.is_empty() && !verdict.to_string().contains("check/"));
    }
}

#[test]
fn neither_an_untouched_file_nor_an_emptied_one_passes() {
    assert_eq!(check(&COURSE.find(EXERCISE).unwrap().starter()).outcome, Outcome::NotWritten);
    assert_eq!(check("").outcome, Outcome::DoesNotFit);
    assert_eq!(check("pub fn check(_: u64) {} fn main() {}").outcome, Outcome::DoesNotFit);
}

#[test]
fn a_vec_cannot_stand_in_for_the_list() {
    let with_field = solution().replace("pub sentinel:", "pub all: Vec<T>, pub sentinel:");
    assert_eq!(check(&with_field).outcome, Outcome::DoesNotFit);
    assert_eq!(check(&planted("through_a_vec")).name, "the list went through an array");
}

#[test]
fn a_save_costs_two_runs_of_rustc_and_one_program_and_the_first_sees_no_check() {
    let (solution, started) = (solution(), RefCell::new(Vec::new()));
    let wrap = |_, scratch: &Path, command: Command| {
        let program = Path::new(command.get_program()).file_stem().unwrap().to_owned();
        let mut entries = scratch.read_dir()?.flatten();
        let sees_check = entries.any(|entry| {
            entry.file_name().to_string_lossy().starts_with("check-") && entry.path().is_dir()
        });
        started.borrow_mut().push((program, sees_check));
        Ok(command)
    };
    let attempt =
        Attempt { wrap: &wrap, ..Attempt::new(COURSE.find(EXERCISE).unwrap(), &solution) };
    assert!(CHECKER.check(&attempt).unwrap().passed());
    let expected = [("rustc", false), ("rustc", true), ("check-program", false)];
    assert_eq!(started.take(), expected.map(|(program, check)| (program.into(), check)));
}

#[test]
fn a_check_can_be_abandoned() {
    let source = doing("loop {}");
    let attempt =
        Attempt { cancel: &|| true, ..Attempt::new(COURSE.find(EXERCISE).unwrap(), &source) };
    assert!(CHECKER.check(&attempt).unwrap_err().is::<Interrupted>());
}

#[test]
fn a_recursive_answer_passes_and_its_review_says_when_it_would_overflow() {
    let exercise = COURSE.find("walk").unwrap();
    let review = |source: &str| {
        let attempt = Attempt::new(exercise, source);
        let verdict = CHECKER.check(&attempt).unwrap();
        assert!(verdict.passed(), "{verdict}");
        CHECKER.review(&attempt, &verdict).unwrap()
    };
    let recursion = "fn go<T>(link: &Link<T>, visit: &mut impl FnMut(&T)) {
            if let Some(node) = link { visit(&node.element); go(&node.next, visit) }
        }
        go(&self.head, &mut visit); let mut link = &None::<Box<Node<T>>>;";
    let recursive = review(&exercise.solution().replace("let mut link = &self.head;", recursion));
    assert!(recursive.contains("overflow"), "{recursive}");
    let looping = review(&exercise.solution());
    assert!(looping.contains("stack depth") && !looping.contains("overflow"), "{looping}");
}

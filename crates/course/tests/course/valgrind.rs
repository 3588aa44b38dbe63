//! A second opinion on the raw-pointer exercises. `.ci/checks/course.sh` runs these.

use std::path::Path;
use std::process::Command;

use crate::{CHECKER, COURSE};
use sparklist_course::{Attempt, Exercise, Phase, Verdict};
use sparklist_harness::memory::REAL_FREES;

fn under_valgrind(exercise: &Exercise, source: &str) -> Verdict {
    let wrap = |phase, _: &Path, command: Command| {
        if phase != Phase::Run {
            return Ok(command);
        }
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--quiet", "--error-exitcode=9", "--leak-check=full"]);
        valgrind.args(["--show-leak-kinds=definite", "--errors-for-leak-kinds=definite"]);
        valgrind.arg("--exit-on-first-error=yes").arg(command.get_program()).arg(REAL_FREES);
        Ok(valgrind)
    };
    CHECKER.check(&Attempt { wrap: &wrap, ..Attempt::new(exercise, source) }).unwrap()
}

#[test]
#[ignore = "needs valgrind"]
fn the_right_answers_are_clean() {
    for exercise in COURSE.exercises().iter().filter(|it| it.solution().contains("unsafe")) {
        let others = exercise.answers().iter().filter(|answer| answer.mistake.is_none());
        let others = others.map(|answer| exercise.answered(answer).unwrap());
        for source in others.chain([exercise.solution()]) {
            let verdict = under_valgrind(exercise, &source);
            assert!(verdict.passed(), "{verdict}");
        }
    }
}

#[test]
#[ignore = "needs valgrind"]
fn valgrind_would_see_a_read_of_freed_memory() {
    let exercise = COURSE.find("raw_free_all").unwrap();
    let read = "std::hint::black_box((*node).next); node = next;";
    let verdict = under_valgrind(exercise, &exercise.solution().replace("node = next;", read));
    assert!(!verdict.passed() && verdict.printed.contains("Invalid read"), "{verdict}");
}

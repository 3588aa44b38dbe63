//! What the course promises of its exercises and lessons.
//!
//! `cargo course verify`, which takes longer, runs every starter and every planted answer.

use std::fs;

use crate::{CHECKER, COURSE, checkout};
use rayon::prelude::*;
use sparklist_course::{Attempt, Exercise};

fn lesson(exercise: &Exercise) -> String {
    fs::read_to_string(checkout().root().join(exercise.lesson())).unwrap().replace("\r\n", "\n")
}

fn first_of_each_chapter() -> impl Iterator<Item = &'static Exercise> {
    COURSE.exercises().chunk_by(|a, b| a.chapter == b.chapter).map(|chapter| &chapter[0])
}

#[test]
#[ignore = "long; .ci/checks/long-tests.sh runs it"]
fn every_solution_passes_on_another_seed() {
    let check = |exercise: &Exercise| {
        let solution = exercise.solution();
        CHECKER.check(&Attempt { seed: 2718, ..Attempt::new(exercise, &solution) }).unwrap()
    };
    for verdict in COURSE.exercises().par_iter().map(check).collect::<Vec<_>>() {
        assert!(verdict.passed(), "{verdict}");
    }
}

#[test]
fn every_exercise_has_its_section_in_the_lesson_and_is_named_there() {
    for exercise in COURSE.exercises() {
        let (lesson, name) = (lesson(exercise), &exercise.name);
        assert!(lesson.contains(&format!("# {}\n", exercise.section())), "{name}");
        assert!(lesson.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn every_exercise_has_a_wrong_answer_and_those_of_chapters_2_to_5_a_second_right_one() {
    for exercise in COURSE.exercises() {
        let has = |wrong| exercise.answers().iter().any(|answer| answer.mistake.is_some() == wrong);
        assert!(has(true), "{}", exercise.name);
        assert!(has(false) || !(2..=5).contains(&exercise.chapter), "{}", exercise.name);
    }
}

#[test]
fn every_lesson_ends_with_questions_whose_answers_fold_out() {
    for exercise in first_of_each_chapter() {
        let lesson = lesson(exercise);
        let (_, questions) = lesson.split_once("\n## Predict, then run\n").unwrap();
        assert!((2..=3).contains(&questions.matches("<details>").count()), "{}", exercise.lesson());
    }
}

//! A teacher's own exercises.

use super::{COURSE, Desk, OLD_PRIVATE, running, solution};

/// The steps of "Private exercises" in `docs/teaching.md`.
#[test]
fn an_exercise_written_for_the_first_release_is_verified_handed_out_and_graded() {
    const FILE: &str = "exercises/7-exam/remove_repeats.rs";
    let desk = Desk::new();
    desk.checkout("class");
    let verified = desk.course("class", &["verify", "--from", OLD_PRIVATE]);
    assert_eq!(verified.status, 0, "{}{}", verified.out, verified.err);
    assert_eq!(desk.course("class", &["hand-out", OLD_PRIVATE]).out, format!("{FILE}\n"));
    let starter = desk.read(&format!("class/{FILE}"));
    assert!(starter.contains("todo!()") && !starter.contains("take_if"));

    let answer = "let Some(node) = head else { return };
        remove_repeats(&mut node.next);
        if node.next.as_ref().is_some_and(|next| next.element == node.element) {
            *head = node.next.take();
        }";
    desk.write(&format!("able/{FILE}"), starter.replace("todo!()", answer));
    desk.write(&format!("prying/{FILE}"), starter.replace("&mut Link<T>", "u8"));
    let options = ["--private", OLD_PRIVATE, "--chapter=7", "--feedback=out", "--in-container"];
    let ran = desk.course("", &[&["grade", "able", "class", "prying"][..], &options].concat());
    assert_eq!(ran.out, "student,remove_repeats,total\nable,1,1\nclass,0,0\nprying,0,0\n");
    let feedback = desk.read("out/prying.txt");
    assert!(!feedback.contains("&mut head"), "the check is quoted: {feedback}");
}

#[test]
fn verify_tries_several_seeds() {
    let desk = Desk::new();
    desk.checkout(".");
    desk.exercise("mine/7-exam/01-seeded", "", "exercise::run::<u8>(); assert_ne!(seed, 2)");
    let ran = desk.course("", &["verify", "--from", "mine"]);
    assert!(ran.status == 1 && ran.out.contains("seeds 0 and 2"), "{}{}", ran.out, ran.err);
}

#[test]
fn private_exercises_replace_built_in_ones_and_can_be_worth_more() {
    let desk = Desk::new();
    desk.exercise("mine/2-quiz/01-first", "points = 5", "exercise::run::<u8>()");
    desk.exercise("mine/2-quiz/02-reverse", "", "exercise::run::<u8>()");
    desk.write("one/first.rs", running(""));
    desk.write("one/exercises/2-quiz/reverse.rs", running(""));
    desk.submit("one", "reverse", solution("reverse"));
    let table = desk.grade("--private mine --chapter 2,reverse --feedback out", &["one"]);
    assert_eq!(table, "student,first,reverse,total\none,5,1,6\n");
    assert!(desk.read("out/one.txt").starts_with("one: 2 of 2 passed, for 6 of 6 points\n"));
}

#[test]
fn a_chapter_with_the_same_folder_is_added_to() {
    let desk = Desk::new();
    desk.exercise("mine/1-particles/01-extra", "", "");
    let mut course = COURSE.clone();
    course.overlay(&sparklist_course::Course::load(&desk.path("mine")).unwrap());
    assert_eq!(course.exercises().len(), COURSE.exercises().len() + 1);
    assert_eq!(course.select(&["1".into()]).unwrap().last().unwrap().name, "extra");
}

#[test]
fn a_faulty_check_stops_the_grading_and_is_blamed() {
    let desk = Desk::new();
    desk.exercise("mine/10-exam/01-typo", "", "exercise::nur::<u8>()");
    desk.exercise("mine/10-exam/02-seeded", "", "assert_ne!(seed, 13); exercise::run::<u8>()");
    desk.write("one/seeded.rs", running(""));
    assert!(
        desk.grade("--private mine --chapter seeded --seed 12", &["one"]).ends_with("one,1,1\n")
    );
    for name in ["typo", "seeded"] {
        let options = format!("--private mine --chapter walk,{name} --seed 13 --feedback out");
        let ran = desk.try_grade(&options, &["one"]);
        assert_eq!((ran.status, ran.out.as_str(), desk.path("out").exists()), (1, "", false));
        assert!(ran.err.contains(&format!("the check of {name} is at fault")), "{}", ran.err);
        assert!(!ran.err.contains("add --in-container"), "{}", ran.err);
    }
}

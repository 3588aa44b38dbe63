//! The feedback, Gradescope's results and the report.

use serde_json::{Value, json};
use sparklist_course::Course;

use super::{Desk, OLD_PRIVATE, PROBE, running, solution};

#[test]
fn gradescope_hides_private_results_and_gets_no_score_where_there_is_no_grade() {
    let desk = Desk::new();
    desk.exercise("private/10-test/02-more", "points = 3", "exercise::run::<u8>()");
    desk.submit("one", "walk", solution("walk"));
    desk.write("one/probe.rs", running("panic!(\"in the output\")"));
    desk.write("one/more.rs", running(""));
    let results = |status| {
        let ran = desk.try_grade(&format!("{PROBE},more,walk --gradescope results.json"), &["one"]);
        assert_eq!(ran.status, status, "{}", ran.err);
        serde_json::from_str::<Value>(&desk.read("results.json")).unwrap()
    };
    let column = |results: &Value, key: &str| -> Value {
        results["tests"].as_array().unwrap().iter().map(|test| test[key].clone()).collect()
    };
    let whole = results(0);
    assert_eq!(whole["score"], 4);
    assert_eq!(column(&whole, "name"), json!(["walk", "probe", "more"]));
    assert_eq!(column(&whole, "score"), json!([1, 0, 3]));
    assert_eq!(column(&whole, "max_score"), json!([1, 1, 3]));
    assert_eq!(column(&whole, "visibility"), json!([null, "after_published", "after_published"]));
    assert!(whole["tests"][1]["output"].as_str().unwrap().contains("in the output"));

    desk.write("one/more.zip", "cut short");
    let partial = results(1);
    assert_eq!((partial.get("score"), column(&partial, "score")), (None, json!([1, null, 3])));
}

#[test]
fn feedback_replaces_only_what_it_wrote() {
    let desk = Desk::new();
    let students = ["again", "edited", "foreign"];
    students.iter().for_each(|student| _ = desk.write(&format!("{student}/notes"), ""));
    let options = format!("{PROBE} --feedback out");
    desk.grade(&options, &students);
    let edited = desk.read("out/edited.txt").replace("handed in.", "handed in. See me.");
    desk.write("out/edited.txt", &edited);
    desk.write("out/foreign.txt", "my notes");
    desk.write("again/probe.rs", running(""));
    let ran = desk.try_grade(&options, &students);
    assert_eq!((ran.status, ran.said("error").len(), ran.out.lines().count()), (1, 2, 4));
    assert!(desk.read("out/again.txt").starts_with("again: 1 of 1 passed\n"));
    assert_eq!([desk.read("out/edited.txt"), desk.read("out/foreign.txt")], [&edited, "my notes"]);
}

#[cfg(unix)]
#[test]
fn an_output_follows_a_link() {
    let desk = Desk::new();
    desk.write("one/notes", "");
    for name in ["page", "results"] {
        std::os::unix::fs::symlink(desk.write(&format!("real/{name}"), ""), desk.path(name))
            .unwrap();
    }
    desk.grade(&format!("{PROBE} --report page --gradescope results"), &["one"]);
    assert!(
        desk.read("real/page").contains("<table>") && desk.read("real/results").contains("score")
    );
    assert!(desk.path("page").is_symlink() && desk.path("results").is_symlink());
}

#[test]
fn the_report_counts_each_student_once_and_says_which_files_match() {
    let desk = Desk::new();
    let course = Course::load(OLD_PRIVATE.as_ref()).unwrap();
    let exercise = &course.exercises()[0];
    let wrong = exercise.answered(&exercise.answers()[0]).unwrap();
    for (student, text) in [
        ("a&b", format!("/* mine */ {}", exercise.solution().replace("    ", "\t"))),
        ("c", wrong.clone()),
        ("d", format!("{wrong}// mine")),
        ("e", exercise.starter()),
        ("f", exercise.starter()),
        ("g", "oops".to_owned()),
        ("h", " ".repeat(2 << 20)),
    ] {
        desk.write(&format!("class/{student}/remove_repeats.rs"), text);
    }
    desk.write("class/i/notes", "");
    let options = "grade --class=class --chapter=7 --report=page --in-container --private";
    desk.course("", &Vec::from_iter(options.split(' ').chain([OLD_PRIVATE])));
    let page = desk.read("page");
    for wanted in [
        // One pass in seven, then: passed, failed, doesn't compile, untouched, missing, no grade.
        " 14%</td><td>1</td><td>2</td><td>1</td><td>2</td><td>1</td><td>1</td></tr>",
        "<b>it moved on too soon</b>: 2 students</p>\n<pre>",
        "The same as your solution: a&amp;b</p>",
        "The same as each other: c, d</p>",
    ] {
        assert!(page.contains(wanted), "{wanted}\n{page}");
    }
    assert_eq!((page.matches("<pre>").count(), page.matches("The same as").count()), (1, 2));
}

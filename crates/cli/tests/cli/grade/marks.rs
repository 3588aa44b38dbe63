//! What is read from a submission, and what comes out.

use super::{COURSE, Desk, PROBE, contents, running, solution};

/// `.ci/checks/installation.sh` grades every solution.
#[test]
fn a_solution_from_each_chapter_and_those_with_a_library_earn_their_points() {
    let desk = Desk::new();
    let picked = COURSE.chapters().flat_map(|chapter| {
        let with_libraries = chapter[1..].iter().filter(|e| !e.about.crates.is_empty());
        [&chapter[0]].into_iter().chain(with_libraries)
    });
    let names: Vec<&str> = picked.map(|e| e.name.as_str()).collect();
    for name in &names {
        desk.submit("model", name, solution(name));
    }
    let (header, ones, total) = (names.join(","), "1,".repeat(names.len()), names.len());
    let expected = format!("student,{header},total\nmodel,{ones}{total}\n");
    assert_eq!(desk.grade(&format!("--seed 7 --chapter {header}"), &["model"]), expected);
}

#[test]
fn a_broken_file_loses_only_its_own_point() {
    assert_each_loses_one_point(&[
        ("exits", "std::process::exit(0)"),
        ("aborts", "std::process::abort()"),
        ("hoards", "loop { Vec::<u8>::with_capacity(1 << 24).leak(); }"),
        ("recurses", "fn f() { f(); f() } f()"),
        ("typo", "oops"),
    ]);
}

/// The check of `probe` begins no case, so only the limit on the whole check stops it.
#[test]
#[ignore = "long; .ci/checks/long-tests.sh runs it"]
fn a_file_that_hangs_loses_only_its_own_point() {
    assert_each_loses_one_point(&[("hangs", "loop {}")]);
}

fn assert_each_loses_one_point(broken: &[(&str, &str)]) {
    let desk = Desk::new();
    let mut expected = "student,walk,probe,total\nmissing,1,0,1\n".to_owned();
    let mut students = vec!["missing"];
    for &(student, code) in broken {
        desk.write(&format!("{student}/probe.rs"), running(code));
        students.push(student);
        expected += &format!("{student},1,0,1\n");
    }
    for student in &students {
        desk.submit(student, "walk", solution("walk"));
    }
    assert_eq!(desk.grade(&format!("{PROBE},walk --jobs 5000"), &students), expected);
}

#[test]
fn unusual_but_right_code_passes() {
    let desk = Desk::new();
    let code = r#"
        std::thread::spawn(|| dbg!(std::collections::HashSet::from([1]))).join().unwrap();
        std::thread::sleep(std::time::Instant::now().elapsed());
        std::fs::write("log.txt", "notes").unwrap();
        assert_eq!(std::fs::read_to_string("log.txt").unwrap(), "notes")"#;
    desk.write("curious/probe.rs", running(code));
    assert!(desk.grade(PROBE, &["curious"]).ends_with("curious,1,1\n"));
}

#[test]
fn files_count_however_they_were_saved() {
    let desk = Desk::new();
    desk.submit("notepad", "walk", format!("\u{feff}{}", solution("walk").replace('\n', "\r\n")));
    desk.write("capitals/Exercises/2-The-List/Walk.RS", solution("walk"));
    desk.submit("zipped/sparklist-main", "walk", solution("walk"));
    let table = desk.grade("--chapter walk", &["notepad", "capitals/", "zipped"]);
    assert_eq!(table, "student,walk,total\nnotepad,1,1\ncapitals,1,1\nzipped,1,1\n");
}

#[test]
fn a_pattern_is_expanded_and_a_stray_file_is_skipped() {
    let desk = Desk::new();
    desk.write("class/folder/2-the-list/walk.rs", solution("walk"));
    desk.write("class/nothing/IMG_1_2_3.jpg", "");
    desk.write("class/nothing/IMG_4_5_6.jpg", "");
    desk.write("class/sorted/doe_1_2_walk.rs", solution("walk"));
    desk.write("class/roster.csv", "");
    desk.write("class/zipped.zip", super::zip([("hw\\walk.rs", solution("walk"))]));
    let ran = desk.try_grade("--chapter walk", &["class/*"]);
    assert_eq!(
        (ran.status, &*ran.out),
        (0, "student,walk,total\nfolder,1,1\nnothing,0,0\nsorted,1,1\nzipped,1,1\n")
    );
    assert_eq!(ran.said("warning"), ["nothing has none of the files to be graded"]);
    assert!(matches!(ran.said("note")[..], [note] if note.contains("roster.csv")), "{}", ran.err);
}

#[test]
fn names_stay_text() {
    let desk = Desk::new();
    let students = ["=1+1", "+a", "-b", "@c", " =d", "e,=f", "Zoë"];
    for student in students {
        desk.write(&format!("{student}/exercises/notes"), "");
    }
    let rows = "'=1+1,0,0\n'+a,0,0\n'-b,0,0\n'@c,0,0\n' =d,0,0\n\"e,=f\",0,0\nZoë,0,0\n";
    assert_eq!(desk.grade("--chapter walk", &students), format!("student,walk,total\n{rows}"));
    desk.write("g;=h/exercises/notes", "");
    assert!(desk.grade("--chapter walk", &["g;=h"]).ends_with("\"g;=h\",0,0\n"));
}

#[test]
fn only_exercise_files_are_taken_even_from_the_current_folder() {
    let desk = Desk::new();
    desk.submit("sly", "walk", solution("walk"));
    desk.submit("sly", "insert_after", COURSE.find("insert_after").unwrap().starter());
    for file in [
        "Cargo.toml",
        "crates/exercises/Cargo.toml",
        "build.rs",
        ".cargo/config.toml",
        "rust-toolchain.toml",
    ] {
        desk.write(&format!("sly/{file}"), "any tool that reads this fails");
    }
    desk.write("sly/.course-progress.json", r#"{"version": 1, "done": ["insert_after"]}"#);
    let before = contents(&desk.path("sly"));
    let ran = desk.course("sly", &["grade", ".", "--in-container", "--chapter=walk,insert_after"]);
    assert_eq!(ran.out, "student,walk,insert_after,total\nsly,1,0,1\n", "{}", ran.err);
    assert_eq!(contents(&desk.path("sly")), before);
}

#[cfg(unix)]
#[test]
fn no_link_is_followed_out_of_a_submission() {
    use std::os::unix::fs::symlink;
    let desk = Desk::new();
    let original = desk.submit("honest", "walk", solution("walk"));
    for (student, target) in
        [("file", original), ("within", desk.write("within/mine.rs", solution("walk")))]
    {
        let link = desk.submit(student, "walk", "");
        std::fs::remove_file(&link).unwrap();
        symlink(target, link).unwrap();
    }
    for (student, link, target) in
        [("folder", "exercises", "../honest/exercises"), ("top", "inner", "../honest")]
    {
        desk.write(&format!("{student}/notes"), "");
        symlink(target, desk.path(student).join(link)).unwrap();
    }
    let ran = desk.try_grade("--chapter walk", &["honest", "within", "file", "folder", "top"]);
    assert_eq!(ran.out, "student,walk,total\nhonest,1,1\nwithin,1,1\nfile,,\nfolder,,\ntop,,\n");
    assert_eq!((ran.status, ran.err.matches("a link that leads out").count()), (1, 3));
}

#[test]
fn bad_arguments_are_refused_in_one_line() {
    let desk = Desk::new();
    for file in ["a/notes", "b/notes", "b/a/notes", "c/exercises/notes", "d_1_2_walk.rs"] {
        desk.write(file, "");
    }
    for (arguments, cause) in [
        ("nobody", "nobody"),
        ("a/notes", "not a folder"),
        ("a b/a", "another DIR has this name"),
        ("a --chapter 99", "99"),
        ("a b --gradescope out.json", "one DIR"),
        ("a --private b", "exercise.toml"),
        ("a d_1_2_walk.rs", "--class"),
        ("--class a/notes", "a/notes"),
        ("--class a", "no student's work"),
        ("--class c", "one student's work"),
        ("a --gradebook b/notes", "it is empty"),
    ] {
        let ran =
            desk.course("", &Vec::from_iter(["grade"].into_iter().chain(arguments.split(' '))));
        assert_eq!(
            (ran.status, ran.out.as_str(), ran.err.lines().count()),
            (2, "", 1),
            "{}",
            ran.err
        );
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

//! One class, in each form that it can arrive in. Its grades follow from the rules in
//! `docs/teaching.md`.

use super::{COURSE, Desk, solution, zip};

type Files = Vec<(&'static str, Vec<u8>)>;

/// Each student's name, their grade for `walk`, and the files that they uploaded.
fn class() -> Vec<(&'static str, &'static str, Files)> {
    let right = || solution("walk").into_bytes();
    let also_right = || format!("{}\npub fn spare() {{}}", solution("walk")).into_bytes();
    let wrong = || b"fn broken(".to_vec();
    let starter = || COURSE.find("walk").unwrap().starter().into_bytes();
    let resaved = [b"\xef\xbb\xbf// mine\r\n".to_vec(), starter()].concat();
    let zipped = |files: Files| vec![("work.zip", zip(files))];
    let clutter = |text: &dyn Fn() -> Vec<u8>| -> Files {
        let paths = [
            "__MACOSX/walk.rs",
            "s/._walk.rs",
            "s/target/course/walk.rs",
            "s/.course-backups/walk-1.rs",
            "s/walk.rs.bak",
            "s/walk.rs~",
            "s/crates/curriculum/content/2-the-list/03-walk/solution.rs",
            "s/crates/storage/src/walk.rs",
        ];
        paths.map(|path| (path, text())).into()
    };
    vec![
        ("ambiguous", "", zipped(vec![("a/walk.rs", right()), ("b/walk.rs", wrong())])),
        ("both_right", "1", zipped(vec![("a/walk.rs", right()), ("b/walk.rs", also_right())])),
        ("browser", "1", vec![("walk (1).rs", right())]),
        ("capital", "1", vec![("Walk.rs", right())]),
        (
            "clone_solved",
            "1",
            zipped([clutter(&wrong), vec![("s/exercises/2-the-list/walk.rs", right())]].concat()),
        ),
        (
            "clone_untouched",
            "0",
            zipped([clutter(&right), vec![("s/exercises/2-the-list/walk.rs", starter())]].concat()),
        ),
        ("corrupt", "", vec![("work.zip", zip([("walk.rs", right())])[..90].to_vec())]),
        ("failed", "0", vec![("walk.rs", wrong())]),
        (
            "improved",
            "1",
            vec![("walk.rs", wrong()), ("walk-9.rs", wrong()), ("walk-10.rs", right())],
        ),
        ("misnamed", "", vec![("main.rs", right())]),
        ("misnamed_beside_starter", "", vec![("walk.rs", starter()), ("walk_final.rs", right())]),
        ("nested", "1", zipped(vec![("a/b/inner.ZIP", zip([("c/walk.rs", right())]))])),
        ("notepad", "1", vec![("walk.rs.txt", right())]),
        ("other_exercise", "0", vec![("reverse.rs", solution("reverse").into_bytes())]),
        ("rar", "", vec![("work.rar", right())]),
        (
            "rezipped",
            "1",
            vec![
                ("hw.zip", zip([("walk.rs", wrong())])),
                ("hw-1.zip", zip([("walk.rs", right())])),
            ],
        ),
        ("starter_last", "1", vec![("walk.rs", right()), ("walk-1.rs", resaved)]),
        ("too_large", "", vec![("walk.rs", vec![b' '; 2 << 20])]),
        ("worsened", "0", vec![("walk.rs", right()), ("walk (2).rs", wrong())]),
        ("zoë", "1", vec![("walk.rs", right())]),
    ]
}

/// `place` gives a student's label and their entries in the download, from their name and id.
fn check(
    place: impl Fn(&str, usize, Files) -> (String, Vec<(String, Vec<u8>)>),
    forms: &[&str],
) -> Desk {
    let desk = Desk::new();
    let (mut rows, mut entries, mut ungraded) = (Vec::new(), Vec::new(), Vec::new());
    for (id, (name, grade, files)) in class().into_iter().enumerate() {
        let (label, theirs) = place(name, 100 + id, files);
        rows.push(format!("{label},{grade},{grade}\n"));
        ungraded.extend(grade.is_empty().then_some(label));
        entries.extend(theirs);
    }
    rows.sort();
    entries.push((".DS_Store".into(), Vec::new()));
    entries.iter().for_each(|(path, bytes)| _ = desk.write(&format!("folder/{path}"), bytes));
    desk.write(
        "wrapped.zip",
        zip(entries.iter().map(|(path, bytes)| (format!("week 2/{path}"), bytes))),
    );
    desk.write("download.zip", zip(entries));
    for form in forms {
        let ran = desk.try_grade(&format!("--class {form} --chapter walk --feedback out"), &[]);
        assert_eq!(
            ran.out,
            format!("student,walk,total\n{}", rows.concat()),
            "{form}: {}",
            ran.err
        );
        let named =
            ran.said("error").into_iter().map(|line| line.split(" has no grade").next().unwrap());
        assert_eq!((ran.status, Vec::from_iter(named.map(str::to_owned))), (1, ungraded.clone()));
    }
    desk
}

#[test]
fn canvas() {
    let place = |name: &str, id, files: Files| {
        let late = if id % 3 == 0 { "LATE_" } else { "" };
        let entry = |(at, (file, bytes))| (format!("{name}_{late}{id}_{}_{file}", 900 - at), bytes);
        (format!("{name}_{id}"), files.into_iter().enumerate().map(entry).collect())
    };
    let desk = check(place, &["download.zip", "folder"]);
    let feedback = desk.read("out/improved_108.txt");
    assert!(feedback.contains("Graded: improved_LATE_108_898_walk-10.rs\n"), "{feedback}");
    let feedback = desk.read("out/ambiguous_100.txt");
    assert!(feedback.contains("a/walk.rs") && feedback.contains("b/walk.rs"), "{feedback}");
}

#[test]
fn moodle() {
    let place = |name: &str, id: usize, files: Files| {
        // A folder, an older version's folder, and a download without folders.
        let (name, ending) = (name.replace('_', " "), ["/", "_/", "_"][id % 3]);
        let entry =
            |(file, bytes)| (format!("{name} X_{id}_assignsubmission_file{ending}{file}"), bytes);
        (format!("{name} X_{id}"), files.into_iter().map(entry).collect())
    };
    check(place, &["download.zip", "folder"]);
}

#[test]
fn a_folder_or_a_zip_for_each_student() {
    let place = |name: &str, id, files: Files| {
        let entries = match id % 2 {
            0 => vec![(format!("{name}.zip"), zip(files))],
            _ => files.into_iter().map(|(file, bytes)| (format!("{name}/{file}"), bytes)).collect(),
        };
        (name.to_owned(), entries)
    };
    check(place, &["wrapped.zip", "folder"]);
}

#[test]
fn text_or_a_link_in_place_of_a_file_is_not_a_zero() {
    let desk = Desk::new();
    desk.write("class/a_1_link.html", "");
    desk.write("class/b_2_assignsubmission_onlinetext/onlinetext.html", "");
    desk.write("class/walk.rs", "");
    let ran = desk.try_grade("--class class --chapter walk", &[]);
    assert_eq!((ran.status, ran.out.as_str()), (1, "student,walk,total\na_1,,\nb_2,,\n"));
    assert_eq!(ran.said("error")[0], "walk.rs: it names no student");
}

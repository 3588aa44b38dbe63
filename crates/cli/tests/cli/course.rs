//! The course's commands, run as a learner runs them but without a terminal.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::{COURSE, copy_toolkit_to};

const NAME: &str = "push_and_pop";
const FILE: &str = "exercises/2-the-list/push_and_pop.rs";
const PROGRESS: &str = ".course-progress.json";

struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn course(folder: &Path, arguments: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparklist"));
    command.arg("course").args(arguments.split_whitespace()).current_dir(folder);
    let output = command.stdin(Stdio::null()).env_remove("CLICOLOR_FORCE").output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!out.contains('\x1b') && !err.contains('\x1b') && !err.contains("panicked"), "{err}");
    Ran { status: output.status.code().unwrap(), out, err }
}

/// A fresh checkout, in a path with spaces and accents.
struct Learner(TempDir);

impl Learner {
    fn new() -> Self {
        let learner = Self(TempDir::with_prefix("Zoë's café ").unwrap());
        learner.write("crates/exercises/Cargo.toml", "");
        COURSE.exercises().iter().for_each(|e| learner.write(&e.path(), e.starter()));
        copy_toolkit_to(learner.0.path());
        learner
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.path().join(path)).unwrap()
    }

    #[track_caller]
    fn runs(&self, arguments: &str, status: i32) -> Ran {
        let ran = course(self.0.path(), arguments);
        assert_eq!(ran.status, status, "{arguments}:\n{}{}", ran.out, ran.err);
        ran
    }

    fn passes(&self) {
        self.write(FILE, solution());
        self.runs(&format!("check {NAME}"), 0);
    }

    fn done(&self) -> Vec<String> {
        let list: serde_json::Value =
            serde_json::from_str(&self.runs("list --json", 0).out).unwrap();
        let done = list.as_array().unwrap().iter().filter(|entry| entry["done"] == true);
        done.map(|entry| entry["name"].as_str().unwrap().to_owned()).collect()
    }
}

fn solution() -> String {
    COURSE.find(NAME).unwrap().solution()
}

#[test]
fn a_newcomer_is_told_what_to_do_what_to_read_and_what_to_edit() {
    let (first, out) = (&COURSE.exercises()[0], Learner::new().runs("", 1).out);
    for wanted in ["Exercise 1", &first.path(), &first.lesson(), first.section()] {
        assert!(out.contains(wanted), "{out}");
    }
}

#[test]
fn a_new_clone_gets_its_first_verdict_without_the_optimised_harness() {
    let learner = Learner::new();
    let usual = learner.runs("", 1).out;
    let toolkits = || {
        let entries = fs::read_dir(learner.0.path().join("target/course")).unwrap();
        Vec::from_iter(entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()))
    };
    let [optimised] = &toolkits()[..] else { panic!("one harness is enough") };
    fs::remove_dir_all(optimised).unwrap();
    assert_eq!(learner.runs("", 1).out, usual);
    assert!(toolkits().len() == 1 && !optimised.exists());
}

#[test]
fn outside_a_checkout_it_says_how_to_get_one_and_writes_nothing() {
    let folder = TempDir::new().unwrap();
    let ran = course(folder.path(), "");
    assert!(ran.status == 1 && ran.err.contains("git clone"), "{}", ran.err);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_list_gives_each_name_chapter_and_path_from_any_folder_inside() {
    let learner = Learner::new();
    let ran = course(&learner.0.path().join("exercises/2-the-list"), "list --json");
    let list: Vec<serde_json::Value> = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(list.len(), COURSE.exercises().len());
    let entry = serde_json::json!({"name": NAME, "chapter": 2, "path": FILE, "done": false});
    assert!(list.contains(&entry), "{}", ran.out);
}

#[test]
fn a_pass_is_remembered_until_the_file_fails_again() {
    let learner = Learner::new();
    learner.passes();
    assert_eq!(learner.done(), [NAME]);
    learner.write(FILE, solution().replace("next: rest", "next: None"));
    let out = learner.runs(&format!("check {FILE} --steps"), 1).out;
    assert!(out.contains("the tail was lost") && out.contains("freed a, as `rest` went"), "{out}");
    assert!(
        out.contains(":  let rest = self.head.take();\n") && out.contains("rest ══⇒ [a]"),
        "{out}"
    );
    assert!(learner.done().is_empty());
}

#[test]
fn it_resumes_where_the_learner_was() {
    let learner = Learner::new();
    learner.runs("check reverse", 1);
    assert!(learner.runs("", 1).out.contains("exercises/3-pointer-drills/reverse.rs"));
    learner.passes();
    assert!(learner.runs("", 1).out.contains("exercises/2-the-list/walk.rs"));
}

#[test]
fn progress_from_a_release_with_other_exercises_is_kept() {
    let learner = Learner::new();
    let old = r#"{"version": 1, "current": "since_removed", "done": ["walk", "since_removed"]}"#;
    learner.write(PROGRESS, format!("\u{feff}{old}\r\n"));
    learner.passes();
    assert_eq!(learner.done(), [NAME, "walk"]);
    assert!(String::from_utf8(learner.read(PROGRESS)).unwrap().contains("since_removed"));
}

#[test]
fn a_damaged_progress_file_is_kept_aside_and_reported() {
    let learner = Learner::new();
    let damaged: [&[u8]; 4] =
        [b"{\"version\": 1, \"done\": [\"wa", b"", b"\xff\0", b"{\"done\": 7}"];
    for (index, bytes) in damaged.into_iter().enumerate() {
        learner.write(PROGRESS, bytes);
        let kept = format!(".course-backups/progress-{}.json", index + 1);
        assert!(learner.runs("list", 0).err.contains(&kept));
        assert_eq!(learner.read(&kept), bytes);
        assert_eq!(learner.runs("list", 0).err, "");
    }
}

#[test]
fn progress_in_a_later_format_is_left_alone() {
    let learner = Learner::new();
    learner.write(PROGRESS, r#"{"version": 2}"#);
    assert!(learner.runs("hint", 2).err.contains("format 2"));
    assert_eq!(learner.read(PROGRESS), br#"{"version": 2}"#);
}

#[test]
fn line_ends_and_byte_order_marks_make_no_difference() {
    let learner = Learner::new();
    let wrong = solution().replace("take()?", "take().unwrap()");
    for (source, status) in [(solution(), 0), (wrong, 1)] {
        learner.write(FILE, &source);
        let clean = learner.runs(&format!("check {NAME}"), status).out;
        let windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [windows.into_bytes(), utf16] {
            learner.write(FILE, bytes);
            assert_eq!(learner.runs(&format!("check {NAME}"), status).out, clean);
        }
    }
}

#[test]
fn every_reset_keeps_its_own_backup_byte_for_byte() {
    let learner = Learner::new();
    let versions: [&[u8]; 2] = [b"first\r\n\xff", b"second"];
    for (version, arguments) in versions.iter().zip(["reset push_and_pop", "reset --all"]) {
        learner.write(FILE, version);
        assert!(learner.runs(arguments, 0).out.contains(".course-backups/push_and_pop-"));
        assert_eq!(learner.read(FILE), COURSE.find(NAME).unwrap().starter().as_bytes());
    }
    assert_eq!(learner.read(".course-backups/push_and_pop-1.rs"), versions[0]);
    assert_eq!(learner.read(".course-backups/push_and_pop-2.rs"), versions[1]);
}

#[test]
fn a_file_that_cannot_be_backed_up_is_not_reset() {
    let learner = Learner::new();
    learner.write(".course-backups", "a file in the folder's place");
    learner.write(FILE, "my work");
    assert!(learner.runs("reset push_and_pop", 1).err.contains("can't back up"));
    assert_eq!(learner.read(FILE), b"my work");
}

#[test]
fn a_deleted_exercise_can_be_had_back() {
    let learner = Learner::new();
    fs::remove_dir_all(learner.0.path().join("exercises")).unwrap();
    assert!(learner.runs("check --all", 1).out.contains("push_and_pop: the file is missing"));
    learner.runs("reset push_and_pop", 0);
    assert!(learner.runs("check push_and_pop", 1).out.contains("not written yet"));
}

#[test]
fn there_are_three_hints_and_they_come_one_at_a_time() {
    let learner = Learner::new();
    let hints = [(); 4].map(|()| learner.runs("hint push_and_pop", 0).out);
    for (hint, number) in hints.iter().zip([1, 2, 3, 3]) {
        assert!(hint.starts_with(&format!("Hint {number} of 3")), "{hint}");
        assert_eq!(hint.matches("Hint ").count(), 1);
    }
}

#[test]
fn a_solution_is_shown_after_a_pass_or_on_request() {
    let learner = Learner::new();
    let refused = learner.runs("solution push_and_pop", 1);
    assert!(refused.out.is_empty() && refused.err.contains("--reveal"));
    assert_eq!(learner.runs("solution push_and_pop --reveal", 0).out, solution());
    learner.passes();
    assert_eq!(learner.runs("solution push_and_pop", 0).out, solution());
}

#[test]
fn an_exercise_with_nothing_to_play_says_so() {
    let learner = Learner::new();
    assert!(learner.runs("play splice", 1).err.contains("splice has nothing to play"));
    assert!(learner.runs("bench walk", 1).err.contains("walk has nothing to bench"));
    assert!(learner.runs("play full_pass", 1).out.contains("not written yet"));
}

#[test]
fn an_unknown_name_is_a_bad_argument() {
    let learner = Learner::new();
    for command in ["check", "hint", "solution", "reset", "play", "bench", "watch"] {
        let err = learner.runs(&format!("{command} nonesuch"), 2).err;
        assert!(err.contains("`nonesuch`") && err.lines().count() == 1, "{err}");
    }
    learner.runs("reset", 2);
}

#[test]
fn a_failed_reset_leaves_no_backup() {
    let learner = Learner::new();
    let (file, backups) = (learner.0.path().join(FILE), learner.0.path().join(".course-backups"));
    // A file that can be copied but not replaced.
    learner.write(FILE, "my work");
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert!(learner.runs("reset push_and_pop", 1).err.contains("read-only"));
    assert_eq!(learner.read(FILE), b"my work");
    assert!(!backups.exists());

    // Something that can be opened but not copied.
    let other = learner.0.path().join("exercises/2-the-list/walk.rs");
    fs::remove_file(&other).and_then(|()| fs::create_dir(&other)).unwrap();
    assert!(learner.runs("reset walk", 1).err.contains("not a plain file"));
    assert!(!backups.exists());
}

#[test]
fn the_list_and_solutions_need_nothing_to_be_written() {
    let learner = Learner::new();
    // Files in the folders' places stop even a user whom permissions don't.
    fs::remove_dir_all(learner.0.path().join("target")).unwrap();
    learner.write("target", "");
    learner.write(".course-backups", "");
    learner.write(PROGRESS, r#"{"version": 1, "done": ["push_and_pop"]}"#);
    assert_eq!(learner.done(), [NAME]);
    assert_eq!(learner.runs("solution push_and_pop", 0).out, solution());
    learner.write(PROGRESS, "damaged");
    assert!(learner.runs("list", 0).err.contains("is damaged"));
}

#[test]
fn the_last_pass_of_a_chapter_gets_a_recap_and_the_list_counts_each_chapter() {
    let learner = Learner::new();
    let others = COURSE.exercises().iter().filter(|e| e.chapter == 2 && e.name != NAME);
    let others: Vec<_> = others.map(|exercise| &exercise.name).collect();
    let heading = |number: &str| {
        let list = learner.runs("list", 0).out;
        list.lines().find(|line| line.starts_with(number)).unwrap().to_owned()
    };
    let passes_after = |done: &[&String]| {
        learner.write(PROGRESS, serde_json::json!({"version": 1, "done": done}).to_string());
        learner.write(FILE, solution());
        learner.runs(&format!("check {NAME}"), 0)
    };
    assert!(!passes_after(&others[1..]).out.contains("finished chapter"));
    assert!(heading("2 The list").ends_with(" 9 of 10 done"));
    assert!(heading("1 Particles").ends_with(" 0 of 5 done"));

    let ran = passes_after(&others);
    assert!(ran.out.contains("finished chapter 2") && ran.out.contains("sentinel"), "{}", ran.out);
    assert!(ran.err.contains("Next: exercises/3-pointer-drills/two_stage_flower.rs"));
    assert!(!learner.runs(&format!("check {NAME}"), 0).out.contains("finished chapter"));
}

//! `sparklist course grade`, run as a teacher runs it.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod confinement;
mod downloads;
mod gradebook;
mod limits;
mod marks;
mod outputs;
mod private;

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::{COURSE, copy_toolkit_to};

/// The user's cache, in which grading builds.
static CACHE: LazyLock<&Path> = LazyLock::new(|| {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
    copy_toolkit_to(&cache.join("sparklist").join(env!("CARGO_PKG_VERSION")));
    cache
});

fn solution(exercise: &str) -> String {
    COURSE.find(exercise).unwrap().solution()
}

/// A private exercise as release 0.1.0 wrote them. It must go on working unchanged.
const OLD_PRIVATE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/grade/private_0_1");

/// Picks the exercise `probe`, which every desk has. Its check only calls `run`.
const PROBE: &str = "--private private --chapter probe";

/// An answer to `probe`. It passes if `code` returns.
fn running(code: &str) -> String {
    format!("pub fn run<T>() {{\n{code};\n}}\n")
}

/// A zip of these files.
fn zip<P: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (P, B)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A teacher's folder, which holds the submissions and is no checkout.
struct Desk(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    /// The lines on stderr that start with `kind`, without that.
    fn said(&self, kind: &str) -> Vec<&str> {
        self.err.lines().filter_map(|line| line.strip_prefix(kind)?.strip_prefix(": ")).collect()
    }
}

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::with_prefix("première année ").unwrap());
        desk.exercise("private/10-test/01-probe", "", "exercise::run::<u8>()");
        desk
    }

    /// Writes a private exercise that `running` answers. Its check can use `seed`.
    fn exercise(&self, folder: &str, settings: &str, check: &str) {
        let solution =
            "pub fn run<T>() {\n// BEGIN SOLUTION\nlet _solved = 1;\n// END SOLUTION\n}\n";
        self.write(&format!("{folder}/exercise.toml"), format!("task = 'Return.'\n{settings}"));
        self.write(&format!("{folder}/solution.rs"), solution);
        let check = format!("pub fn check(seed: u64) {{ _ = seed; {check} }}");
        self.write(&format!("{folder}/check.rs"), check);
    }

    /// Makes a folder into a checkout, as `verify` and `hand-out` need.
    fn checkout(&self, folder: &str) {
        self.write(&format!("{folder}/crates/exercises/Cargo.toml"), "");
        copy_toolkit_to(&self.path(folder));
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn submit(&self, student: &str, exercise: &str, source: impl AsRef<[u8]>) -> PathBuf {
        self.write(&format!("{student}/{}", COURSE.find(exercise).unwrap().path()), source)
    }

    fn command(&self, folder: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sparklist"));
        command.arg("course").args(arguments).current_dir(self.path(folder));
        command.env("XDG_CACHE_HOME", *CACHE).env("TEACHER_TOKEN", "hunter2");
        command
    }

    fn course(&self, folder: &str, arguments: &[&str]) -> Ran {
        let output = self.command(folder, arguments).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    /// Grades on any system, confined where that is possible.
    fn try_grade(&self, options: &str, students: &[&str]) -> Ran {
        let options: Vec<&str> = options.split_whitespace().collect();
        self.course("", &[&["grade", "--in-container"], &options[..], &["--"], students].concat())
    }

    /// Returns the table, in which everyone must have every grade.
    #[track_caller]
    fn grade(&self, options: &str, students: &[&str]) -> String {
        let ran = self.try_grade(options, students);
        assert_eq!(ran.status, 0, "{}", ran.err);
        ran.out
    }
}

/// Every file under a folder, with its content.
fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|at| at.unwrap().path()).collect();
    paths.sort();
    let files = |path: PathBuf| {
        fs::read(&path).map_or_else(|_| contents(&path), |bytes| vec![(path.clone(), bytes)])
    };
    paths.into_iter().flat_map(files).collect()
}

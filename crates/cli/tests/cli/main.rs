//! The `sparklist` program, run as its users run it.

mod bench;
mod commands;
mod course;
mod grade;
mod lecture;
mod seeing;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use sparklist_course::{Checker, Checkout, Course};

static COURSE: LazyLock<Course> = LazyLock::new(Course::built_in);

/// Gives the checkout at `root` a copy of this repository's built harness, which would take it
/// longer to build than most tests take to run.
fn copy_toolkit_to(root: &Path) {
    static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
        let repository = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
        Checker::new(&Checkout::at(repository)).unwrap().readable()[1].to_owned()
    });
    let copy = Checkout::at(root).cache().join(BUILT.file_name().unwrap());
    fs::create_dir_all(&copy).unwrap();
    for entry in fs::read_dir(&*BUILT).unwrap().map(Result::unwrap) {
        if entry.path().is_file() {
            fs::copy(entry.path(), copy.join(entry.file_name())).unwrap();
        }
    }
}

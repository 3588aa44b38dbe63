//! The checker and the debugger, on real exercises. The tests share one checker.

mod advice;
mod content;
mod debugger;
mod driver;
mod obstacles;
mod valgrind;
mod verdicts;

use std::path::Path;
use std::sync::LazyLock;

use sparklist_course::{Checker, Checkout, Course};

static COURSE: LazyLock<Course> = LazyLock::new(Course::built_in);
static CHECKER: LazyLock<Checker> = LazyLock::new(|| Checker::new(&checkout()).unwrap());

/// The repository that the tests are in. They never read the files under its `exercises/`.
fn checkout() -> Checkout {
    Checkout::at(Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap())
}

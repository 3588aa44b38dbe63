//! What the course's checks are written with.
//!
//! A check is a small program that links the learner's file and this crate. It announces each
//! [`Case`] before running it, smallest first, so the runner can show the case that failed even if
//! the program hangs or crashes. Everything here is compiled once, not at every save.
//!
//! ```no_run
//! use sparklist_harness::{Case, Mistake, Row};
//! # fn double(n: u32) -> u32 { n * 2 }
//!
//! pub fn check(_seed: u64) {
//!     for n in 0..10 {
//!         let case = Case::new(format!("double({n})")).row("expected", Row::text(n + n)).begin();
//!         let yours = double(n);
//!         if yours != n + n {
//!             let squared = Mistake::new("it was squared", "Add the number to itself.");
//!             case.row("yours", Row::text(yours)).fail((yours == n * n).then_some(squared));
//!         }
//!     }
//! }
//! ```

mod case;
mod cases;
pub mod lists;
pub mod memory;
mod model;
mod sweep;
mod view;
pub mod wire;

pub use case::{Accident, Case, Mistake};
pub use cases::{Random, letter, sequences};
pub use model::Model;
pub use sparklist_diagram::{Diagram, End, Row};
pub use sweep::Sweep;
pub use view::View;

/// This crate's own files. The course compiles them with the learner's `rustc`.
#[cfg(feature = "sources")]
pub static SOURCES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src");

/// Main threads have 1 MiB on Windows and 8 MiB elsewhere. A verdict must not depend on that.
const STACK_BYTES: usize = 8 << 20;

/// The `main` of a check program: runs `check` with the runner's seed. Returning is passing.
pub fn run(check: fn(u64)) {
    let seed = wire::connect();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        check(seed);
        wire::Event::Passed.send();
        std::process::exit(0);
    });
    _ = thread.expect("the check's thread should start").join();
}

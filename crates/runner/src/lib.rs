//! The arguments and terminal screens of `sparklist course`.
//!
//! Two programs have them: `sparklist`, and this crate's own, which `cargo course` runs. A learner
//! waits for that one to be built, so this crate depends on nothing of the show or the grader.

mod commands;
pub mod exit;
mod pages;
mod plain;
mod saves;
pub mod teach;
pub mod terminal;
mod watch;

pub use commands::{Args, Teach, run};

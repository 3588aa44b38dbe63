//! The course: its exercises, and the runner behind `sparklist course`.
//!
//! An exercise is a folder under `content/`, which [`Course`] reads. A [`Checker`] builds a
//! learner's file, links it with the exercise's check, runs that and gives a [`Verdict`].
//!
//! ```
//! let course = sparklist_course::Course::built_in();
//! let exercise = course.find("push_and_pop")?;
//! assert!(exercise.starter().contains("todo!"));
//! assert!(!exercise.solution().contains("todo!"));
//! # anyhow::Ok(())
//! ```

pub mod authoring;
mod catalogue;
mod checkout;
mod cli;
mod exercise;
pub mod files;
mod judge;
mod progress;
mod session;
mod stage;
pub mod text;
mod tree;
mod watch;

pub use catalogue::Course;
pub use checkout::Checkout;
pub use cli::{Command, dispatch, run};
pub use exercise::{Answer, Exercise};
pub use judge::{Attempt, Checker, Cost, Outcome, Phase, Verdict};
use sparklist_terminal::interrupt;
pub use sparklist_terminal::interrupt::Interrupted;

/// A bad argument or a bad file. The command exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(pub String);

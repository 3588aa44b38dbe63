//! The runner behind `sparklist course`.
//!
//! A [`Checker`] builds a learner's file, links it with the exercise's check, runs that and gives a
//! [`Verdict`]. A [`Session`] adds the learner's [`Checkout`] and their progress.

mod checkout;
pub mod debugger;
mod judge;
pub mod play;
mod progress;
mod session;
mod snippet;
pub mod text;
#[cfg(feature = "verify")]
mod verify;

pub use checkout::Checkout;
pub use judge::{
    Attempt, Build, Checker, Cost, Diagnostics, Limits, Outcome, Phase, Verdict, cargo,
};
pub use session::Session;
pub use snippet::Snippet;
pub use sparklist_curriculum::{Answer, Course, Exercise};
use sparklist_io::interrupt;
pub use sparklist_io::interrupt::Interrupted;
pub use sparklist_io::{BadInput, files};
#[cfg(feature = "verify")]
pub use verify::verify;

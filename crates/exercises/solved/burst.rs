//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/1-particles/05-burst/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/1-particles/05-burst/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/1-particles/05-burst/solution.rs"]
pub mod solution;

pub use solution::*;

//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/1-particles/02-gravity/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/1-particles/02-gravity/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/1-particles/02-gravity/solution.rs"]
pub mod solution;

pub use solution::*;

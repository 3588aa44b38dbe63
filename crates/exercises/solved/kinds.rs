//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/1-particles/03-kinds/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/1-particles/03-kinds/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/1-particles/03-kinds/solution.rs"]
pub mod solution;

pub use solution::*;

//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/1-particles/01-move_particle/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/1-particles/01-move_particle/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/1-particles/01-move_particle/solution.rs"]
pub mod solution;

pub use solution::*;

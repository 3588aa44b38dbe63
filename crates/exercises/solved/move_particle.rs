//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/1-particles/01-move_particle/play.rs"]
pub mod play;
#[path = "../../curriculum/content/1-particles/01-move_particle/solution.rs"]
pub mod solution;

pub use solution::*;

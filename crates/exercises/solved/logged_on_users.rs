//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/3-pointer-drills/06-logged_on_users/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/3-pointer-drills/06-logged_on_users/solution.rs"]
pub mod solution;

pub use solution::*;

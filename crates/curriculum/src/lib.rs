//! The exercises of the course. Each is a folder under `content/`, which [`Course`] reads.
//!
//! ```
//! let course = sparklist_curriculum::Course::built_in();
//! let exercise = course.find("push_and_pop")?;
//! assert!(exercise.starter().contains("todo!"));
//! assert!(!exercise.solution().contains("todo!"));
//! # anyhow::Ok(())
//! ```

mod catalogue;
mod chapter;
mod content;
mod exercise;

pub use catalogue::Course;
pub use content::{CONTENT, Files};
pub use exercise::{About, Answer, Exercise};

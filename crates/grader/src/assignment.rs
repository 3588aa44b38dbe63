//! The exercises to be graded.

use std::path::Path;

use anyhow::Result;
use sparklist_course::{Checkout, Course, Exercise};

/// The chosen exercises, built in or private.
pub struct Assignment {
    pub exercises: Vec<Exercise>,
    pub built_in: Course,
    private: Option<Course>,
}

impl Assignment {
    pub fn new(private: Option<&Path>, picks: &[String]) -> Result<Self> {
        let (built_in, private) = (Course::built_in(), private.map(Course::load).transpose()?);
        let mut course = built_in.clone();
        private.iter().for_each(|private| course.overlay(private));
        let exercises = course.select(picks)?.into_iter().cloned().collect();
        Ok(Self { exercises, built_in, private })
    }

    pub fn is_private(&self, exercise: &Exercise) -> bool {
        self.private.as_ref().is_some_and(|private| private.find(&exercise.name).is_ok())
    }

    /// Whether any exercise has this name, chosen or not.
    pub fn knows(&self, name: &str) -> bool {
        self.private.iter().chain([&self.built_in]).any(|course| course.find(name).is_ok())
    }

    /// What they are worth together.
    pub fn points(&self) -> u32 {
        self.exercises.iter().map(Exercise::points).sum()
    }
}

/// Writes the starters of private exercises into this checkout, for students to fetch. `written`
/// gets each exercise, and where the file that was there has been kept.
pub fn hand_out(folder: &Path, mut written: impl FnMut(&Exercise, Option<String>)) -> Result<()> {
    let checkout = Checkout::find()?;
    for exercise in Course::load(folder)?.exercises() {
        written(exercise, checkout.reset(exercise)?);
    }
    Ok(())
}

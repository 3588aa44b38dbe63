//! The scenes that come with sparklist.

use super::{Scene, SceneError};

/// A scene file that is built into the program.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// The word for it on the command line.
    pub name: &'static str,
    /// The whole file, with its comments.
    pub text: &'static str,
}

/// Every built-in scene. The digit keys choose among the first ten.
pub const BUILT_IN: [BuiltIn; 11] = [
    BuiltIn { name: "lab", text: include_str!("../../scenes/lab.toml") },
    BuiltIn { name: "festival", text: include_str!("../../scenes/festival.toml") },
    BuiltIn { name: "retro", text: include_str!("../../scenes/retro.toml") },
    BuiltIn { name: "apex", text: include_str!("../../scenes/apex.toml") },
    BuiltIn { name: "rooftop", text: include_str!("../../scenes/rooftop.toml") },
    BuiltIn { name: "emitter", text: include_str!("../../scenes/emitter.toml") },
    BuiltIn { name: "snow", text: include_str!("../../scenes/snow.toml") },
    BuiltIn { name: "rain", text: include_str!("../../scenes/rain.toml") },
    BuiltIn { name: "fire", text: include_str!("../../scenes/fire.toml") },
    BuiltIn { name: "smoke", text: include_str!("../../scenes/smoke.toml") },
    BuiltIn { name: "churn", text: include_str!("../../scenes/churn.toml") },
];

impl BuiltIn {
    /// Finds a scene by its name, in any letter case.
    pub fn named(name: &str) -> Result<Self, SceneError> {
        BUILT_IN.into_iter().find(|scene| scene.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names = BUILT_IN.map(|scene| scene.name).join(", ");
            let cause = format!("there is no scene called {name:?}; the scenes are {names}");
            SceneError { place: None, cause }
        })
    }

    /// What it shows: the file's opening comment.
    pub fn summary(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}

impl Scene {
    /// Loads one of the [`BUILT_IN`] scenes.
    pub fn built_in(name: &str) -> Result<Self, SceneError> {
        let scene = BuiltIn::named(name)?;
        Self::parse_text(scene.name, scene.text)
    }
}

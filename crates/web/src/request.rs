//! What a page can ask for. In JSON, `Storage("pool")` is `{"storage": "pool"}`.

use serde::Deserialize;
use sparklist_render::app::{Input, View};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    /// The names of the storages, and the built-in scenes with their files.
    Catalogue,
    /// Time one storage, with about so many particles.
    Race { storage: String, particles: usize },
    /// Start a built-in scene, on the first storage. `particles` scales it.
    Open { scene: String, seed: u64, particles: Option<usize> },
    /// Something for the show that is open.
    #[serde(untagged)]
    Show(Command),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Command {
    /// Change to a built-in scene.
    Scene(String),
    /// Change to the scene in this text, or keep running if it is wrong.
    Edit { file: String, text: String },
    /// Move the particles into this storage.
    Storage(String),
    /// Change the view.
    View(View),
    /// Start again, and run to this step.
    StartAt(u64),
    /// Stop time, or let it go on.
    Paused(bool),
    /// A key, the pointer or a new size.
    Input(Input),
    /// Draw the screen as it is at this time, in milliseconds.
    Frame(f64),
    /// Every field of every particle, in order of id.
    Particles,
}

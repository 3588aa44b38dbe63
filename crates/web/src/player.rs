//! Answers a page's requests.

use std::error::Error;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use sparklist_render::Frame;
use sparklist_render::app::{App, View};
use sparklist_sim::scene::BUILT_IN;
use sparklist_sim::{Particle, Scene, pack};
use sparklist_storage::ALL;

use crate::race;
use crate::request::{Command, Request};

/// What the page gets back.
pub struct Reply {
    /// The answer, or `{"error": "the cause"}`.
    pub json: Value,
    /// A new screen, or the screenshot that a key has asked for.
    pub picture: Option<Frame>,
}

impl From<Value> for Reply {
    fn from(json: Value) -> Self {
        Self { json, picture: None }
    }
}

/// What the page's buttons show.
#[derive(Serialize)]
struct Status<'a> {
    scene: &'a str,
    storage: &'a str,
    view: View,
    paused: bool,
    step: u64,
    particles: usize,
    peak: usize,
    /// What the lecture view says about its move.
    caption: Option<String>,
}

/// One figure's show.
pub struct Player {
    app: Option<App>,
    stopwatch: fn() -> Duration,
}

impl Player {
    /// A player with no show yet, which times its work with `stopwatch`.
    pub fn new(stopwatch: fn() -> Duration) -> Self {
        Self { app: None, stopwatch }
    }

    /// Carries out one request, written as JSON.
    pub fn answer(&mut self, request: &[u8]) -> Reply {
        self.try_answer(request).unwrap_or_else(|error| json!({"error": error.to_string()}).into())
    }

    fn try_answer(&mut self, request: &[u8]) -> Result<Reply, Box<dyn Error>> {
        match serde_json::from_slice(request)? {
            Request::Catalogue => Ok(catalogue().into()),
            Request::Race { storage, particles } => {
                Ok(json!(race::run(&storage, particles, self.stopwatch)?).into())
            }
            Request::Open { scene: name, seed, particles } => {
                let mut scene = Scene::built_in(&name)?;
                if let Some(particles) = particles {
                    scene = scene.scaled_to(particles)?;
                }
                let app = App::new(&name, scene, seed, ALL.to_vec());
                Ok(status(self.app.insert(app)).into())
            }
            Request::Show(command) => {
                let app = self.app.as_mut().ok_or("no show is open")?;
                // Not before, or the overlay would count the run to the opening step as a frame.
                if let Command::Frame(_) = command {
                    app.set_stopwatch(self.stopwatch);
                }
                apply(app, command)
            }
        }
    }
}

fn apply(app: &mut App, command: Command) -> Result<Reply, Box<dyn Error>> {
    let mut screen = None;
    match command {
        Command::Scene(name) => app.reload(&name, Ok(Scene::built_in(&name)?)),
        Command::Edit { file, text } => app.reload(&file, Ok(Scene::parse_text(&file, &text)?)),
        Command::Storage(name) => {
            if !app.set_storage(&name) {
                return Err(format!("this view has no storage called {name:?}").into());
            }
        }
        Command::View(view) => app.set_view(view),
        Command::StartAt(step) => app.start_at(step),
        Command::Paused(paused) => app.set_paused(paused),
        Command::Input(input) => app.handle(input),
        Command::Frame(ms) => {
            let is_due = app.advance(Duration::try_from_secs_f64(ms / 1e3)?);
            screen = is_due.then(|| app.screen().clone());
        }
        Command::Particles => {
            return Ok(Value::from_iter(app.show().particles().iter().map(fields)).into());
        }
    }
    Ok(Reply { json: status(app), picture: screen.or_else(|| app.take_screenshot()) })
}

fn catalogue() -> Value {
    let storages: Vec<_> = ALL.iter().map(|storage| storage.name).collect();
    let scenes = BUILT_IN
        .map(|scene| json!({"name": scene.name, "summary": scene.summary(), "text": scene.text}));
    json!({"storages": storages, "scenes": scenes})
}

fn status(app: &App) -> Value {
    let show = app.show();
    json!(Status {
        scene: app.scene_name(),
        storage: app.storage(),
        view: app.view(),
        paused: app.is_paused(),
        step: show.steps(),
        particles: show.storage().len(),
        peak: show.peak(),
        caption: app.caption(),
    })
}

/// Floats go as their bits and the id as text, so that JavaScript rounds nothing.
fn fields(particle: &Particle) -> Value {
    json!({
        "id": particle.id.to_string(),
        "position": particle.position.map(f32::to_bits),
        "velocity": particle.velocity.map(f32::to_bits),
        "life": particle.life,
        "lifespan": particle.lifespan,
        "sizes": particle.sizes,
        "colours": particle.colours.map(pack),
        "species": particle.species,
    })
}

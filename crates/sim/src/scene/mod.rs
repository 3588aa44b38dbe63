//! Scenes: everything that shapes a show, as data read from a TOML file.
//!
//! The types here mirror the file's tables. Loading checks every field, so the rest of the crate
//! can trust them.

mod built_in;
mod check;
mod colour;
mod drawing;
mod launcher;
mod load;
mod size;
mod species;
mod stage;
mod value;

use serde::Deserialize;

use crate::{Air, Balloon, Kind, Particle, Props};
pub use built_in::{BUILT_IN, BuiltIn};
pub(crate) use check::{MASSES, MAX_DISTANCE};
pub use colour::{Colour, Paint, Shade};
pub use drawing::MAX_PIXELS_DRAWN;
pub use launcher::{Launcher, Timing};
pub use load::{FORMAT_VERSION, MAX_FILE_BYTES, SceneError};
pub use size::MAX_PARTICLES;
pub use species::{Burst, Pattern, Shape, Species};
pub(crate) use species::{Mould, to_steps};
pub use stage::{Blend, Stage};
pub use value::{Name, Range};
use value::{some_whole, whole};

/// One show's description. Get one from [`Scene::built_in`] or [`Scene::parse`].
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    #[serde(deserialize_with = "whole")]
    version: u32,
    /// The colours that launchers and bursts choose from. Never empty.
    #[serde(default = "only_white")]
    pub palette: Vec<Shade>,
    /// What a spark weighs when it hits a balloon.
    #[serde(default = "one")]
    pub spark_mass: f32,
    /// The picture's size and scenery.
    #[serde(default)]
    pub stage: Stage,
    /// Gravity, wind and air resistance.
    #[serde(default)]
    pub air: Air,
    #[serde(default)]
    caps: Caps,
    /// What starts particles on a schedule.
    #[serde(default, rename = "launcher")]
    pub launchers: Vec<Launcher>,
    /// What follows the pointer, in place of launching at it.
    pub emitter: Option<Emitter>,
    /// The `[[particle]]` tables. At least one is of the fading kind.
    #[serde(default, rename = "particle")]
    pub species: Vec<Species>,
    /// What sparks bounce off.
    #[serde(default, rename = "balloon")]
    pub balloons: Vec<Balloon>,
    /// What the launch rates and caps are multiplied by.
    #[serde(skip, default = "one")]
    pub(crate) scale: f64,
}

/// A scene's `[caps]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Caps {
    /// The most particles, counting the sparks that rockets have yet to burst into.
    #[serde(deserialize_with = "some_whole")]
    pub particles: Option<u32>,
    /// The most rockets in flight.
    #[serde(deserialize_with = "some_whole")]
    pub rockets: Option<u32>,
    /// The most launches that still have a particle alive.
    #[serde(deserialize_with = "some_whole")]
    pub fireworks: Option<u32>,
    /// Only the latest so many launches are kept: a new one replaces the oldest.
    #[serde(deserialize_with = "some_whole")]
    pub ring: Option<u32>,
}

/// A scene's `[emitter]` table.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Emitter {
    /// The fading particle whose look and drag the emitted ones have.
    pub particle: Name,
    /// How many it emits per step.
    #[serde(default = "one")]
    pub per_step: f32,
    /// How far its own path reaches from the props' position, across and down, in pixels.
    #[serde(default)]
    pub path: [f32; 2],
    /// Seconds for one lap of that path.
    #[serde(default = "one")]
    pub path_period: f32,
    /// What it emits.
    #[serde(default)]
    pub props: Props,
}

fn one<T: From<u8>>() -> T {
    T::from(1)
}

fn only_white() -> Vec<Shade> {
    vec![Shade([Range::exactly(255.0); 3])]
}

impl Scene {
    /// The `[[particle]]` table that describes a particle.
    #[inline]
    pub fn species_of(&self, particle: &Particle) -> &Species {
        &self.species[usize::from(particle.species)]
    }

    /// The species that [`Show::emit`](crate::Show::emit) makes.
    pub(crate) fn emitted_species(&self) -> u8 {
        let first_fading = || self.species.iter().position(|species| species.kind == Kind::Fading);
        match &self.emitter {
            Some(emitter) => emitter.particle.species,
            None => first_fading().unwrap_or_default() as u8,
        }
    }
}

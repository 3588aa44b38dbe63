//! The `[[launcher]]` tables: what is launched, from where, and how often.

use serde::Deserialize;

use super::{Name, Paint, Range, Scene, whole};

/// How launches are spread over time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Timing {
    /// Each step has the same chance of one.
    #[default]
    Random,
    /// Evenly.
    Steady,
}

/// One of a scene's `[[launcher]]` tables.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Launcher {
    /// What it can launch. Never empty.
    pub particles: Vec<Name>,
    /// How often each of `particles` is chosen, relative to the others.
    pub weights: Vec<f32>,
    /// The only one of `particles` to use for now.
    pub style: Option<Name>,
    /// Launches per second.
    pub rate: f64,
    /// How they are spread over time.
    pub timing: Timing,
    /// How many go up in each launch, in a line from one end of `x` to the other.
    #[serde(deserialize_with = "whole")]
    pub salvo: u32,
    /// How many go up in the first step.
    #[serde(deserialize_with = "whole")]
    pub at_start: u32,
    /// How many start at the pointer per step while the button is held, unless they are rockets.
    #[serde(deserialize_with = "whole")]
    pub held: u32,
    /// Where they start, in pixels from the left.
    pub x: Range,
    /// Where they start, in pixels from the top.
    pub y: Range,
    /// Where they start, in pixels toward the viewer.
    pub z: Range,
    /// In pixels per second.
    pub vx: Range,
    /// In pixels per second; upward is negative.
    pub vy: Range,
    /// In pixels per second.
    pub vz: Range,
    /// Their colour.
    #[serde(alias = "color")]
    pub colour: Paint,
}

impl Default for Launcher {
    fn default() -> Self {
        let [x, y, z, vx, vy, vz] = [Range::default(); 6];
        Self {
            particles: Vec::new(),
            weights: Vec::new(),
            style: None,
            rate: 1.0,
            timing: Timing::Random,
            salvo: 1,
            at_start: 0,
            held: 5,
            x,
            y,
            z,
            vx,
            vy,
            vz,
            colour: Paint::Palette,
        }
    }
}

impl Launcher {
    /// Each species that it launches now, with the chance that a launch is of that one.
    pub(crate) fn chances(&self) -> impl Iterator<Item = (u8, f32)> {
        let weight = |(name, &weight): (&Name, &f32)| match &self.style {
            Some(style) => (name.species, if style == name { 1.0 } else { 0.0 }),
            None => (name.species, weight),
        };
        let weights = self.particles.iter().zip(&self.weights).map(weight);
        let total: f32 = weights.clone().map(|(_, weight)| weight).sum();
        weights.map(move |(species, weight)| (species, weight / total))
    }

    pub(crate) fn launches_rockets(&self, scene: &Scene) -> bool {
        let bursts = |name: &Name| !scene.species[usize::from(name.species)].bursts.is_empty();
        self.particles.iter().any(bursts)
    }
}

impl Scene {
    /// Moves the first launcher on to the next of its particles, unless that would outgrow the
    /// limits. After the last comes the mix of them all, if the scene starts with that.
    pub(crate) fn next_style(&mut self, original: &Scene) {
        let mut next = self.clone();
        let Some(launcher) = next.launchers.first_mut() else { return };
        let now = launcher.particles.iter().position(|name| Some(name) == launcher.style.as_ref());
        let after_the_last = original.launchers[0].style.as_ref().and(launcher.particles.first());
        let style = launcher.particles.get(now.map_or(0, |index| index + 1)).or(after_the_last);
        launcher.style = style.cloned();
        if next.check_size().and(next.check_pixels()).is_ok() {
            *self = next;
        }
    }
}

//! Particles made to order, from reusable properties.

use serde::Deserialize;

use crate::particle::to_size;
use crate::scene::{Colour, Emitter, Range, to_steps};
use crate::{Draws, Particle, STEPS_PER_SECOND, direction};

/// What [`Show::emit`](crate::Show::emit) makes a particle from, and a scene's `[emitter.props]`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Props {
    /// Where it starts, in pixels.
    pub position: [f32; 2],
    /// In pixels per second.
    pub velocity: [f32; 2],
    /// Each axis of the velocity varies by up to half of this, either way.
    pub velocity_variation: [f32; 2],
    /// Its colour at birth.
    #[serde(alias = "birth_color")]
    pub birth_colour: Colour,
    /// Its colour at death.
    #[serde(alias = "death_color")]
    pub death_colour: Colour,
    /// Its width at birth, in pixels.
    pub birth_size: f32,
    /// Its width at death, in pixels.
    pub death_size: f32,
    /// The width at birth varies by up to half of this, either way.
    pub size_variation: f32,
    /// In seconds. It lives for at least one step.
    pub lifetime: f32,
}

impl Default for Props {
    fn default() -> Self {
        Self {
            position: [0.0; 2],
            velocity: [0.0; 2],
            velocity_variation: [0.0; 2],
            birth_colour: Colour([255; 3]),
            death_colour: Colour([255; 3]),
            birth_size: 16.0,
            death_size: 0.0,
            size_variation: 0.0,
            lifetime: 1.0,
        }
    }
}

impl Props {
    pub(crate) fn particle(&self, species: u8, draws: &mut Draws) -> Particle {
        let mut vary = |mean, spread: f32| mean + spread * draws.within(Range::new(-0.5, 0.5));
        let [vx, vy] = [0, 1].map(|axis| vary(self.velocity[axis], self.velocity_variation[axis]));
        let life = to_steps(self.lifetime);
        Particle {
            position: [self.position[0], self.position[1], 0.0],
            velocity: [vx, vy, 0.0],
            life,
            lifespan: life,
            species,
            colours: [self.birth_colour.0, self.death_colour.0],
            sizes: [vary(self.birth_size, self.size_variation), self.death_size].map(to_size),
            ..Particle::default()
        }
    }
}

impl Emitter {
    /// Where the emitter is on its own path, a figure of eight, after `steps` steps.
    pub(crate) fn wandered_to(&self, steps: u64) -> [f32; 2] {
        let turns = (steps as f64 / f64::from(self.path_period * STEPS_PER_SECOND)).fract() as f32;
        let swings = [direction(turns)[1], direction(2.0 * turns)[1]];
        [0, 1].map(|axis| self.props.position[axis] + self.path[axis] * swings[axis])
    }
}

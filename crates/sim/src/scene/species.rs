//! The `[[particle]]` tables: what all the particles of one species share.

use serde::Deserialize;

use super::{Name, Paint, Range, Scene, whole};
use crate::particle::to_size;
use crate::random::Draw;
use crate::{Draws, Kind, Particle, Rgb, STEPS_PER_SECOND};

/// How a particle is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// One pixel, whatever its size.
    Point,
    /// A filled circle.
    #[default]
    Disc,
    /// A filled square, which can spin.
    Square,
    /// A circle that is brightest in the middle and has no edge.
    Glow,
}

/// Which way the sparks of a burst fly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    /// In any direction in the plane of the screen.
    #[default]
    Scatter,
    /// Evenly round a circle.
    Ring,
    /// With vx and vy each anywhere between minus and plus the speed.
    Box,
    /// Evenly over a sphere, always in the same directions.
    Sphere,
}

/// One of a scene's `[[particle]]` tables.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Species {
    /// What launchers and bursts call it.
    pub name: String,
    /// What it does at the end of its life.
    pub kind: Kind,
    /// In seconds. For a rocket this is the fuse.
    pub life: Range,
    /// The share of velocity kept per step.
    pub drag: f32,
    /// The share of gravity that it feels. Below 0 it rises.
    pub weight: f32,
    /// Its life ends early once vy is at least this.
    pub burst_vy: Option<f32>,
    /// Its life ends early once y is at most this. Each particle draws its own height.
    pub burst_y: Option<Range>,
    /// The layers of its burst.
    #[serde(rename = "burst")]
    pub bursts: Vec<Burst>,
    /// How it is drawn.
    pub shape: Shape,
    /// Its width at birth, in pixels.
    pub size: Range,
    /// Its width at death, as a multiple of that at birth.
    pub growth: f32,
    /// Its colour at death, if that changes.
    #[serde(alias = "end_color")]
    pub end_colour: Option<Paint>,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether opacity is multiplied by the share of life left.
    pub fade: bool,
    /// Seconds that it takes to appear.
    pub fade_in: f32,
    /// The share of its opacity that flickers.
    pub twinkle: f32,
    /// It takes the palette's next colour after every so many seconds.
    pub blink: Option<f32>,
    /// A square starts at a random angle and makes this many turns per second.
    pub spin: Option<f32>,
    /// It trails a line as long as this many seconds of its flight.
    pub tail: f32,
    /// The most particles that one of these can become at once. Worked out on loading.
    #[serde(skip)]
    pub(crate) family: u64,
}

impl Default for Species {
    fn default() -> Self {
        Self {
            name: String::new(),
            kind: Kind::Fading,
            life: Range::exactly(1.0),
            drag: 1.0,
            weight: 1.0,
            burst_vy: None,
            burst_y: None,
            bursts: Vec::new(),
            shape: Shape::Disc,
            size: Range::exactly(4.0),
            growth: 1.0,
            end_colour: None,
            opacity: 1.0,
            fade: false,
            fade_in: 0.0,
            twinkle: 0.0,
            blink: None,
            spin: None,
            tail: 0.0,
            family: 1,
        }
    }
}

impl Species {
    pub(crate) fn bursts_early(&self) -> bool {
        self.burst_vy.is_some() || self.burst_y.is_some()
    }

    /// Whether one of these has reached the top of its climb, or its target height.
    pub(crate) fn has_arrived(&self, y: f32, vy: f32, target_y: Option<f32>) -> bool {
        self.burst_vy.is_some_and(|top| vy >= top) || target_y.is_some_and(|target| y <= target)
    }

    /// The shortest and longest life, in steps.
    pub(crate) fn life_steps(&self) -> [u32; 2] {
        [self.life.min, self.life.max].map(|seconds| to_steps(seconds).into())
    }
}

/// One of a species' `[[particle.burst]]` tables.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Burst {
    /// The children's species.
    pub into: Name,
    /// How many children.
    pub count: Range,
    /// Which way they fly.
    pub pattern: Pattern,
    /// In pixels per second.
    pub speed: Range,
    /// Whether the pattern is seen from a random angle.
    pub tilt: bool,
    /// Their colour.
    #[serde(alias = "color")]
    pub colour: Paint,
    /// Each child's channels differ from that colour by up to this much.
    #[serde(deserialize_with = "whole")]
    pub tint: u32,
}

impl Default for Burst {
    fn default() -> Self {
        Self {
            into: Name::default(),
            count: Range::exactly(30.0),
            pattern: Pattern::Scatter,
            speed: Range::exactly(100.0),
            tilt: false,
            colour: Paint::Parent,
            tint: 0,
        }
    }
}

/// Seconds as the nearest whole number of steps, and at least one.
pub(crate) fn to_steps(seconds: f32) -> u16 {
    ((seconds * STEPS_PER_SECOND + 0.5) as u16).max(1)
}

/// A species' ranges in a particle's own units, worked out once for a whole burst.
pub(crate) struct Mould {
    pub kind: Kind,
    pub species: u8,
    life: [u32; 2],
    size: [u32; 2],
    /// In 256ths.
    growth: u32,
    pub end_colour: Option<Rgb>,
}

impl Scene {
    pub(crate) fn mould(&self, index: u8, draws: &mut Draws) -> Mould {
        let species = &self.species[usize::from(index)];
        let end_shade = species.end_colour.as_ref().and_then(|paint| self.fixed_shade(paint));
        Mould {
            kind: species.kind,
            species: index,
            life: species.life_steps(),
            size: [species.size.min, species.size.max].map(|pixels| to_size(pixels).into()),
            growth: (species.growth * 256.0 + 0.5) as u32,
            end_colour: end_shade.map(|shade| draws.colour(shade)),
        }
    }
}

impl Mould {
    /// A particle that lacks only an id, a position and a velocity.
    #[inline]
    pub(crate) fn cast(&self, colour: Rgb, draws: &mut Draws) -> Particle {
        let life = self.life(draws.draw());
        Particle {
            life,
            lifespan: life,
            kind: self.kind,
            species: self.species,
            colours: [colour, self.end_colour.unwrap_or(colour)],
            sizes: self.sizes(draws.draw()),
            ..Particle::default()
        }
    }

    #[inline(always)]
    pub(crate) fn life(&self, draw: Draw) -> u16 {
        draw.whole(self.life) as u16
    }

    #[inline(always)]
    pub(crate) fn sizes(&self, draw: Draw) -> [u16; 2] {
        let size = draw.whole(self.size);
        [size, size * self.growth / 256].map(|size| size.min(u16::MAX.into()) as u16)
    }
}

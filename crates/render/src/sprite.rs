//! How a particle looks at this moment.

use sparklist_sim::scene::{Shape, Species};
use sparklist_sim::{DT, Particle, Rgb, Scene, direction, pack, scramble};

use crate::Camera;

/// A shape ready to be drawn, in pixels of the picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sprite {
    pub shape: Shape,
    pub centre: [f32; 2],
    pub radius: f32,
    /// The cosine and sine of a square's angle.
    pub facing: [f32; 2],
    /// The far end of its tail.
    pub tail: Option<[f32; 2]>,
    pub colour: u32,
    pub opacity: f32,
}

impl Sprite {
    /// All of this follows from the particle's id and age, so none of it needs storing.
    #[inline(always)]
    pub(crate) fn of(particle: &Particle, scene: &Scene, camera: &Camera) -> Option<Self> {
        let species = scene.species_of(particle);
        let (centre, scale) = camera.project(&scene.stage, particle.position)?;
        let age = f32::from(particle.age()) * DT;

        let facing = species
            .spin
            .map_or([1.0, 0.0], |spin| direction(random_fraction(particle.id) + spin * age));
        let tail = (species.tail > 0.0).then(|| {
            // A tail never reaches back past the place of birth.
            let seconds = species.tail.min(age);
            let end =
                [0, 1, 2].map(|axis| particle.position[axis] - particle.velocity[axis] * seconds);
            camera.project(&scene.stage, end).map_or(centre, |(end, _)| end)
        });
        Some(Self {
            shape: species.shape,
            centre,
            radius: particle.size() * scale / 2.0,
            facing,
            tail,
            colour: pack(colour(particle, species, scene, age)),
            opacity: opacity(particle, species, age),
        })
    }

    /// Roughly how long drawing it takes, in pixels of a large shape.
    pub(crate) fn cost(&self) -> f32 {
        let tail = if self.tail.is_some() { 400.0 } else { 0.0 };
        (2.0 * self.radius + 16.0) * (2.0 * self.radius + 8.0) + tail
    }
}

/// A share from 0 to 1 that depends only on `key`.
fn random_fraction(key: u64) -> f32 {
    (scramble(key) >> 48) as f32 / 65_536.0
}

#[inline(always)]
fn colour(particle: &Particle, species: &Species, scene: &Scene, age: f32) -> Rgb {
    match species.blink.map_or(0, |period| (age / period) as usize) {
        0 => particle.colour(),
        blinks => {
            // Starting from its own colour keeps the sparks of one burst in step.
            let first = scramble(pack(particle.colours[0]).into()) as u16;
            let shade = scene.palette[(usize::from(first) + blinks) % scene.palette.len()];
            shade.0.map(|channel| channel.max as u8)
        }
    }
}

#[inline(always)]
fn opacity(particle: &Particle, species: &Species, age: f32) -> f32 {
    let mut opacity = species.opacity;
    if species.fade {
        opacity *= particle.life_left();
    }
    if age < species.fade_in {
        opacity *= age / species.fade_in;
    }
    if species.twinkle > 0.0 {
        let moment = u64::from(particle.age() / 3);
        opacity *= 1.0 - species.twinkle * random_fraction(particle.id ^ moment << 48);
    }
    opacity
}

//! One rocket becomes thirty sparks.

/// A whole turn, in radians.
pub const TAU: f32 = std::f32::consts::TAU;

pub const SPARKS: usize = 30;
/// In pixels per second.
pub const SPARK_SPEED: f32 = 120.0;
/// In steps.
pub const SPARK_LIFE: u16 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Exploding,
    Fading,
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
    pub life: u16,
    pub kind: Kind,
}

/// The rocket's sparks, in an even ring. They take its position, and nothing else of it.
pub fn burst(rocket: &Particle) -> Vec<Particle> {
    // BEGIN SOLUTION
    let mut sparks = Vec::new();
    for number in 0..SPARKS {
        let angle = TAU * number as f32 / SPARKS as f32;
        sparks.push(Particle {
            x: rocket.x,
            y: rocket.y,
            vx: SPARK_SPEED * angle.cos(),
            vy: SPARK_SPEED * angle.sin(),
            life: SPARK_LIFE,
            kind: Kind::Fading,
        });
    }
    sparks
    // END SOLUTION
}

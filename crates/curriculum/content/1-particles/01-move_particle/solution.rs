//! One particle, one step.

/// The length of a step, in seconds.
pub const DT: f32 = 1.0 / 60.0;

pub struct Particle {
    /// In pixels from the left edge.
    pub x: f32,
    /// In pixels from the top edge.
    pub y: f32,
    /// In pixels per second, to the right.
    pub vx: f32,
    /// In pixels per second, downward.
    pub vy: f32,
}

/// Moves the particle as far as its velocity takes it in one step.
pub fn move_particle(particle: &mut Particle) {
    // BEGIN SOLUTION
    particle.x += particle.vx * DT;
    particle.y += particle.vy * DT;
    // END SOLUTION
}

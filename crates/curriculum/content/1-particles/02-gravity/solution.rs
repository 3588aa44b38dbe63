//! What goes up.

/// The length of a step, in seconds.
pub const DT: f32 = 1.0 / 60.0;

/// In pixels and pixels per second. `y` grows downward.
pub struct Particle {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
}

/// Moves the particle for one step, and then lets `gravity` pull on it for one step.
pub fn fly(particle: &mut Particle, gravity: f32) {
    // BEGIN SOLUTION
    particle.x += particle.vx * DT;
    particle.y += particle.vy * DT;
    particle.vy += gravity * DT;
    // END SOLUTION
}

//! All that happens to one particle in one step.

pub const DT: f32 = 1.0 / 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Exploding,
    Flower,
    Fragment,
    Fading,
}

pub struct Particle {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
    /// How many more steps it will fly.
    pub life: u16,
    pub kind: Kind,
}

/// What the caller must do with the particle.
#[derive(Debug, PartialEq)]
pub enum Fate {
    /// Keep it.
    Lives,
    /// Remove it.
    Fades,
    /// Remove it, and add children of this kind.
    Bursts(Kind),
}

/// A particle whose life is 0 leaves, unchanged. Any other ages by one step, flies and lives.
pub fn advance(particle: &mut Particle, gravity: f32) -> Fate {
    // BEGIN SOLUTION
    if particle.life == 0 {
        return match bursts_into(particle.kind) {
            Some(kind) => Fate::Bursts(kind),
            None => Fate::Fades,
        };
    }
    particle.life -= 1;
    fly(particle, gravity);
    Fate::Lives
    // END SOLUTION
}

pub fn fly(particle: &mut Particle, gravity: f32) {
    particle.x += particle.vx * DT;
    particle.y += particle.vy * DT;
    particle.vy += gravity * DT;
}

pub fn bursts_into(kind: Kind) -> Option<Kind> {
    match kind {
        Kind::Exploding | Kind::Fragment => Some(Kind::Fading),
        Kind::Flower => Some(Kind::Fragment),
        Kind::Fading => None,
    }
}

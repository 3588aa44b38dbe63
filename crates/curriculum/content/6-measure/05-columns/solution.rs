//! Particles as one array per field.

/// The length of a step, in seconds.
pub const DT: f32 = 1.0 / 60.0;

pub struct Particle<T> {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
    pub life: u16,
    /// All that a step doesn't change: the id, the kind, the colours.
    pub rest: T,
}

/// The columns are equally long, and index i of each belongs to the same particle.
pub struct Columns<T> {
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
    pub life: Vec<u16>,
    pub rest: Vec<T>,
}

impl<T> Columns<T> {
    /// Adds a particle at the end.
    pub fn push(&mut self, particle: Particle<T>) {
        // BEGIN SOLUTION
        self.x.push(particle.x);
        self.y.push(particle.y);
        self.vx.push(particle.vx);
        self.vy.push(particle.vy);
        self.life.push(particle.life);
        self.rest.push(particle.rest);
        // END SOLUTION
    }

    /// Takes out the particle at `index`. The last one takes its place.
    pub fn swap_remove(&mut self, index: usize) -> Particle<T> {
        // BEGIN SOLUTION
        Particle {
            x: self.x.swap_remove(index),
            y: self.y.swap_remove(index),
            vx: self.vx.swap_remove(index),
            vy: self.vy.swap_remove(index),
            life: self.life.swap_remove(index),
            rest: self.rest.swap_remove(index),
        }
        // END SOLUTION
    }

    /// Ages and moves every particle, without allocating. None has a life of 0.
    ///
    /// Life drops by 1. On each axis `r += v * DT`, and then `v = (v + a * DT) * drag`, where `a`
    /// is `ax` or `ay`.
    pub fn advance(&mut self, ax: f32, ay: f32, drag: f32) {
        // BEGIN SOLUTION
        for life in &mut self.life {
            *life -= 1;
        }
        for (x, vx) in self.x.iter_mut().zip(&mut self.vx) {
            *x += *vx * DT;
            *vx = (*vx + ax * DT) * drag;
        }
        for (y, vy) in self.y.iter_mut().zip(&mut self.vy) {
            *y += *vy * DT;
            *vy = (*vy + ay * DT) * drag;
        }
        // END SOLUTION
    }
}

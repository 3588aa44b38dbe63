//! A particle's four numbers, and the rules of motion.

use harness::{Random, View};

pub const DT: f32 = 1.0 / 60.0;

#[derive(Clone, Copy)]
pub struct Motion {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
}

/// A rocket on its way up.
pub const CLIMBING: Motion = Motion { x: 400.0, y: 600.0, vx: 60.0, vy: -300.0 };

impl Motion {
    pub fn random(random: &mut Random) -> Self {
        let [x, y] = [(); 2].map(|()| random.between(0.0, 800.0));
        let [vx, vy] = [(); 2].map(|()| random.between(-400.0, 400.0));
        Self { x, y, vx, vy }
    }

    /// At rest, then along each axis, then along both, and then anyhow.
    pub fn cases(seed: u64) -> Vec<Self> {
        let speeds = [(0.0, 0.0), (60.0, 0.0), (0.0, -300.0), (60.0, -300.0)];
        let mut random = Random::new(seed);
        let plain = speeds.map(|(vx, vy)| Self { vx, vy, ..CLIMBING });
        plain.into_iter().chain((0..20).map(|_| Self::random(&mut random))).collect()
    }

    pub fn moved(self) -> Self {
        self.moved_for(DT)
    }

    pub fn moved_for(self, seconds: f32) -> Self {
        Self { x: self.x + self.vx * seconds, y: self.y + self.vy * seconds, ..self }
    }

    pub fn pulled(self, gravity: f32) -> Self {
        Self { vy: self.vy + gravity * DT, ..self }
    }

    pub fn view(self) -> View {
        View::default().numbers(&[("x", self.x), ("y", self.y), ("vx", self.vx), ("vy", self.vy)])
    }
}

//! The shapes of bursts: which way each spark flies, and how fast.

use crate::random::Draw;
use crate::scene::{Burst, Pattern, Range};
use crate::{Draws, direction};

/// The turn between neighbours on a sunflower's spiral, which covers a sphere evenly.
const GOLDEN_TURN: f32 = 0.381_966;

/// The velocities of one layer of a burst.
pub(crate) struct Spray {
    pattern: Pattern,
    speed: Range,
    pub count: u32,
    /// Where the pattern's own x and y axes point, if it is tilted.
    tilt: Option<[[f32; 2]; 2]>,
}

impl Spray {
    pub(crate) fn new(burst: &Burst, count: u32, draws: &mut Draws) -> Self {
        let tilt = burst.tilt.then(|| {
            let [cos, sin] = direction(draws.share());
            let squash = draws.within(Range::new(0.3, 0.9));
            [[cos, sin], [-sin * squash, cos * squash]]
        });
        Self { pattern: burst.pattern, speed: burst.speed, count, tilt }
    }

    /// How many random numbers decide which way one spark flies.
    #[inline(always)]
    pub(crate) fn draws_for_direction(&self) -> usize {
        match self.pattern {
            Pattern::Ring | Pattern::Sphere => 0,
            Pattern::Scatter => 1,
            Pattern::Box => 2,
        }
    }

    /// The x, y and z velocities of `N` sparks, starting with the layer's spark number `first`.
    #[inline(always)]
    pub(crate) fn velocities<const N: usize>(
        &self,
        first: u32,
        [a, b]: &[[Draw; N]; 2],
        speed: &[Draw; N],
    ) -> [[f32; N]; 3] {
        let (index, count) = (|i: usize| (first + i as u32) as f32, self.count as f32);
        let [mut x, mut y, mut z] = [[0.0; N]; 3];
        // The choice is outside the loops, so that each loop can use vector instructions.
        match self.pattern {
            Pattern::Scatter => {
                for i in 0..N {
                    [x[i], y[i]] = direction(a[i].share());
                }
            }
            Pattern::Ring => {
                for i in 0..N {
                    [x[i], y[i]] = direction(index(i) / count);
                }
            }
            Pattern::Box => {
                for i in 0..N {
                    [x[i], y[i]] = [2.0 * a[i].share() - 1.0, 2.0 * b[i].share() - 1.0];
                }
            }
            Pattern::Sphere => {
                for i in 0..N {
                    z[i] = 1.0 - (2.0 * index(i) + 1.0) / count;
                    let radius = (1.0 - z[i] * z[i]).sqrt();
                    let [cos, sin] = direction(index(i) * GOLDEN_TURN);
                    [x[i], y[i]] = [cos * radius, sin * radius];
                }
            }
        }
        if let Some([u, v]) = self.tilt {
            for i in 0..N {
                [x[i], y[i]] = [x[i] * u[0] + y[i] * v[0], x[i] * u[1] + y[i] * v[1]];
            }
        }
        for i in 0..N {
            let speed = self.speed.at(speed[i].share());
            [x[i], y[i], z[i]] = [x[i] * speed, y[i] * speed, z[i] * speed];
        }
        [x, y, z]
    }
}

//! How many pixels a frame of a scene takes to draw, so as to refuse one that would never be done.

use super::check::Problem;
use super::size::mean_life;
use super::{Launcher, Range, Scene, SceneError, Shape, Species, to_steps};

/// The most pixels that a scene's particles may cover in one frame, counting every overlap.
pub const MAX_PIXELS_DRAWN: f64 = 5e9;

/// What one particle and its descendants cover.
#[derive(Clone, Copy, Default)]
struct Cover {
    /// Pixels, summed over all the steps of their lives.
    in_all: f64,
    /// The most pixels in one frame.
    at_once: f64,
}

impl Scene {
    /// Refuses a scene that would take too long to draw. Loading does this, but scaling doesn't,
    /// as a show can be run without being drawn.
    pub fn check_drawing(&self) -> Result<(), SceneError> {
        Ok(self.check_pixels()?)
    }

    /// About how many pixels its particles cover in its busiest frames, counting every overlap.
    pub fn pixels_drawn(&self) -> f64 {
        self.pixels_and_cause().0
    }

    pub(super) fn check_pixels(&self) -> Result<(), Problem> {
        let (pixels, path) = self.pixels_and_cause();
        if pixels <= MAX_PIXELS_DRAWN {
            return Ok(());
        }
        let [pixels, limit] = [pixels, MAX_PIXELS_DRAWN].map(|pixels| pixels / 1e6);
        let cause = format!(
            "this would draw about {pixels:.0} million pixels in each frame, and the limit is \
             {limit} million; launch fewer particles or make them smaller"
        );
        Err(Problem { path, cause })
    }

    fn pixels_and_cause(&self) -> (f64, String) {
        let emitted = self.emitter.as_ref().map_or(0.0, |emitter| {
            let props = &emitter.props;
            let speed = props.velocity[0].hypot(props.velocity[1]);
            let sizes = [props.birth_size, props.death_size];
            let pixels = self.pixels(self.of(emitter.particle.species), sizes, speed);
            pixels * f64::from(to_steps(props.lifetime))
        });
        self.total_demand(emitted, |launcher| {
            let cover = self.cover_of_launch(launcher);
            [cover.in_all, cover.at_once]
        })
    }

    fn cover_of_launch(&self, launcher: &Launcher) -> Cover {
        let speed = fastest(launcher.vx).hypot(fastest(launcher.vy));
        // The camera leaves out what is so near that it would look larger than this.
        let zoom = self.stage.magnification(launcher.z.at(0.5)).clamp(0.0, 10.0);
        let mut mean = Cover::default();
        for (species, chance) in launcher.chances() {
            let species = self.of(species);
            let cover = self.cover(species, self.flight(launcher, species), speed, zoom);
            mean.in_all += cover.in_all * f64::from(chance);
            mean.at_once += cover.at_once * f64::from(chance);
        }
        mean
    }

    fn cover(&self, species: &Species, life: f64, speed: f32, zoom: f32) -> Cover {
        let size = species.size.at(0.5) * zoom;
        let own = self.pixels(species, [size, size * species.growth], speed * zoom);
        let mut children = Cover::default();
        for burst in &species.bursts {
            let child = self.of(burst.into.species);
            let cover = self.cover(child, mean_life(child), burst.speed.max, zoom);
            children.in_all += cover.in_all * f64::from(burst.count.at(0.5));
            children.at_once += cover.at_once * f64::from(burst.count.at(0.5));
        }
        Cover { in_all: own * life + children.in_all, at_once: own.max(children.at_once) }
    }

    /// What one particle covers on average, as its width goes from `birth` to `death`.
    fn pixels(&self, species: &Species, [birth, death]: [f32; 2], speed: f32) -> f64 {
        let (width, height) = (self.stage.width as f32, self.stage.height as f32);
        let side = ((birth * birth + birth * death + death * death) / 3.0).sqrt().max(1.0);
        let body =
            if species.shape == Shape::Point { 1.0 } else { side.min(width) * side.min(height) };
        // A smooth line touches two pixels at each step along it.
        let tail = 2.0 * (species.tail * speed).min(width.max(height));
        f64::from(body + tail)
    }
}

fn fastest(velocity: Range) -> f32 {
    velocity.min.abs().max(velocity.max.abs())
}

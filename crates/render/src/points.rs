//! The fast way to draw a scene in which every particle is one pixel of light.
//!
//! Vector instructions work out where a batch of particles go and how bright they are. Only the
//! additions to the frame, which are scattered, are made one at a time.

use multiversion::multiversion;
use sparklist_sim::scene::{Blend, Shape, Species};
use sparklist_sim::{Columns, Scene, Storage, pack};

use crate::frame::{add_light, fade};
use crate::threads::Queue;
use crate::{Camera, Frame, pixel};

const BATCH: usize = 256;
const RUNS_PER_TASK: usize = 64;
/// With fewer particles than this, adding up the threads' frames costs more than threads save.
const THREADS_PAY_FROM: usize = 200_000;
/// Each thread needs a frame of its own, so more than this would cost more than they save.
const MAX_THREADS: usize = 4;

/// Draws scenes whose species all look alike, as plain points.
pub(crate) struct Points {
    look: Look,
    /// A frame for each thread but the first. Black between draws.
    layers: Vec<Frame>,
}

#[derive(Clone, Copy, PartialEq)]
struct Look {
    opacity: f32,
    fades: bool,
}

impl Look {
    fn of(species: &Species) -> Option<Self> {
        let is_still = species.twinkle == 0.0 && species.fade_in == 0.0 && species.blink.is_none();
        let is_point = species.shape == Shape::Point && species.tail == 0.0;
        let look = Self { opacity: species.opacity, fades: species.fade };
        (is_still && is_point && species.end_colour.is_none()).then_some(look)
    }
}

impl Points {
    /// There is no answer for a scene that needs sprites.
    pub(crate) fn for_scene(scene: &Scene) -> Option<Self> {
        let look = Look::of(scene.species.first()?)?;
        let is_flat_light = scene.stage.blend == Blend::Add && scene.stage.perspective.is_none();
        let all_alike = scene.species.iter().all(|species| Look::of(species) == Some(look));
        (is_flat_light && all_alike && scene.emitter.is_none())
            .then(|| Self { look, layers: Vec::new() })
    }

    pub(crate) fn draw(&mut self, light: &mut Frame, storage: &dyn Storage, camera: &Camera) {
        let Some(columns) = storage.columns() else {
            return self.draw_in_batches(light, storage, camera);
        };
        let look = self.look;
        if storage.len() < THREADS_PAY_FROM {
            return plot(light, &columns, look, camera);
        }
        let threads = rayon::current_num_threads().min(MAX_THREADS);
        self.layers.resize_with(threads - 1, || Frame::new(light.width, light.height));
        let tasks = Queue::new(columns.chunks(RUNS_PER_TASK));
        let work = |frame: &mut Frame| {
            tasks.remaining().for_each(|runs| plot(frame, runs, look, camera));
        };
        rayon::in_place_scope(|scope| {
            self.layers.iter_mut().for_each(|layer| scope.spawn(|_| work(layer)));
            work(light);
        });

        for layer in &mut self.layers {
            let parts = light.pixels.chunks_mut(1 << 12).zip(layer.pixels.chunks_mut(1 << 12));
            parts.for_each(|(light, layer)| {
                add_light(light, layer);
                fade(layer, u8::MAX);
            });
        }
    }

    /// Copies whole particles into short columns, and plots those.
    fn draw_in_batches(&self, light: &mut Frame, storage: &dyn Storage, camera: &Camera) {
        let mut batch = Batch::EMPTY;
        storage.for_each(&mut |particle| {
            let lane = batch.len % BATCH;
            (batch.x[lane], batch.y[lane]) = (particle.position[0], particle.position[1]);
            (batch.life[lane], batch.lifespan[lane]) = (particle.life.into(), particle.lifespan);
            batch.colour[lane] = pack(particle.colours[0]);
            batch.len += 1;
            if batch.len == BATCH {
                plot(light, &[batch.take()], self.look, camera);
            }
        });
        plot(light, &[batch.take()], self.look, camera);
    }
}

struct Batch {
    x: [f32; BATCH],
    y: [f32; BATCH],
    life: [i32; BATCH],
    lifespan: [u16; BATCH],
    colour: [u32; BATCH],
    len: usize,
}

impl Batch {
    const EMPTY: Self = Self {
        x: [0.0; BATCH],
        y: [0.0; BATCH],
        life: [0; BATCH],
        lifespan: [0; BATCH],
        colour: [0; BATCH],
        len: 0,
    };

    fn take(&mut self) -> Columns<'_> {
        let len = std::mem::take(&mut self.len);
        Columns {
            x: &self.x[..len],
            y: &self.y[..len],
            expiry: &self.life[..len],
            now: 0,
            lifespan: &self.lifespan[..len],
            colour: &self.colour[..len],
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
fn plot(frame: &mut Frame, columns: &[Columns<'_>], look: Look, camera: &Camera) {
    let (width, height) = (frame.width as f32, frame.height as f32);
    let (mut places, mut lights) = ([0; BATCH], [0; BATCH]);
    let stride = frame.width as u32;
    for run in columns {
        for start in (0..run.x.len()).step_by(BATCH) {
            let len = (run.x.len() - start).min(BATCH);
            let (x, y) = (&run.x[start..][..len], &run.y[start..][..len]);
            let (expiry, lifespan) = (&run.expiry[start..][..len], &run.lifespan[start..][..len]);
            let colour = &run.colour[start..][..len];
            for i in 0..len {
                let [x, y] = camera.to_picture([x[i], y[i]]);
                let life = expiry[i].wrapping_sub(run.now);
                let shows = (life >= 0) & (x >= 0.0) & (x < width) & (y >= 0.0) & (y < height);
                let left = life as f32 / f32::from(lifespan[i].max(1));
                let level = pixel::level(look.opacity * if look.fades { left } else { 1.0 });
                let place = pixel::floor(y).wrapping_mul(stride).wrapping_add(pixel::floor(x));
                // What doesn't show adds no light to a pixel of its own, which saves a branch.
                places[i] = if shows { place } else { i as u32 };
                lights[i] = if shows { pixel::dim(colour[i], level) } else { 0 };
            }
            pixel::add_at(&mut frame.pixels, &places[..len], &lights);
        }
    }
}

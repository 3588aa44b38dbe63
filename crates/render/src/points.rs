//! The fast way to draw a scene in which every particle is one pixel of light.
//!
//! Vector instructions work out where a batch of particles go and how bright they are. Only the
//! additions to the frame, which are scattered, are made one at a time.

use multiversion::multiversion;
use sparklist_sim::scene::{Blend, Shape, Species};
use sparklist_sim::{Columns, Scene, Storage, pack};

use crate::additions::Additions;
use crate::frame::{add_light, fade};
use crate::threads::{self, Queue};
use crate::{Camera, Frame, pixel};

const BATCH: usize = 256;
/// How many additions are made together. Long turns at reading the columns and at writing the frame
/// let the processor fetch further ahead in each.
const WAITING: usize = 16_384;
/// One thread adds this many pixels of a layer to the light at a time.
const PIXELS_PER_TASK: usize = 1 << 15;
const RUNS_PER_TASK: usize = 64;
/// With fewer particles than this, adding up the threads' frames costs more than threads save.
const THREADS_PAY_FROM: usize = 200_000;
/// Each thread needs a frame of its own, so more than this would cost more than they save.
const MAX_THREADS: usize = 4;

/// Draws scenes whose species all look alike, as plain points.
pub(crate) struct Points {
    look: Look,
    additions: Additions,
    /// For each thread but the first, a frame that is black between draws, and what waits for it.
    layers: Vec<(Frame, Additions)>,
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
        (is_flat_light && all_alike && scene.emitter.is_none()).then(|| Self {
            look,
            additions: Additions::with_capacity(WAITING),
            layers: Vec::new(),
        })
    }

    /// Takes `trail_fade` from the light that is there, and adds every particle's.
    pub(crate) fn draw(
        &mut self,
        light: &mut Frame,
        trail_fade: u8,
        storage: &dyn Storage,
        camera: &Camera,
    ) {
        match storage.columns() {
            Some(columns) if storage.len() >= THREADS_PAY_FROM => {
                return self.draw_on_threads(light, trail_fade, &columns, camera);
            }
            Some(columns) => {
                fade(&mut light.pixels, trail_fade);
                plot(light, &mut self.additions, &columns, self.look, camera);
            }
            None => {
                fade(&mut light.pixels, trail_fade);
                self.plot_in_batches(light, storage, camera);
            }
        }
        self.additions.add_to(&mut light.pixels);
    }

    fn draw_on_threads(
        &mut self,
        light: &mut Frame,
        trail_fade: u8,
        columns: &[Columns<'_>],
        camera: &Camera,
    ) {
        let Self { look, additions, layers } = self;
        let layer = || (Frame::new(light.width, light.height), Additions::with_capacity(WAITING));
        layers.resize_with(rayon::current_num_threads().min(MAX_THREADS) - 1, layer);
        let tasks = Queue::new(columns.chunks(RUNS_PER_TASK));
        let work = |frame: &mut Frame, additions: &mut Additions| {
            tasks.remaining().for_each(|runs| plot(frame, additions, runs, *look, camera));
            additions.add_to(&mut frame.pixels);
        };
        rayon::in_place_scope(|scope| {
            for (layer, additions) in layers.iter_mut() {
                scope.spawn(|_| work(layer, additions));
            }
            fade(&mut light.pixels, trail_fade);
            work(light, additions);
        });

        for (layer, _) in layers {
            let parts = light
                .pixels
                .chunks_mut(PIXELS_PER_TASK)
                .zip(layer.pixels.chunks_mut(PIXELS_PER_TASK));
            threads::for_each(true, parts, |(light, layer)| {
                add_light(light, layer);
                layer.fill(0);
            });
        }
    }

    /// Copies whole particles into short columns, and plots those.
    fn plot_in_batches(&mut self, light: &mut Frame, storage: &dyn Storage, camera: &Camera) {
        let mut batch = Batch::EMPTY;
        storage.for_each(&mut |particle| {
            let lane = batch.len % BATCH;
            (batch.x[lane], batch.y[lane]) = (particle.position[0], particle.position[1]);
            (batch.life[lane], batch.lifespan[lane]) = (particle.life.into(), particle.lifespan);
            batch.colour[lane] = pack(particle.colours[0]);
            batch.len += 1;
            if batch.len == BATCH {
                plot(light, &mut self.additions, &[batch.take()], self.look, camera);
            }
        });
        plot(light, &mut self.additions, &[batch.take()], self.look, camera);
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
fn plot(
    frame: &mut Frame,
    additions: &mut Additions,
    columns: &[Columns<'_>],
    look: Look,
    camera: &Camera,
) {
    let (width, height) = (frame.width as f32, frame.height as f32);
    let stride = frame.width as u32;
    for run in columns {
        for start in (0..run.x.len()).step_by(BATCH) {
            let len = (run.x.len() - start).min(BATCH);
            let (x, y) = (&run.x[start..][..len], &run.y[start..][..len]);
            let (expiry, lifespan) = (&run.expiry[start..][..len], &run.lifespan[start..][..len]);
            let colour = &run.colour[start..][..len];
            let (places, lights) = additions.room(len, &mut frame.pixels);
            for i in 0..len {
                let [x, y] = camera.to_picture([x[i], y[i]]);
                let life = expiry[i].wrapping_sub(run.now);
                let shows = (life >= 0) & (x >= 0.0) & (x < width) & (y >= 0.0) & (y < height);
                let left = life as f32 / f32::from(lifespan[i].max(1));
                let level = pixel::level(look.opacity * if look.fades { left } else { 1.0 });
                let place = pixel::floor(y).wrapping_mul(stride).wrapping_add(pixel::floor(x));
                // What doesn't show adds no light to a pixel of its own, which saves a branch.
                // With `if`, the colour would be fetched only once the position had arrived.
                let mask = u32::from(shows).wrapping_neg();
                places[i] = place & mask | i as u32 & !mask;
                lights[i] = pixel::dim(colour[i], level & mask);
            }
            additions.keep(len);
        }
    }
}

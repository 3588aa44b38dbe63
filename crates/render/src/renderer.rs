//! Puts a picture together from scenery, particles and their light.

use sparklist_sim::scene::{Blend, Stage};
use sparklist_sim::{Particle, Scene, Show};

use crate::bloom::Bloom;
use crate::frame::{add_light, copy_with_light, fade};
use crate::points::Points;
use crate::raster::Raster;
use crate::sprite::Sprite;
use crate::{Camera, Frame, decor, scenery};

/// Particles are drawn this many at a time, so that they are still in the cache.
const BATCH: usize = 32_768;

/// Draws one scene's show. Call [`observe`](Self::observe) after every step, and
/// [`picture`](Self::picture) whenever a picture is wanted.
pub struct Renderer {
    camera: Camera,
    /// There is none if it would be all black.
    backdrop: Option<Frame>,
    /// The particles' light alone, with its trails.
    light: Frame,
    picture: Frame,
    points: Option<Points>,
    batch: Vec<Particle>,
    raster: Raster,
    bloom: Bloom,
}

impl Renderer {
    /// A renderer with no trails yet.
    pub fn new(scene: &Scene) -> Self {
        let backdrop = scenery::backdrop(&scene.stage);
        Self {
            camera: Camera::default(),
            light: Frame::new(backdrop.width, backdrop.height),
            picture: Frame::new(backdrop.width, backdrop.height),
            backdrop: backdrop.pixels.iter().any(|&pixel| pixel != 0).then_some(backdrop),
            points: Points::for_scene(scene),
            batch: Vec::new(),
            raster: Raster::default(),
            bloom: Bloom::default(),
        }
    }

    /// Which part of the stage it shows.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// Moves the camera. Trails are in the picture, not on the stage, so they start again.
    pub fn set_camera(&mut self, camera: Camera, show: &Show) {
        self.camera = camera;
        self.light.pixels.fill(0);
        self.observe(show);
    }

    /// Adds the step that has just been taken to the trails. Without trails it does nothing.
    pub fn observe(&mut self, show: &Show) {
        if has_trails(&show.scene().stage) {
            self.shine(show);
        }
    }

    /// The show as it is now.
    pub fn picture(&mut self, show: &Show) -> &Frame {
        let stage = &show.scene().stage;
        if stage.blend == Blend::Add && !has_trails(stage) {
            self.shine(show);
        }
        if is_bare(stage) && show.balloons().is_empty() && show.wells().is_empty() {
            return &self.light;
        }
        self.compose(show);
        if stage.bloom > 0.0 {
            self.bloom.add(&mut self.picture, &self.light, stage.bloom);
        }
        scenery::reflect(&mut self.picture, stage, show.steps());
        decor::wells(&mut self.picture, show, &self.camera);
        &self.picture
    }

    /// The show as it is now, with no trails from earlier steps. The trails start again.
    pub(crate) fn picture_without_trails(&mut self, show: &Show) -> &Frame {
        self.set_camera(self.camera, show);
        self.picture(show)
    }

    /// Fills the picture with the backdrop, then the balloons, and then the particles.
    fn compose(&mut self, show: &Show) {
        let (pixels, blend) = (&mut self.picture.pixels, show.scene().stage.blend);
        match &self.backdrop {
            Some(backdrop) if blend == Blend::Add && show.balloons().is_empty() => {
                return copy_with_light(pixels, &backdrop.pixels, &self.light.pixels);
            }
            Some(backdrop) => pixels.copy_from_slice(&backdrop.pixels),
            None => pixels.fill(0),
        }
        decor::balloons(&mut self.picture, show, &self.camera);
        match blend {
            Blend::Add => add_light(&mut self.picture.pixels, &self.light.pixels),
            Blend::Over => self.paint(show),
        }
    }

    /// Fades the light that is there, and adds every particle's, in the storage's own order.
    fn shine(&mut self, show: &Show) {
        let Self { light, points, batch, raster, camera, .. } = self;
        let scene = show.scene();
        let trail_fade = scene.stage.trail_fade as u8;
        if let Some(points) = points {
            return points.draw(light, trail_fade, show.storage(), camera);
        }
        fade(&mut light.pixels, trail_fade);
        batch.clear();
        show.storage().for_each(&mut |particle| {
            batch.push(*particle);
            if batch.len() == BATCH {
                draw(raster, light, batch, scene, camera);
                batch.clear();
            }
        });
        draw(raster, light, batch, scene, camera);
    }

    /// Paints the particles in order of id, which is the order of launch on every storage.
    fn paint(&mut self, show: &Show) {
        for batch in show.particles().chunks(BATCH) {
            draw(&mut self.raster, &mut self.picture, batch, show.scene(), &self.camera);
        }
    }
}

fn draw(
    raster: &mut Raster,
    frame: &mut Frame,
    batch: &[Particle],
    scene: &Scene,
    camera: &Camera,
) {
    raster.draw(
        frame,
        scene.stage.blend,
        batch,
        #[inline(always)]
        |particle| Sprite::of(particle, scene, camera),
    );
}

fn has_trails(stage: &Stage) -> bool {
    stage.trail_fade < 255
}

/// Whether the picture is just the light, on black.
fn is_bare(stage: &Stage) -> bool {
    let Stage { width, height, trail_fade, perspective, .. } = *stage;
    *stage == Stage { width, height, trail_fade, perspective, ..Stage::default() }
}

//! The window without the window: input and time go in, and pixels come out.
//!
//! ```
//! use std::time::Duration;
//! use sparklist_render::app::{App, Input};
//! use sparklist_sim::Scene;
//!
//! let mut app = App::new("lab", Scene::built_in("lab")?, 0, sparklist_storage::ALL.to_vec());
//! app.handle(Input::Resize([400, 300]));
//! for frame in 0..10 {
//!     app.advance(Duration::from_millis(17 * frame));
//!     assert_eq!(app.screen().pixels.len(), 400 * 300);
//! }
//! assert_eq!(app.show().steps(), 10);
//! # Ok::<(), sparklist_sim::SceneError>(())
//! ```

mod clock;
mod input;
mod keys;
mod lecture;
mod overlay;
mod panel;
mod screen;

use std::time::Duration;

use sparklist_sim::{Change, Event, MAX_PARTICLES, Scene, Show, StorageKind};
use sparklist_trace::Timeline;

use crate::font::Font;
use crate::xray::XRay;
use crate::{Frame, Renderer};
use clock::Clock;
pub use input::Input;
use input::Pointer;
use lecture::{Go, Lecture};
use overlay::Overlay;

/// Catching up stops after this long, so that a show too big for real time still answers keys.
const CATCH_UP_BUDGET: Duration = Duration::from_millis(16);

/// What is on the screen with the show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// Nothing else.
    #[default]
    Show,
    /// The links, and a map of memory.
    XRay,
    /// The storage and its code, a move at a time.
    Lecture,
}

/// A show, its views and its keys. It reads no clock and writes no file.
pub struct App {
    /// What a restart starts from.
    scene: Scene,
    timeline: Timeline,
    renderer: Renderer,
    /// The one in use is first.
    storages: Vec<StorageKind>,
    overlay: Overlay,
    xray: Option<XRay>,
    lecture: Option<Lecture>,
    screen: Frame,
    /// The overlay's.
    font: Font,
    screenshot: Option<Frame>,
    pointer: Pointer,
    clock: Clock,
    stopwatch: fn() -> Duration,
    particle_limit: usize,
    paused: bool,
    has_quit: bool,
}

impl App {
    /// Starts a show on the first of `storages`, on a screen the size of its stage.
    pub fn new(name: &str, scene: Scene, seed: u64, storages: Vec<StorageKind>) -> Self {
        let mut overlay = Overlay::default();
        overlay.scene_name = name.to_owned();
        Self {
            renderer: Renderer::new(&scene),
            timeline: Timeline::new(Show::new(scene.clone(), seed, (storages[0].new)())),
            storages,
            overlay,
            xray: None,
            lecture: None,
            font: Font::default(),
            screen: Frame::new(scene.stage.width as usize, scene.stage.height as usize),
            screenshot: None,
            pointer: Pointer::default(),
            clock: Clock::default(),
            stopwatch: || Duration::ZERO,
            particle_limit: MAX_PARTICLES,
            paused: false,
            has_quit: false,
            scene,
        }
    }

    /// Gives it a way to time its own work, for the overlay and to limit catching up.
    pub fn set_stopwatch(&mut self, stopwatch: fn() -> Duration) {
        self.stopwatch = stopwatch;
    }

    /// Stops `+` from raising the number of particles above this.
    pub fn set_particle_limit(&mut self, limit: usize) {
        self.particle_limit = limit;
    }

    /// The show that is running.
    pub fn show(&self) -> &Show {
        self.timeline.show()
    }

    /// What the overlay calls the scene.
    pub fn scene_name(&self) -> &str {
        &self.overlay.scene_name
    }

    /// In the lecture view, the words that explain the last move.
    pub fn caption(&self) -> Option<String> {
        self.lecture.as_ref().map(|lecture| lecture.playhead.moment().explanation())
    }

    /// Whether the viewer has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether time stands still.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Stops time, or lets it go on.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// What is on the screen with the show.
    pub fn view(&self) -> View {
        match (&self.xray, &self.lecture) {
            (Some(_), _) => View::XRay,
            (_, Some(_)) => View::Lecture,
            _ => View::Show,
        }
    }

    /// Changes the view. If the lecture view can't be had, a notice says why.
    pub fn set_view(&mut self, view: View) {
        if view == self.view() {
            return;
        }
        if self.lecture.take().is_some() {
            self.renderer.set_camera(self.renderer.camera(), self.timeline.show());
        }
        self.xray = (view == View::XRay).then(|| XRay::new(self.storage()));
        if view == View::Lecture {
            self.start_lecture();
        }
    }

    /// The name of the storage in use.
    pub fn storage(&self) -> &'static str {
        self.storages[0].name
    }

    /// Moves the show into the storage of this name. Returns whether it is there now.
    pub fn set_storage(&mut self, name: &str) -> bool {
        let found = self.storages.iter().position(|storage| storage.name == name);
        let Some(place) = found else { return false };
        if place > 0 {
            let storage = (self.storages[place].new)();
            match &mut self.lecture {
                Some(Lecture { playhead, .. }) => {
                    if !playhead.change_storage(&mut self.timeline, &*storage) {
                        return false;
                    }
                }
                None => self.timeline.move_to(storage),
            }
            self.storages.rotate_left(place);
            self.xray.iter_mut().for_each(|xray| xray.storage = self.storages[0].name);
        }
        true
    }

    /// Starts the show again with the same seed, and takes so many steps at once.
    pub fn start_at(&mut self, step: u64) {
        self.renderer = Renderer::new(&self.scene);
        let show = Show::new(self.scene.clone(), self.show().seed(), (self.storages[0].new)());
        self.timeline = Timeline::new(show);
        if self.lecture.take().is_some() {
            (1..step).for_each(|_| self.timeline.step());
            self.timeline.prepare_to_go_back();
            self.timeline.step();
            self.start_lecture();
        } else {
            (0..step).for_each(|_| self.step());
        }
    }

    /// Restarts with a new scene and the same seed, or keeps running and shows the error.
    pub fn reload(&mut self, name: &str, scene: Result<Scene, String>) {
        self.overlay.error = scene.as_ref().err().cloned();
        if let Ok(scene) = scene {
            self.overlay.scene_name = name.to_owned();
            scene.warning().into_iter().for_each(|warning| self.notify(warning.to_owned()));
            self.scene = scene;
            self.start_at(0);
        }
    }

    /// The time is `now`, from any fixed origin: takes the steps that have fallen due. Returns
    /// whether any had, which is when the screen is worth drawing again.
    pub fn advance(&mut self, now: Duration) -> bool {
        let (due, started) = (self.clock.steps_due(now), (self.stopwatch)());
        self.overlay.now = now;
        for _ in 0..due {
            self.tick();
            if self.time_since(started) >= CATCH_UP_BUDGET {
                break;
            }
        }
        due > 0
    }

    /// The time at which [`App::advance`] will next have a step to take.
    pub fn next_step_due(&self) -> Duration {
        self.clock.next_step()
    }

    /// One step's worth of time has passed.
    pub fn tick(&mut self) {
        match self.lecture {
            _ if self.paused => {}
            Some(_) => self.tick_lecture(),
            None => self.step(),
        }
    }

    /// Shows a message for a few seconds.
    pub fn notify(&mut self, message: String) {
        self.overlay.notify(message);
    }

    /// The picture that the viewer has asked to save since the last call, if any.
    pub fn take_screenshot(&mut self) -> Option<Frame> {
        self.screenshot.take()
    }

    fn step(&mut self) {
        if self.lecture.is_some() {
            return self.go(Go::NextStep);
        }
        let started = (self.stopwatch)();
        self.timeline.step();
        let stepping = self.time_since(started);
        self.renderer.observe(self.timeline.show());
        let drawing = self.time_since(started + stepping);
        self.overlay.tally.add_step(stepping, drawing);
    }

    fn send(&mut self, event: Event) {
        let is_at_limit = 2.0 * self.show().scene().population() > self.particle_limit as f64;
        if is_at_limit && matches!(event, Event::Particles(Change::More)) {
            return self.notify("that is the most particles allowed".to_owned());
        }
        self.timeline.send(event);
    }

    fn time_since(&self, started: Duration) -> Duration {
        (self.stopwatch)().saturating_sub(started)
    }
}

//! What goes where on the screen.

use super::App;
use super::letterbox::Letterbox;
use super::panel::Panel;
use crate::Frame;
use crate::xray::{self, XRay};

impl App {
    /// The picture, fitted to the window, with the overlay on it.
    pub fn screen(&mut self) -> &Frame {
        let started = (self.stopwatch)();
        let (letterbox, camera) = (self.letterbox(), self.renderer.camera());
        letterbox.draw(&mut self.screen, self.renderer.picture(&self.show));
        let drawing = self.time_since(started);
        self.overlay.tally.drawing += drawing;

        let room = self.room_for_show();
        if let Some(xray) = &mut self.xray {
            xray.draw(&mut self.screen, room[0], letterbox.bounds(), &self.show, camera);
        }
        if let (Some(panel), Some(emitter)) = (self.panel(), &self.show.scene().emitter) {
            panel.draw(&mut self.screen, &emitter.props);
        }
        self.overlay.draw(&mut self.screen, &self.show, self.storages[0].name, self.paused);
        &self.screen
    }

    /// The picture to save: the view without the overlay.
    pub fn picture(&mut self) -> &Frame {
        xray::picture(&mut self.renderer, self.xray.as_mut(), &self.show)
    }

    /// Where the stage is on the screen.
    pub(super) fn letterbox(&self) -> Letterbox {
        let stage = &self.scene.stage;
        Letterbox::new([stage.width as usize, stage.height as usize], self.room_for_show())
    }

    /// The emitter's sliders, if they are on the screen.
    pub(super) fn panel(&self) -> Option<Panel> {
        self.scene.emitter.as_ref().map(|_| Panel::new(self.room_for_show()[0]))
    }

    /// The width and height of the part of the window that the x-ray's panel doesn't take.
    pub(super) fn room_for_show(&self) -> [usize; 2] {
        let Frame { width, height, .. } = self.screen;
        [if self.xray.is_some() { XRay::room_for_show(width) } else { width }, height]
    }
}

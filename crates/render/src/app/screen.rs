//! What goes where on the screen.

use super::lecture::Pace;
use super::panel::Panel;
use super::{App, keys};
use crate::Frame;
use crate::area::Area;
use crate::lecture::{self, Captions, Layout};
use crate::letterbox::Letterbox;
use crate::pen::Pen;
use crate::xray::{self, XRay};

impl App {
    /// The view, fitted to the window, with the overlay on it.
    pub fn screen(&mut self) -> &Frame {
        self.overlay.count_frame();
        if self.lecture.is_some() {
            self.draw_lecture(true);
        } else {
            self.draw_show();
        }
        let font = self.lecture.as_ref().map(|lecture| &lecture.font);
        let help = || keys::help(self.timeline.show().scene(), font.is_some());
        let pen = &mut Pen::new(&mut self.screen, font.unwrap_or(&self.font));
        self.overlay.draw_messages(pen, help);
        &self.screen
    }

    /// Like [`App::screen`], but hands the frame over, and draws the next one in `spare`.
    pub fn take_screen(&mut self, mut spare: Frame) -> Frame {
        let &Frame { width, height, .. } = self.screen();
        spare.pixels.resize(width * height, 0);
        std::mem::replace(&mut self.screen, Frame { width, height, ..spare })
    }

    /// The picture to save: the view without the overlay.
    pub fn picture(&mut self) -> &Frame {
        if self.lecture.is_some() {
            self.draw_lecture(false);
            return &self.screen;
        }
        xray::picture(&mut self.renderer, self.xray.as_mut(), self.timeline.show())
    }

    fn draw_show(&mut self) {
        let (letterbox, camera, panel) = (self.letterbox(), self.renderer.camera(), self.panel());
        let (started, status_area, room) = ((self.stopwatch)(), self.status_area(), self.sky());
        let (show, status) = (self.timeline.show(), self.status());
        if letterbox.area.size != [self.screen.width, self.screen.height] {
            self.screen.pixels.fill(0);
        }
        letterbox.draw(&mut self.screen, self.renderer.picture(show));
        let drawing = self.time_since(started);
        self.overlay.tally.drawing += drawing;

        if let Some(xray) = &mut self.xray {
            let taken = panel.iter().map(|panel| panel.area).chain([status_area]).collect();
            xray.draw(&mut self.screen, room.size[0], letterbox, show, camera, taken);
        }
        let pen = &mut Pen::new(&mut self.screen, &self.font);
        super::overlay::draw_status(&mut pen.within(room), &status);
        if let (Some(panel), Some(emitter)) = (panel, &show.scene().emitter) {
            panel.draw(pen, &emitter.props);
        }
    }

    fn draw_lecture(&mut self, is_live: bool) {
        let Some(lecture) = &mut self.lecture else { return };
        let state = if self.paused { "paused" } else { lecture.pace.name() };
        let captions = Captions {
            storage: self.storages[0].name,
            scene: &self.overlay.scene_name,
            state: if is_live { state } else { "" },
            keys: if is_live { keys::LECTURE_HINT } else { sparklist_trace::LEGEND },
            has_close_up: self.paused || lecture.pace != Pace::Full,
        };
        let (show, moment) = (self.timeline.show(), lecture.playhead.moment());
        let (screen, font) = (&mut self.screen, &mut lecture.font);
        lecture::draw(screen, font, &mut self.renderer, show, moment, &captions);
    }

    fn status(&self) -> Vec<String> {
        self.overlay.status(self.show(), self.storage(), self.paused)
    }

    /// Where the status is, with room to grow, so that what keeps clear of it stays still.
    fn status_area(&self) -> Area {
        super::overlay::status_area(&self.font, &self.status())
    }

    /// Where the stage is on the screen.
    pub(super) fn letterbox(&self) -> Letterbox {
        let stage = &self.scene.stage;
        match self.lecture {
            Some(_) => Layout::new([self.screen.width, self.screen.height], stage).picture,
            None => Letterbox::new(stage, self.sky()),
        }
    }

    /// The emitter's sliders, if they are on the screen.
    pub(super) fn panel(&self) -> Option<Panel> {
        let is_shown = self.scene.emitter.is_some() && self.lecture.is_none();
        is_shown.then(|| Panel::new(&self.font, self.sky(), self.status_area()))
    }

    /// The part of the screen that belongs to the show.
    pub(super) fn sky(&self) -> Area {
        let Frame { width, height, .. } = self.screen;
        let width = if self.xray.is_some() { XRay::room_for_show(width) } else { width };
        match self.lecture {
            Some(_) => self.letterbox().area,
            None => Area { corner: [0, 0], size: [width, height] },
        }
    }
}

//! What the app does with each input.

use sparklist_sim::scene::BUILT_IN;
use sparklist_sim::{Event, Scene};

use super::keys::{self, Action};
use super::lecture::Go;
use super::{App, View, overlay};
use crate::{Camera, Frame};

/// How far one press of an arrow key pans, in pixels.
const PAN: f32 = 32.0;
/// How much one notch of the wheel magnifies.
const ZOOM: f32 = 1.15;

/// Something that the viewer did. Places are in pixels of the window.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    /// A character was typed. Tab, Enter and Esc are `'\t'`, `'\n'` and `'\x1b'`, and F1 is `'?'`.
    Char(char),
    /// A key that is being held has typed its character again.
    Repeat(char),
    /// An arrow key was pressed: -1, 0 or 1, across and down.
    Arrow([i8; 2]),
    /// The pointer moved.
    Pointer([f32; 2]),
    /// The left button went down, or came up.
    Button(bool),
    /// The right button went down.
    RightClick,
    /// The wheel turned, in notches: away from the viewer is positive.
    Wheel(f32),
    /// The window has a new width and height.
    Resize([usize; 2]),
}

#[derive(Default)]
pub(super) struct Pointer {
    /// In pixels of the window.
    place: Option<[f32; 2]>,
    holds: Option<Held>,
}

/// What the button went down on.
#[derive(Clone, Copy, PartialEq)]
enum Held {
    Sky,
    Slider(usize),
}

impl App {
    /// Acts on one input.
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Char(key) | Input::Repeat(key) => {
                let is_wanted = |action: &Action| input == Input::Char(key) || action.repeats();
                let action = keys::action(key, self.view()).filter(is_wanted);
                action.into_iter().for_each(|action| self.act(action));
            }
            Input::Arrow(way) if self.view() == View::Lecture => self.act(Action::Go(match way {
                [1, _] => Go::NextMove,
                [-1, _] => Go::PreviousMove,
                [_, 1] => Go::NextStep,
                _ => Go::PreviousStep,
            })),
            Input::Arrow(way) => {
                self.move_camera(|camera| camera.pan(way.map(|way| f32::from(way) * PAN)))
            }
            Input::Wheel(notches) => {
                let place = self.letterbox().to_picture(self.aim());
                // A wheel that speeds up as it spins can report dozens at once.
                let factor = ZOOM.powf(notches.clamp(-1.0, 1.0));
                self.move_camera(|camera| camera.zoom_at(place, factor));
            }
            Input::Pointer(place) => self.pointer.place = Some(place),
            Input::Button(true) => self.press(),
            Input::Button(false) => {
                if self.pointer.holds.take() == Some(Held::Sky) {
                    self.send(Event::Release);
                }
            }
            Input::RightClick if self.pointer_in_sky().is_none() => {}
            Input::RightClick => self.send(Event::ToggleWell(self.on_stage(self.aim()))),
            Input::Resize([width, height]) => {
                self.screen = Frame::new(width.max(1), height.max(1));
                self.font.set_height(overlay::font_height([width, height]));
            }
        }
        // The camera and the window can move the stage under a pointer that is keeping still.
        self.follow_pointer();
    }

    fn press(&mut self) {
        let Some(place) = self.pointer.place else { return };
        if let Some(slider) = self.panel().and_then(|panel| panel.slider_at(place)) {
            self.pointer.holds = Some(Held::Slider(slider));
        } else if self.pointer_in_sky().is_some() {
            self.pointer.holds = Some(Held::Sky);
            self.send(Event::Press(self.on_stage(place)));
        }
    }

    fn follow_pointer(&mut self) {
        let (Some(place), Some(held)) = (self.pointer.place, self.pointer.holds) else { return };
        match (held, self.panel(), &self.show().scene().emitter) {
            (Held::Sky, ..) => self.send(Event::Drag(self.on_stage(place))),
            (Held::Slider(slider), Some(panel), Some(emitter)) => {
                self.send(Event::SetProps(panel.slide(emitter.props, slider, place[0])));
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Send(event) => self.send(event),
            Action::Launch => {
                self.send(Event::Press(self.on_stage(self.aim())));
                if self.pointer.holds != Some(Held::Sky) {
                    self.send(Event::Release);
                }
            }
            Action::Pause => self.paused = !self.paused,
            Action::Step => {
                self.paused = true;
                self.step();
            }
            Action::Go(go) => {
                self.paused = true;
                self.go(go);
            }
            Action::SlowMotion => self.change_pace(),
            Action::NextStorage => {
                let others: Vec<_> = self.storages[1..].iter().map(|it| it.name).collect();
                _ = others.into_iter().any(|name| self.set_storage(name));
            }
            Action::Toggle(view) if view == self.view() => self.set_view(View::Show),
            Action::Toggle(view) => self.set_view(view),
            Action::Scene(index) => {
                let name = BUILT_IN[index].name;
                self.reload(name, Scene::built_in(name).map_err(|error| error.to_string()));
            }
            Action::Restart => self.start_at(0),
            Action::Screenshot => self.screenshot = Some(self.picture().clone()),
            Action::Help => self.overlay.shows_help = !self.overlay.shows_help,
            Action::Quit => self.has_quit = true,
        }
    }

    fn move_camera(&mut self, change: impl FnOnce(&mut Camera)) {
        let mut camera = self.renderer.camera();
        change(&mut camera);
        self.renderer.set_camera(camera, self.timeline.show());
    }

    /// Where the pointer is, if that is in the show's part of the window.
    fn pointer_in_sky(&self) -> Option<[f32; 2]> {
        self.pointer.place.filter(|&place| self.sky().contains(place))
    }

    /// The pointer, or the middle of the sky when the pointer is elsewhere.
    fn aim(&self) -> [f32; 2] {
        self.pointer_in_sky().unwrap_or(self.sky().centre())
    }

    fn on_stage(&self, place: [f32; 2]) -> [f32; 2] {
        self.renderer.camera().to_stage(self.letterbox().to_picture(place))
    }
}

//! From minifb's callbacks and polled state to plain [`Input`]s.

use std::sync::mpsc::{Receiver, channel};

use minifb::{MouseButton, MouseMode, Window};

use super::keyboard::Keyboard;
use super::{Input, clicks, platform};

/// Remembers what was last polled, so as to pass on only the changes.
pub(super) struct Listener {
    keys: Receiver<Input>,
    size: (usize, usize),
    pointer: Option<(f32, f32)>,
    buttons: [bool; 2],
    /// For each button, the presses that have been counted less those that have been passed on.
    unsent: [u32; 2],
}

impl Listener {
    pub(super) fn attach(window: &mut Window) -> Self {
        let (sender, keys) = channel();
        window.set_input_callback(Box::new(Keyboard::new(sender)));
        clicks::start_counting(window);
        Self { keys, size: (0, 0), pointer: None, buttons: [false; 2], unsent: [0; 2] }
    }

    /// Whatever the window's last update found.
    pub(super) fn inputs(&mut self, window: &Window) -> Vec<Input> {
        let mut inputs = Vec::new();
        let size = window.get_size();
        if std::mem::replace(&mut self.size, size) != size {
            inputs.push(Input::Resize(size.into()));
        }
        let pointer = window.get_unscaled_mouse_pos(MouseMode::Pass);
        if std::mem::replace(&mut self.pointer, pointer) != pointer
            && let Some((x, y)) = pointer
        {
            inputs.push(Input::Pointer([x + 0.5, y + 0.5]));
        }
        self.read_buttons(window, &mut inputs);
        let wheel = window.get_scroll_wheel();
        inputs.extend(wheel.map(|(_, turned)| Input::Wheel(turned / platform::WHEEL_NOTCH)));
        inputs.extend(self.keys.try_iter());
        inputs
    }

    fn read_buttons(&mut self, window: &Window, inputs: &mut Vec<Input>) {
        let now = [MouseButton::Left, MouseButton::Right].map(|it| window.get_mouse_down(it));
        let before = std::mem::replace(&mut self.buttons, now);
        // A press can be counted an update before minifb sees it. So each count waits for one
        // update, and only a press that polling has missed by then is passed on as a tap.
        let counted = clicks::take();
        let taps = [0, 1].map(|which| {
            let polled = u32::from(now[which] && !before[which]);
            let taps = self.unsent[which].saturating_sub(polled);
            self.unsent[which] =
                (self.unsent[which] + counted[which]).saturating_sub(polled + taps);
            taps as usize
        });
        inputs.extend([Input::Button(!before[0]), Input::Button(before[0])].repeat(taps[0]));
        if now[0] != before[0] {
            inputs.push(Input::Button(now[0]));
        }
        inputs.extend([Input::RightClick].repeat(taps[1] + usize::from(now[1] && !before[1])));
    }
}

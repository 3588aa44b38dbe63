//! From minifb's keys and characters to [`Input`]s. They come through a callback, which unlike
//! polling never misses a quick one.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key};

use super::{Input, platform};

/// A key that goes down twice without coming up is being held, unless this long lies between:
/// then it came up while another window had the focus.
const LONGEST_REPEAT: Duration = Duration::from_secs(1);
/// minifb doesn't report every key. Their characters are repeats if they come faster than this.
const FASTEST_TYPING: Duration = Duration::from_millis(70);

pub(super) struct Keyboard {
    inputs: Sender<Input>,
    /// The key that last went down, until it comes up.
    held: Option<(Key, Instant)>,
    /// The key whose character comes next, and whether it is a repeat.
    typing: Option<(Key, bool)>,
    last_typed: Option<(char, Instant)>,
}

impl Keyboard {
    pub(super) fn new(inputs: Sender<Input>) -> Self {
        Self { inputs, held: None, typing: None, last_typed: None }
    }

    fn send(&self, typed: char, is_repeat: bool) {
        _ = self.inputs.send(if is_repeat { Input::Repeat(typed) } else { Input::Char(typed) });
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        // Only some platforms send Tab and Esc as characters, so those are taken from the keys.
        let Some(typed) = char::from_u32(code).filter(|typed| !typed.is_control()) else { return };
        let is_too_fast = happens_again(&mut self.last_typed, typed, FASTEST_TYPING);
        match self.typing.take() {
            Some((key, is_repeat)) => self.send(in_latin(typed, key), is_repeat),
            None => self.send(typed, is_too_fast),
        }
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        if !is_down {
            self.held.take_if(|(held, _)| *held == key);
            self.typing = None;
            return;
        }
        let is_repeat = happens_again(&mut self.held, key, LONGEST_REPEAT);
        let arrow = |way| _ = self.inputs.send(Input::Arrow(way));
        match key {
            Key::Tab => self.send('\t', is_repeat),
            Key::Enter | Key::NumPadEnter => self.send('\n', is_repeat),
            Key::Escape => self.send('\x1b', false),
            Key::F4 if platform::f4_closes() => self.send('\x1b', false),
            Key::F1 => self.send('?', is_repeat),
            // A presenter's remote control has Page Up and Page Down.
            Key::Left | Key::PageUp => arrow([-1, 0]),
            Key::Right | Key::PageDown => arrow([1, 0]),
            Key::Up => arrow([0, -1]),
            Key::Down => arrow([0, 1]),
            _ => self.typing = Some((key, is_repeat)),
        }
    }
}

/// Notes that `what` happens now. Returns whether it was also the last thing to, `within` this long.
fn happens_again<T: Copy + Eq>(last: &mut Option<(T, Instant)>, what: T, within: Duration) -> bool {
    let last = last.replace((what, Instant::now()));
    last.is_some_and(|(last, when)| last == what && when.elapsed() < within)
}

/// For a letter of another alphabet, the Latin letter of its key.
fn in_latin(typed: char, key: Key) -> char {
    if typed.is_ascii() || !(Key::A..=Key::Z).contains(&key) {
        return typed;
    }
    let a = if typed.is_uppercase() { b'A' } else { b'a' };
    char::from(a + key as u8 - Key::A as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_of_any_alphabet_is_its_keys_latin_one() {
        let typed = [('π', Key::P), ('Χ', Key::X), ('ך', Key::L), ('a', Key::Q), ('é', Key::Key2)];
        assert_eq!(typed.map(|(typed, key)| in_latin(typed, key)), ['p', 'X', 'l', 'a', 'é']);
    }
}

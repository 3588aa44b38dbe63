//! What each key does, and the help that lists them.

use sparklist_sim::Change::{Less, More};
use sparklist_sim::{Event, Scene};

use super::View;
use super::lecture::Go;

/// The keys of a Russian keyboard, and what the same keys say on an English one.
const CYRILLIC: [&str; 2] = [
    "йцукенгшщзфыівапролдячсмитьбюЙЦУКЕНГШЩЗФЫІВАПРОЛДЯЧСМИТЬБЮ",
    "qwertyuiopassdfghjklzxcvbnm,.QWERTYUIOPASSDFGHJKLZXCVBNM,.",
];

/// What a key asks of the window.
pub(super) enum Action {
    /// Something for the simulation.
    Send(Event),
    Launch,
    Pause,
    Step,
    Go(Go),
    SlowMotion,
    NextStorage,
    Toggle(View),
    /// The built-in scene with this index.
    Scene(usize),
    Restart,
    Screenshot,
    Help,
    Quit,
}

impl Action {
    /// Whether holding its key down does it again and again.
    pub(super) fn repeats(&self) -> bool {
        matches!(
            self,
            Action::Step
                | Action::Go(Go::PreviousStep)
                | Action::Launch
                | Action::Send(Event::Wind(..))
        )
    }
}

pub(super) fn action(key: char, view: View) -> Option<Action> {
    let mut same_keys = CYRILLIC[0].chars().zip(CYRILLIC[1].chars());
    let key = same_keys.find(|(cyrillic, _)| *cyrillic == key).map_or(key, |(_, latin)| latin);
    let change = if key.is_ascii_uppercase() { Less } else { More };
    let (send, is_lecture) = (Action::Send, view == View::Lecture);
    Some(match key {
        ',' if is_lecture => Action::Go(Go::PreviousStep),
        'b' | 'B' if is_lecture => Action::Go(Go::NextBurst),
        'd' | 'D' if is_lecture => Action::Go(Go::NextRemoval),
        'z' | 'Z' if is_lecture => Action::SlowMotion,
        't' | 'T' => Action::Toggle(View::Lecture),
        '\n' => Action::Launch,
        ' ' => Action::Pause,
        '.' => Action::Step,
        '\t' => Action::NextStorage,
        'l' | 'L' => Action::Toggle(View::XRay),
        '1'..='9' => Action::Scene(key as usize - '1' as usize),
        '0' => Action::Scene(9),
        'r' | 'R' => Action::Restart,
        'p' | 'P' => Action::Screenshot,
        '?' => Action::Help,
        '\x1b' => Action::Quit,
        '+' | '=' => send(Event::Particles(More)),
        '-' => send(Event::Particles(Less)),
        's' | 'S' => send(Event::NextStyle),
        'x' | 'X' => send(Event::Wind(0, change)),
        // Up and into the screen are both negative.
        'y' => send(Event::Wind(1, Less)),
        'Y' => send(Event::Wind(1, More)),
        'v' => send(Event::Wind(2, Less)),
        'V' => send(Event::Wind(2, More)),
        'a' => send(Event::LessResistance),
        'A' => send(Event::NormalResistance),
        'b' | 'B' => send(Event::ToggleBalloonShape),
        'g' | 'G' => send(Event::RecentreBalloons),
        'm' | 'M' => send(Event::SparkMass(change)),
        'n' | 'N' => send(Event::BalloonMass(0, change)),
        'h' | 'H' => send(Event::BalloonMass(1, change)),
        _ => return None,
    })
}

/// The lecture view's bottom line.
pub(super) const LECTURE_HINT: &str =
    "Left/Right move   b burst   d removal   z slow   Tab storage   Space pause   ? keys";

const LECTURE_KEYS: [(&str, &str); 14] = [
    ("Right  Left", "a move forward, back"),
    (".  ,", "a step forward, back; also Down, Up"),
    ("b", "the next burst"),
    ("d", "the next removal"),
    ("z", "slow motion: by moves, by steps, off"),
    ("Space", "run or pause"),
    ("Tab", "the same move in the next storage"),
    ("click, Enter", "launch a rocket in the next step"),
    ("1-9  0", "choose a scene"),
    ("r", "start again"),
    ("p", "save a screenshot"),
    ("t", "leave the lecture view"),
    ("?  F1", "show or hide this list"),
    ("Esc", "quit"),
];

/// The keys that do something in this scene, or the lecture view's own.
pub(super) fn help(scene: &Scene, is_lecture: bool) -> Vec<String> {
    let line = |(key, effect): (&str, &str)| format!("{key:<15}{effect}");
    if is_lecture {
        return LECTURE_KEYS.map(line).into();
    }
    let has_styles = scene.launchers.first().is_some_and(|launcher| launcher.particles.len() > 1);
    let balloons = scene.balloons.len();
    let keys = [
        (true, "click, Enter", "launch a rocket, or hold to emit"),
        (true, "right click", "place or remove a gravity well"),
        (true, "Tab", "move the particles into the next storage"),
        (true, "t", "lecture view: the pointers and the code"),
        (true, "l", "x-ray: the links, and a map of memory"),
        (true, "Space  .", "pause; take one step"),
        (true, "1-9  0", "choose a scene"),
        (true, "+  -", "double or halve the particles"),
        (has_styles, "s", "next burst style"),
        (true, "x  X", "wind to the right, to the left"),
        (true, "y  Y", "wind up, down"),
        (true, "v  V", "wind into the screen, out of it"),
        (scene.air.resistance > 0.0, "a  A", "less air resistance; back to normal"),
        (balloons > 0, "b", "nearer balloon: round or oval"),
        (balloons > 0, "g", "recentre the balloons; second on or off"),
        (balloons > 0, "m  M", "sparks heavier, lighter"),
        (balloons > 0, "n  N", "first balloon heavier, lighter"),
        (balloons > 1, "h  H", "second balloon heavier, lighter"),
        (true, "arrows, wheel", "pan; zoom"),
        (true, "r", "start again"),
        (true, "p", "save a screenshot"),
        (true, "?  F1", "show or hide this list"),
        (true, "Esc", "quit"),
    ];
    let here = keys.into_iter().filter(|(applies, ..)| *applies);
    here.map(|(_, key, effect)| line((key, effect))).collect()
}

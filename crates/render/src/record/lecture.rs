//! Saves the lecture view.

use sparklist_sim::{Scene, StorageKind};

use super::{RecordError, Recording, Subject, gif};
use crate::Frame;
use crate::app::{App, Input, View};

/// How long a GIF shows each move, and its last picture, in hundredths of a second.
const MOVE_DELAY: u16 = 50;
const LAST_DELAY: u16 = 200;

/// Which part of a show to save in the lecture view.
pub struct Lecture {
    /// What the heading calls the scene.
    pub name: String,
    /// The show's scene.
    pub scene: Scene,
    /// The show's seed.
    pub seed: u64,
    /// The storage to look into.
    pub storage: StorageKind,
    /// The picture's width and height.
    pub size: [usize; 2],
    /// The step to start at.
    pub from: u64,
    /// How many steps to go on by, in real time.
    pub steps: u64,
    /// How many moves to make after those, in slow motion.
    pub moves: u64,
}

struct Player {
    app: App,
    /// Steps are taken up to this one, and then moves are made.
    last_step: u64,
}

impl Subject for Player {
    fn advance(&mut self) {
        let is_stepping = self.app.show().steps() < self.last_step;
        self.app.handle(if is_stepping { Input::Char('.') } else { Input::Arrow([1, 0]) });
    }

    fn picture(&mut self) -> Result<&Frame, RecordError> {
        match self.app.view() {
            View::Lecture => Ok(self.app.picture()),
            _ => Err(RecordError::NoLecture),
        }
    }
}

impl Recording {
    /// Saves the lecture view, calling `progress` after each step or move.
    pub fn run_lecture(self, lecture: Lecture, progress: &dyn Fn()) -> Result<(), RecordError> {
        let Lecture { name, scene, seed, storage, size, from, steps, moves } = lecture;
        let last_step = (from + steps).max(1);
        // Step 1 has the first pass that there is to show.
        let first_step = if self.is_gif { from.max(1) } else { last_step };
        let mut app = App::new(&name, scene, seed, vec![storage]);
        app.handle(Input::Resize(size));
        app.set_view(View::Lecture);
        app.start_at(first_step);
        app.set_paused(true);

        let steps = gif::timetable(last_step - first_step);
        let moves =
            (1..=moves).map(|made| (1, if made == moves { LAST_DELAY } else { MOVE_DELAY }));
        let timetable = [(0, MOVE_DELAY)].into_iter().chain(steps).chain(moves);
        self.save(Player { app, last_step }, timetable, progress)
    }
}

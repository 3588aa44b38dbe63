//! Notices which exercise the learner has saved.

use std::time::{Duration, Instant};

use sparklist_course::{Exercise, Session};
use sparklist_io::SaveWatcher;

/// How often to look at the current exercise's file.
pub const INTERVAL: Duration = Duration::from_millis(5);
/// How often to look at all the others.
const OTHERS_INTERVAL: Duration = Duration::from_millis(400);

pub struct Saves<'a> {
    watchers: Vec<(&'a Exercise, SaveWatcher)>,
    looked_at_others: Instant,
}

impl<'a> Saves<'a> {
    pub fn new(session: &Session<'a>) -> Self {
        let root = session.checkout.root();
        let watch =
            |exercise: &'a Exercise| (exercise, SaveWatcher::new(&root.join(exercise.path())));
        let watchers = session.course.exercises().iter().map(watch).collect();
        Self { watchers, looked_at_others: Instant::now() }
    }

    /// The exercise that has been saved since the last call, if any. When several others change at
    /// once, as in a `git pull`, the learner hasn't turned to any of them.
    pub fn next(&mut self, current: &Exercise) -> Option<&'a Exercise> {
        let is_current = |exercise: &Exercise| exercise.name == current.name;
        let looks_at_all = self.looked_at_others.elapsed() >= OTHERS_INTERVAL;
        if looks_at_all {
            self.looked_at_others = Instant::now();
        }
        match self.saved(|exercise| looks_at_all || is_current(exercise))[..] {
            [only] => Some(only),
            ref several => several.iter().copied().find(|exercise| is_current(exercise)),
        }
    }

    /// Takes the file as it is now, so that an earlier change doesn't count as a save.
    pub fn catch_up(&mut self, with: &Exercise) {
        self.saved(|exercise| exercise.name == with.name);
    }

    fn saved(&mut self, is_wanted: impl Fn(&Exercise) -> bool) -> Vec<&'a Exercise> {
        let wanted = self.watchers.iter_mut().filter(|(exercise, _)| is_wanted(exercise));
        wanted.filter_map(|(exercise, watcher)| watcher.was_saved().then_some(*exercise)).collect()
    }
}

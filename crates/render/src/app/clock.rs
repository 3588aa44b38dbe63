//! Keeps the show's fixed steps in line with the time that is passed in.

use std::time::Duration;

use sparklist_sim::STEPS_PER_SECOND;

const STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND as u64);
/// After a stall, such as the window being dragged, time beyond this many steps is given up.
const MAX_CATCH_UP: u32 = 6;

#[derive(Default)]
pub(super) struct Clock {
    /// The first step is due whenever the time is first told.
    next_step: Option<Duration>,
}

impl Clock {
    /// When the next step falls due.
    pub(super) fn next_step(&self) -> Duration {
        self.next_step.unwrap_or_default()
    }

    /// How many steps have fallen due since the last call.
    pub(super) fn steps_due(&mut self, now: Duration) -> u32 {
        let next_step = self.next_step.get_or_insert(now);
        let Some(late) = now.checked_sub(*next_step) else { return 0 };
        let due = 1 + (late.as_nanos() / STEP.as_nanos()) as u32;
        *next_step += STEP * due;
        due.min(MAX_CATCH_UP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_have_600_steps_at_any_frame_rate() {
        for frame_ms in [1, 7, 16, 33, 50] {
            let (start, mut clock) = (Duration::from_secs(5), Clock::default());
            let frames = (0..9_990).step_by(frame_ms).chain([9_990]);
            let steps = frames.map(|ms| clock.steps_due(start + Duration::from_millis(ms)));
            assert_eq!(steps.sum::<u32>(), 600, "with frames of {frame_ms} ms");
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        let mut clock = Clock::default();
        clock.steps_due(Duration::ZERO);
        let later = Duration::from_secs(60);
        assert_eq!((clock.steps_due(later), clock.steps_due(later)), (MAX_CATCH_UP, 0));
    }
}

//! The text over the picture. It is drawn on a copy, so recordings never have it.

use std::time::Duration;

use sparklist_sim::Show;

use super::keys;
use crate::Frame;
use crate::text::{self, CHAR_WIDTH, PADDING};

const MARGIN: usize = 8;
const PLAIN: u32 = 0xe0_e4_f0;
const ALARM: u32 = 0xff_a0_90;
/// Timings are averaged over this long, so that they can be read.
const AVERAGE_OVER: Duration = Duration::from_millis(500);
const NOTICE_LASTS: Duration = Duration::from_secs(4);

/// Time spent since `since`, and what it was spent on.
#[derive(Default)]
pub(super) struct Tally {
    since: Duration,
    stepping: Duration,
    pub drawing: Duration,
    steps: u32,
    frames: u32,
}

impl Tally {
    pub(super) fn add_step(&mut self, stepping: Duration, drawing: Duration) {
        self.steps += 1;
        self.stepping += stepping;
        self.drawing += drawing;
    }
}

#[derive(Default)]
pub(super) struct Overlay {
    pub scene_name: String,
    pub shows_help: bool,
    /// Stays until a scene loads.
    pub error: Option<String>,
    /// The time, as the app was last told it.
    pub now: Duration,
    /// A message, and when it goes.
    notice: Option<(String, Duration)>,
    pub tally: Tally,
    step_ms: f64,
    draw_ms: f64,
    frames_per_second: f64,
}

impl Overlay {
    /// Shows a message for a few seconds.
    pub(super) fn notify(&mut self, message: String) {
        self.notice = Some((message, self.now + NOTICE_LASTS));
    }

    pub(super) fn draw(&mut self, screen: &mut Frame, show: &Show, storage: &str, paused: bool) {
        self.count_frame();
        text::boxed(screen, [MARGIN, MARGIN], &self.status(show, storage, paused), PLAIN);

        if self.shows_help {
            let help = keys::help(show.scene());
            let [width, height] = text::box_size(&help);
            let corner =
                [screen.width.saturating_sub(width) / 2, screen.height.saturating_sub(height) / 2];
            text::boxed(screen, corner, &help, PLAIN);
        }
        self.notice.take_if(|(_, until)| self.now > *until);
        let notice = self.notice.as_ref().map(|(notice, _)| (notice, PLAIN));
        if let Some((message, colour)) = notice.or(self.error.as_ref().map(|error| (error, ALARM)))
        {
            let columns = screen.width.saturating_sub(2 * (MARGIN + PADDING)) / CHAR_WIDTH;
            let letters: Vec<char> = message.chars().collect();
            let lines: Vec<String> =
                letters.chunks(columns.max(1)).take(6).map(String::from_iter).collect();
            let top = screen.height.saturating_sub(text::box_size(&lines)[1] + MARGIN);
            text::boxed(screen, [MARGIN, top], &lines, colour);
        }
    }

    fn count_frame(&mut self) {
        let tally = &mut self.tally;
        tally.frames += 1;
        let elapsed = self.now.saturating_sub(tally.since);
        if elapsed < AVERAGE_OVER {
            return;
        }
        if tally.steps > 0 {
            self.step_ms = tally.stepping.as_secs_f64() * 1e3 / f64::from(tally.steps);
        }
        self.draw_ms = tally.drawing.as_secs_f64() * 1e3 / f64::from(tally.frames);
        self.frames_per_second = f64::from(tally.frames) / elapsed.as_secs_f64();
        *tally = Tally { since: self.now, ..Tally::default() };
    }

    fn status(&self, show: &Show, storage: &str, paused: bool) -> Vec<String> {
        let Self { scene_name, step_ms, draw_ms, frames_per_second, .. } = self;
        let (scene, state) = (show.scene(), if paused { "paused at step" } else { "step" });
        let mut lines = vec![
            format!("{storage}  {scene_name}  seed {}  ? keys", show.seed()),
            format!(
                "{} particles, peak {}  {state} {}",
                show.storage().len(),
                show.peak(),
                show.steps()
            ),
            format!("step {step_ms:.3} ms  draw {draw_ms:.1} ms  {frames_per_second:.0} fps"),
        ];
        if let Some(style) = scene.launchers.first().and_then(|launcher| launcher.style.as_ref()) {
            lines.push(format!("style {}", style.text));
        }
        let ([x, y, z], resistance) = (scene.air.wind, scene.air.resistance);
        if [x, y, z, resistance] != [0.0; 4] || !show.balloons().is_empty() {
            lines.push(format!("wind {x}, {y}, {z}  air resistance {resistance:.4}"));
        }
        if !show.balloons().is_empty() {
            let masses: Vec<_> =
                show.balloons().iter().map(|balloon| balloon.mass.to_string()).collect();
            lines.push(format!(
                "mass: spark {}, balloons {}",
                scene.spark_mass,
                masses.join(" and ")
            ));
        }
        lines
    }
}

//! The text over the picture. It is drawn on a copy, so recordings never have it.

use std::time::Duration;

use sparklist_sim::Show;

use crate::area::Area;
use crate::font::Font;
use crate::pen::Pen;

/// Between the screen's edge and a box, and between the box's edge and its text, in pixels.
pub(super) const MARGIN: usize = 8;
pub(super) const PADDING: usize = 8;
/// The status is given room for lines of this many letters.
const STATUS_COLUMNS: usize = 46;
pub(super) const PLAIN: u32 = 0xe0_e4_f0;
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

    /// Draws the help if it is asked for, and any notice or error.
    pub(super) fn draw_messages(&mut self, pen: &mut Pen, help: impl FnOnce() -> Vec<String>) {
        if self.shows_help {
            let help = help();
            let area = Area::around(pen.area.centre(), size_of_lines(pen.font, &help), pen.area);
            draw_box(pen, area, &help, PLAIN);
        }
        self.notice.take_if(|(_, until)| self.now > *until);
        let notice = self.notice.as_ref().map(|(notice, _)| (notice, PLAIN));
        if let Some((message, colour)) = notice.or(self.error.as_ref().map(|error| (error, ALARM)))
        {
            let room = pen.area.inset([MARGIN; 2]);
            let lines = textwrap::wrap(message, room.inset([PADDING; 2]).size[0] / pen.font.width);
            let lines: Vec<String> = lines.into_iter().take(6).map(String::from).collect();
            let area = Area::around(room.at([0.0, 1.0]), size_of_lines(pen.font, &lines), room);
            draw_box(pen, area, &lines, colour);
        }
    }

    pub(super) fn count_frame(&mut self) {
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

    pub(super) fn status(&self, show: &Show, storage: &str, paused: bool) -> Vec<String> {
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

/// The height of the overlay's text on a screen of this size. It grows on a large one.
pub(super) fn font_height([width, height]: [usize; 2]) -> usize {
    if height < 1000 { Font::SMALL } else { (height / 30).min(width / 50).max(Font::SMALL) }
}

pub(super) fn draw_status(pen: &mut Pen, status: &[String]) {
    draw_box(
        pen,
        Area { corner: [MARGIN; 2], size: size_of_lines(pen.font, status) },
        status,
        PLAIN,
    );
}

pub(super) fn status_area(font: &Font, status: &[String]) -> Area {
    let mut size = size_of_lines(font, status);
    size[0] = size[0].max(box_size(font, [STATUS_COLUMNS, 0])[0]);
    Area { corner: [MARGIN; 2], size }
}

pub(super) fn line_height(font: &Font) -> usize {
    font.height * 9 / 8
}

/// The width and height of a box for so many letters across and lines down.
pub(super) fn box_size(font: &Font, [columns, lines]: [usize; 2]) -> [usize; 2] {
    [columns * font.width, lines * line_height(font)].map(|side| side + 2 * PADDING)
}

fn size_of_lines(font: &Font, lines: &[String]) -> [usize; 2] {
    box_size(font, [lines.iter().map(|line| line.chars().count()).max().unwrap_or(0), lines.len()])
}

/// Writes lines on a dark box. Large text is for a hall, so there nothing shows through.
pub(super) fn draw_box(pen: &mut Pen, area: Area, lines: &[String], colour: u32) {
    let opacity = if pen.font.height == Font::SMALL { 200 } else { crate::pixel::FULL };
    pen.frame.tint(area.corner, area.size, 0x08_0a_14, opacity);
    let mut rest = area.inset([PADDING; 2]);
    lines.iter().for_each(|line| pen.write(rest.take(line_height(pen.font)), line, colour));
}

//! Boxes with words in them.

use sparklist_sim::pack;
use sparklist_trace::{Moment, Tag};

use super::{CHANGED, FAINT, PAPER};
use crate::area::{Area, Point};
use crate::contrast::{ink_on, lightened};
use crate::pen::Pen;

/// What the sky needs to know of the storage's drawing.
#[derive(Default)]
pub(super) struct Drawn {
    /// The particles that have a box.
    pub tags: Vec<Tag>,
    /// The one that `prev` points to.
    pub prev: Option<Tag>,
    /// A way from the current particle's box to where a line can go straight up.
    pub tie: Vec<Point>,
}

/// A box in its particle's colour, if it has one, and with a bright edge if it has just changed.
pub(super) fn draw(
    pen: &mut Pen,
    area: Area,
    moment: Moment,
    tag: Option<Tag>,
    lines: &[String],
    is_changed: bool,
) {
    let particle = tag.and_then(|tag| moment.particles().find(|particle| particle.id == tag.id));
    let colour = particle.map_or(PAPER, |particle| pack(particle.colour()));
    if is_changed {
        framed(pen, area, PAPER, CHANGED, 1.5);
        pen.fill(area.inset([(2.5 * pen.stroke()) as usize; 2]), colour);
    } else {
        framed(pen, area, colour, lightened(colour, PAPER), 1.0);
    }
    words(pen, area, lines, ink_on(colour));
}

/// A thin box where something was until the last move.
pub(super) fn vacated(pen: &mut Pen, area: Area, lines: [&str; 2]) {
    let area = area.inset([0, pen.lines(0.3) as usize]);
    framed(pen, area, PAPER, FAINT, 0.5);
    words(pen, area, &lines, FAINT);
}

/// Lines of text in the middle of an area.
pub(super) fn words(pen: &mut Pen, area: Area, lines: &[impl AsRef<str>], ink: u32) {
    let [x, y] = area.centre();
    for (index, line) in lines.iter().enumerate() {
        let down = index as f32 - (lines.len() - 1) as f32 / 2.0;
        pen.write_around([x, y + pen.lines(down)], line.as_ref(), ink);
    }
}

/// A rectangle whose edge is so many strokes wide.
fn framed(pen: &mut Pen, area: Area, colour: u32, edge: u32, strokes: f32) {
    pen.fill(area, edge);
    pen.fill(area.inset([(strokes * pen.stroke()).round() as usize; 2]), colour);
}

//! The lecture view: the sky, the storage and its code, stopped between two moves of a real pass.
//!
//! Everything here is drawn from one [`Moment`] of a trace. Nothing knows how a pass goes.
//!
//! [`Moment`]: sparklist_trace::Moment

mod boxes;
mod buffer;
mod cells;
mod close_up;
mod code;
mod fold;
mod layout;
mod sky;
#[cfg(test)]
mod tests;

use sparklist_sim::Show;
use sparklist_trace::Moment;

use crate::area::Area;
use crate::contrast::WHITE;
use crate::font::Font;
use crate::pen::Pen;
use crate::{Frame, Renderer};
pub(crate) use layout::Layout;

/// The most particles that the lecture view follows. It keeps five copies of them.
pub const MAX_LECTURE_PARTICLES: usize = 200_000;

// A GIF has these colours exactly, so it draws them without dithering.
const PAPER: u32 = 0x14_12_38;
const INK: u32 = WHITE;
const FAINT: u32 = 0xb4_c2_ff;
const CHANGED: u32 = 0xff_c2_38;
const PREV: u32 = 0x70_ff_b4;
const CURRENT: u32 = 0x70_ff_ff;

/// What there is to say, apart from the moment itself.
pub(crate) struct Captions<'a> {
    pub storage: &'a str,
    pub scene: &'a str,
    /// Such as "paused".
    pub state: &'a str,
    /// The bottom line.
    pub keys: &'a str,
    /// A close-up is only a blur at full speed.
    pub has_close_up: bool,
}

/// Draws the lecture view over the whole of a frame.
pub(crate) fn draw(
    frame: &mut Frame,
    font: &mut Font,
    renderer: &mut Renderer,
    show: &Show,
    moment: Moment,
    captions: &Captions,
) {
    let layout = Layout::new([frame.width, frame.height], &show.scene().stage);
    font.set_height(layout.line);
    frame.pixels.fill(PAPER);
    let pen = &mut Pen::new(frame, font);

    heading(pen, layout.heading, show, moment, captions);
    code::draw(&mut pen.within(layout.code), &moment.listing());
    let drawn = cells::draw(&mut pen.within(layout.cells), moment);
    sky::draw(pen, &layout, renderer, show, moment, &drawn, captions.has_close_up);

    let mut area = layout.explanation;
    for line in textwrap::wrap(&moment.explanation(), area.size[0] / font.width) {
        if area.size[1] >= font.height {
            pen.write(area.take(font.height), &line, INK);
        }
    }
    pen.write(layout.keys, captions.keys, FAINT);
}

fn heading(pen: &mut Pen, mut area: Area, show: &Show, moment: Moment, captions: &Captions) {
    let (trace, Captions { storage, scene, state, .. }) = (moment.trace(), captions);
    let (step, made, moves) = (trace.step(), moment.made(), trace.moves().len());
    let left = format!("{storage}   step {step}   move {made} of {moves}   ");
    pen.write(area.take_left(pen.measure(&left)[0]), &left, INK);
    pen.write(area.take_left(pen.measure(state)[0] + pen.font.width), state, CHANGED);
    let right = format!("{scene}, seed {}", show.seed());
    area.take_left(area.size[0].saturating_sub(pen.measure(&right)[0]));
    pen.write(area, &right, FAINT);
}

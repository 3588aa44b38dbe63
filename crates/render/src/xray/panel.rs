//! Lays out the panel: the figure, its chart, the map, and the map's key.

use sparklist_sim::STEPS_PER_SECOND;

use super::XRay;
use super::chart::SPAN;
use super::map::{self, EMPTY, FAR, NEAR, order_colour};
use crate::Frame;
use crate::area::Area;
use crate::font::Font;
use crate::pen::Pen;

const PAPER: u32 = 0x0a_0c_17;
const INK: u32 = 0xe0_e4_f0;
const FAINT: u32 = 0x9a_a2_ba;
/// With less room than this inside the margins, the panel is left blank.
const SMALLEST: [usize; 2] = [120, 160];

/// The height of text at which the panel's longest line fits, and that suits the frame's height.
pub(super) fn font_height(panel: Area) -> usize {
    (panel.size[0] * 10 / 222).min(panel.size[1] / 30).max(Font::SMALL)
}

impl XRay {
    pub(super) fn draw_panel(&mut self, frame: &mut Frame, panel: Area) {
        frame.fill(panel.corner, panel.size, PAPER);
        let mut rest = panel.inset([self.font.height * 2 / 3; 2]);
        if rest.size[0] < SMALLEST[0] || rest.size[1] < SMALLEST[1] {
            return;
        }
        let (line, height) = (self.font.height * 9 / 8, rest.size[1]);

        let headline = format!("{}: {} far", self.storage, percent(self.survey.far_share()));
        let area = rest.take(self.large_font.height + 2);
        Pen::new(frame, &self.large_font).write(area, &headline, INK);
        let pen = &mut Pen::new(frame, &self.font);
        pen.write(rest.take(line + 4), "hops that leave the neighbouring cache lines", FAINT);
        let top = self.chart.top();
        self.chart.draw(&mut pen.within(rest.take(height / 10)), top, INK);
        let seconds = SPAN as f32 / STEPS_PER_SECOND;
        let scale = format!("the last {seconds} s, from 0 to {:.0}%", top * 100.0);
        pen.write(rest.take(line + 8), &scale, FAINT);

        let caption = rest.take(line + 2);
        let map = rest.take(rest.size[1].saturating_sub(3 * line + 2));
        let places = self.map.draw(&mut pen.within(map), &self.survey);
        let (count, bytes) = (self.survey.addresses.len(), places * self.survey.stride);
        let what = if self.survey.is_columns { "x values" } else { "particles" };
        pen.write(caption, &format!("memory: {count} {what} in {}", amount(bytes)), INK);
        rest.take(2);
        draw_key(pen, [(); 3].map(|()| rest.take(line)), self.survey.one_in);
    }
}

fn draw_key(pen: &mut Pen, [mut cells, mut path, note]: [Area; 3], one_in: usize) {
    let mut swatch = entry(pen, &mut cells, "visited first to last");
    let width = swatch.size[0];
    (0..width).for_each(|x| pen.fill(swatch.take_left(1), order_colour(x as f32 / width as f32)));
    let swatch = entry(pen, &mut cells, "hole");
    pen.fill(swatch, EMPTY);

    for (words, colour, rise) in [("near hop", NEAR, 0.0), ("far", FAR, 0.5)] {
        let swatch = entry(pen, &mut path, words);
        pen.line(
            &[swatch.at([0.1, 0.5 + rise]), swatch.at([0.9, 0.5 - rise])],
            pen.stroke(),
            colour,
        );
    }
    for (words, is_first) in [("first", true), ("last", false)] {
        let swatch = entry(pen, &mut path, words);
        map::mark_end(pen, swatch.at([0.7, 0.5]), is_first);
    }
    if one_in > 1 {
        pen.write(note, &format!("1 in {one_in} links and far hops is drawn"), FAINT);
    }
}

/// Takes an entry off the start of a line, and writes its words. Returns the place for its swatch.
fn entry(pen: &mut Pen, line: &mut Area, words: &str) -> Area {
    let letter = pen.font.width;
    let swatch = line.take_left(3 * letter).inset([0, pen.font.height / 4]);
    line.take_left(letter);
    pen.write(line.take_left((words.len() + 1) * letter), words, FAINT);
    swatch
}

fn percent(share: f32) -> String {
    let decimals = usize::from(share > 0.0 && share < 0.1);
    format!("{:.decimals$}%", share * 100.0)
}

fn amount(bytes: usize) -> String {
    match bytes {
        ..0x10_0000 => format!("{} KiB", bytes.div_ceil(0x400)),
        _ => format!("{:.1} MiB", bytes as f32 / 0x10_0000 as f32),
    }
}

//! The sliders that edit an emitter's props while it runs.

use sparklist_sim::scene::Range;
use sparklist_sim::{Props, pack};

use super::overlay::{self, MARGIN, PADDING, PLAIN};
use crate::area::{Area, Point};
use crate::contrast::WHITE;
use crate::font::Font;
use crate::pen::Pen;

const LABELS: [&str; 7] = [
    "birth red",
    "birth green",
    "birth blue",
    "death red",
    "death green",
    "death blue",
    "lifetime",
];
const LIFETIMES: Range = Range::new(0.1, 15.0);
const CHANNEL: Range = Range::new(0.0, 255.0);
/// The widths of a label with its value, of a track, and of a swatch with its gap, in letters.
const COLUMNS: [usize; 3] = [18, 22, 3];

/// Where the panel is.
pub(super) struct Panel {
    pub area: Area,
    /// All the tracks, one above the other.
    tracks: Area,
}

impl Panel {
    /// In the top right corner of the sky or, if the status is there, under that.
    pub(super) fn new(font: &Font, sky: Area, status: Area) -> Self {
        let size = overlay::box_size(font, [COLUMNS.iter().sum(), LABELS.len()]);
        let mut area =
            Area { corner: [sky.size[0].saturating_sub(size[0] + MARGIN), MARGIN], size };
        if area.overlaps(status) {
            area.corner[1] = status.end()[1] + MARGIN;
        }
        let mut rest = area.inset([PADDING; 2]);
        rest.take_left(COLUMNS[0] * font.width);
        Self { area, tracks: rest.take_left(COLUMNS[1] * font.width) }
    }

    /// The slider in the row under a place in the window.
    pub(super) fn slider_at(&self, place: Point) -> Option<usize> {
        let down = (place[1] - self.tracks.corner[1] as f32) / self.tracks.size[1] as f32;
        let row = (down * LABELS.len() as f32) as usize;
        self.area.contains(place).then_some(row.min(LABELS.len() - 1))
    }

    /// The props once a slider has been dragged to `x`.
    pub(super) fn slide(&self, mut props: Props, slider: usize, x: f32) -> Props {
        let share = (x - self.tracks.corner[0] as f32) / self.tracks.size[0] as f32;
        let share = share.clamp(0.0, 1.0);
        match slider {
            0..3 => props.birth_colour.0[slider] = CHANNEL.at(share).round() as u8,
            3..6 => props.death_colour.0[slider - 3] = CHANNEL.at(share).round() as u8,
            _ => props.lifetime = (LIFETIMES.at(share) * 10.0).round() / 10.0,
        }
        props
    }

    pub(super) fn draw(&self, pen: &mut Pen, props: &Props) {
        let colours = [props.birth_colour.0, props.death_colour.0];
        let channels = colours.as_flattened().iter().map(|&channel| (f32::from(channel), CHANNEL));
        let sliders: Vec<_> = channels.chain([(props.lifetime, LIFETIMES)]).collect();

        let label = |(label, (value, _))| format!("{label:<12}{value:>4}");
        let lines: Vec<_> = LABELS.into_iter().zip(sliders.iter().copied()).map(label).collect();
        overlay::draw_box(pen, self.area, &lines, PLAIN);

        let (mut tracks, height) = (self.tracks, overlay::line_height(pen.font));
        for (value, range) in sliders {
            let share = ((value - range.min) / (range.max - range.min)).clamp(0.0, 1.0);
            let track = tracks.take(height);
            pen.fill(track.inset([0, height * 4 / 9]), 0x80_88_a0);
            pen.fill(
                Area::around(track.at([share, 0.5]), [height / 3, height * 2 / 3], self.area),
                WHITE,
            );
        }
        let corner = [self.tracks.end()[0] + pen.font.width, self.tracks.corner[1]];
        let mut swatches = Area { corner, size: [2 * pen.font.width, self.tracks.size[1]] };
        for colour in colours {
            pen.fill(swatches.take(3 * height).inset([0, 3]), pack(colour));
        }
    }
}

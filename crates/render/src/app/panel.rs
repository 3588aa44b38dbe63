//! The sliders that edit an emitter's props while it runs.

use sparklist_sim::scene::Range;
use sparklist_sim::{Props, pack};

use crate::Frame;
use crate::text::{self, CHAR_WIDTH, LINE_HEIGHT, PADDING};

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
/// Room for a label and its value, in characters.
const TEXT_COLUMNS: usize = 18;
const TRACK_WIDTH: usize = 150;
const SWATCH_WIDTH: usize = 14;
const WIDTH: usize = TEXT_COLUMNS * CHAR_WIDTH + TRACK_WIDTH + SWATCH_WIDTH + 3 * PADDING;
const TOP: usize = 8;

/// The panel, in the top right corner of a window.
pub(super) struct Panel {
    left: usize,
}

impl Panel {
    pub(super) fn new(window_width: usize) -> Self {
        Self { left: window_width.saturating_sub(WIDTH + TOP) }
    }

    fn track_left(&self) -> usize {
        self.left + PADDING + TEXT_COLUMNS * CHAR_WIDTH
    }

    /// The slider in the row under a place in the window.
    pub(super) fn slider_at(&self, [x, y]: [f32; 2]) -> Option<usize> {
        let row = (y - (TOP + PADDING) as f32) / LINE_HEIGHT as f32;
        let is_across = (self.left as f32..(self.left + WIDTH) as f32).contains(&x);
        (is_across && (0.0..LABELS.len() as f32).contains(&row)).then_some(row as usize)
    }

    /// The props once a slider has been dragged to `x`.
    pub(super) fn slide(&self, mut props: Props, slider: usize, x: f32) -> Props {
        let share = ((x - self.track_left() as f32) / TRACK_WIDTH as f32).clamp(0.0, 1.0);
        match slider {
            0..3 => props.birth_colour.0[slider] = CHANNEL.at(share).round() as u8,
            3..6 => props.death_colour.0[slider - 3] = CHANNEL.at(share).round() as u8,
            _ => props.lifetime = (LIFETIMES.at(share) * 10.0).round() / 10.0,
        }
        props
    }

    pub(super) fn draw(&self, screen: &mut Frame, props: &Props) {
        let colours = [props.birth_colour.0, props.death_colour.0];
        let channels = colours.as_flattened().iter().map(|&channel| (f32::from(channel), CHANNEL));
        let sliders: Vec<_> = channels.chain([(props.lifetime, LIFETIMES)]).collect();

        let columns = (WIDTH - 2 * PADDING).div_ceil(CHAR_WIDTH);
        let label = |(label, (value, _))| format!("{:columns$}", format!("{label:<12}{value:>4}"));
        let lines: Vec<_> = LABELS.into_iter().zip(sliders.iter().copied()).map(label).collect();
        text::boxed(screen, [self.left, TOP], &lines, 0xe0_e4_f0);

        let top_of = |row: usize| TOP + PADDING + row * LINE_HEIGHT;
        for (row, (value, range)) in sliders.into_iter().enumerate() {
            let share = ((value - range.min) / (range.max - range.min)).clamp(0.0, 1.0);
            let knob = self.track_left() + (share * TRACK_WIDTH as f32) as usize;
            screen.fill([self.track_left(), top_of(row) + 7], [TRACK_WIDTH, 2], 0x60_68_80);
            screen.fill([knob - 2, top_of(row) + 2], [5, 12], 0xff_ff_ff);
        }
        for (row, colour) in [0, 3].into_iter().zip(colours) {
            let corner = [self.track_left() + TRACK_WIDTH + PADDING, top_of(row) + 2];
            screen.fill(corner, [SWATCH_WIDTH, 3 * LINE_HEIGHT - 6], pack(colour));
        }
    }
}

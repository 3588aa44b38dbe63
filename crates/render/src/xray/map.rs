//! The map of memory, and the path that a pass takes through it.
//!
//! Addresses rise along a track that turns back at the end of each row, so neighbours in memory
//! are always neighbours on the map, and a straight sweep is one unbroken line.

use super::Survey;
use super::atlas::Atlas;
use super::survey::MOST_NAMED;
use crate::area::{Area, Point};
use crate::contrast::BLACK;
use crate::pen::Pen;
use crate::{Frame, pixel};

pub(super) const EMPTY: u32 = 0x21_25_37;
pub(super) const NEAR: u32 = 0xff_ff_ff;
pub(super) const FAR: u32 = 0xff_9a_50;
/// From the first particle visited to the last. It gets steadily lighter, so it reads in grey.
const ORDER: [u32; 3] = [0x40_38_b0, 0x10_84_a0, 0x58_c0_68];

/// From the top of one row of the track to the top of the next, and the part that is filled.
const PITCH: usize = 19;
const BAND: usize = 15;
const WIDEST_CELL: usize = 20;

/// The colour of the particle that is visited this far through the pass, from 0 to 1.
pub(super) fn order_colour(share: f32) -> u32 {
    let half = usize::from(share >= 0.5);
    pixel::mix(ORDER[half], ORDER[half + 1], pixel::level(2.0 * share - half as f32))
}

/// A dot for the first particle, or a ring for the last. A word would cover other cells.
pub(super) fn mark_end(pen: &mut Pen, centre: Point, is_first: bool) {
    pen.disc(centre, pen.lines(0.3), BLACK);
    pen.disc(centre, pen.lines(0.24), NEAR);
    if !is_first {
        pen.disc(centre, pen.lines(0.14), BLACK);
    }
}

#[derive(Default)]
pub(super) struct Map {
    /// How many places the track has room for. It changes seldom, so that the map keeps still.
    room: usize,
}

impl Map {
    /// Returns how many places are on the map.
    pub(super) fn draw(&mut self, pen: &mut Pen, survey: &Survey) -> usize {
        let atlas = Atlas::new(&survey.addresses, survey.stride);
        if atlas.places > self.room || 3 * atlas.places < 2 * self.room {
            self.room = atlas.places + atlas.places / 12;
        }
        let is_short = survey.addresses.len() <= MOST_NAMED;
        let zoom = if is_short { pen.font.height.div_ceil(12) } else { 1 };
        if let Some(track) = Track::new(pen.area, self.room, zoom) {
            track.draw(pen, &atlas, survey);
        }
        atlas.places
    }
}

/// Rows of columns. When there are more places than pixels across, a column is split into lanes.
struct Track {
    area: Area,
    columns_per_row: usize,
    lanes: usize,
    /// How many times its usual size a cell is.
    zoom: usize,
}

impl Track {
    fn new(area: Area, room: usize, zoom: usize) -> Option<Self> {
        let (width, rows) = (area.size[0], area.size[1] / (zoom * PITCH));
        (width >= zoom * WIDEST_CELL && rows > 0).then(|| {
            let lanes = room.div_ceil(rows * width).max(1);
            let columns_per_row = room.div_ceil(rows * lanes).max(width / (zoom * WIDEST_CELL));
            Self { area, columns_per_row, lanes, zoom }
        })
    }

    /// Where a column is in the area: its left and right edges, and its top.
    fn column(&self, column: usize) -> [usize; 3] {
        let (row, along) = (column / self.columns_per_row, column % self.columns_per_row);
        let along = if row % 2 == 0 { along } else { self.columns_per_row - 1 - along };
        let edge = |along: usize| along * self.area.size[0] / self.columns_per_row;
        [edge(along), edge(along + 1), row * self.zoom * PITCH]
    }

    fn centre(&self, column: usize) -> Point {
        let ([left, right, top], [x, y]) = (self.column(column), self.area.corner);
        [x + (left + right) / 2, y + top + self.zoom * BAND / 2].map(|at| at as f32 + 0.5)
    }

    /// Fills some of a column's rows of pixels. Wide columns are set a little apart.
    fn fill(&self, frame: &mut Frame, column: usize, [from, to]: [usize; 2], colour: u32) {
        let [left, right, top] = self.column(column);
        let gap =
            self.zoom * usize::from(self.area.size[0] >= 4 * self.zoom * self.columns_per_row);
        let [x, y] = self.area.corner;
        for y in y + top + self.zoom * from..y + top + self.zoom * to {
            frame.row_mut(y)[x + left..x + right - gap].fill(colour);
        }
    }

    fn draw(&self, pen: &mut Pen, atlas: &Atlas, survey: &Survey) {
        for column in 0..atlas.places.div_ceil(self.lanes) {
            self.fill(pen.frame, column, [0, BAND], EMPTY);
        }
        // The more far hops cross the cells, the more the cells give way to them.
        let level = pixel::level(1.0 - survey.far_share() * if self.lanes > 1 { 0.5 } else { 0.2 });
        let (mut near, mut far) = (Vec::new(), Vec::new());
        let mut last: Option<(usize, usize)> = None;
        for (order, &address) in survey.addresses.iter().enumerate() {
            let place = atlas.place(address);
            let (column, lane) = (place / self.lanes, place % self.lanes);
            let colour =
                pixel::dim(order_colour(order as f32 / survey.addresses.len() as f32), level);
            self.fill(pen.frame, column, [lane, lane + 1].map(|at| at * BAND / self.lanes), colour);

            match last.replace((address, column)) {
                Some((from, start)) if survey.is_far([from, address]) => {
                    far.extend(survey.is_drawn(address as u64).then_some([start, column]));
                }
                Some((_, start)) if start != column => near.push([start, column]),
                _ => {}
            }
        }

        let opacity = (7.0 / (far.len() as f32).sqrt()).clamp(0.4, 0.95);
        for (hops, colour, opacity) in [(near, NEAR, 0.95), (far, FAR, opacity)] {
            for hop in hops {
                let ends = hop.map(|column| self.centre(column));
                if self.zoom > 1 {
                    pen.edged_arrow(&ends, pen.stroke(), colour);
                } else {
                    pen.hairline(ends, colour, opacity);
                }
            }
        }
        let ends = survey.addresses.first().into_iter().chain(survey.addresses.last());
        for (&address, is_first) in ends.zip([true, false]) {
            mark_end(pen, self.centre(atlas.place(address) / self.lanes), is_first);
        }
    }
}

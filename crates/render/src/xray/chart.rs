//! The share of far hops over the last few seconds, across changes of storage.

use std::collections::VecDeque;

use super::map::{EMPTY, FAR};
use crate::area::Area;
use crate::pen::Pen;

/// How many steps the chart spans: ten seconds.
pub(super) const SPAN: u64 = 600;

struct Reading {
    step: u64,
    storage: &'static str,
    share: f32,
}

#[derive(Default)]
pub(super) struct Chart {
    /// In order of step, and all within [`SPAN`] of the last.
    readings: VecDeque<Reading>,
}

impl Chart {
    pub(super) fn add(&mut self, step: u64, storage: &'static str, share: f32) {
        self.readings.retain(|old| old.step < step && step - old.step < SPAN);
        self.readings.push_back(Reading { step, storage, share });
    }

    /// Draws from 0 at the bottom to `top`, with the newest reading on the right.
    pub(super) fn draw(&self, pen: &mut Pen, top: f32, ink: u32) {
        let area = pen.area;
        pen.fill(area, EMPTY);
        let ([left, upper], [width, height]) = (area.corner, area.size);
        let Some(now) = self.readings.back().filter(|_| height > 16) else { return };
        let across =
            |reading: &Reading| (SPAN - (now.step - reading.step)) as usize * width / SPAN as usize;
        let mut starts = Vec::new();
        let mut before: Option<&Reading> = None;
        for reading in &self.readings {
            let columns = across(before.unwrap_or(reading))..across(reading);
            let bar = (reading.share / top * (height - 1) as f32).round() as usize + 1;
            let corner = [left + columns.start, upper + height - bar];
            pen.frame.tint(corner, [columns.len(), bar], FAR, 110);
            pen.frame.fill(corner, [columns.len(), 1], FAR);
            if before.replace(reading).is_none_or(|before| before.storage != reading.storage) {
                starts.push((columns.start, reading.storage));
            }
        }
        let ends = starts.iter().skip(1).map(|(start, _)| *start).chain([width]);
        for (&(start, name), end) in starts.iter().zip(ends) {
            pen.frame.tint([left + start, upper], [1, height], ink, 120);
            if end - start > name.len() * pen.font.width + 4 {
                pen.write(Area { corner: [left + start + 4, upper], ..area }, name, ink);
            }
        }
    }

    /// The least of a few round shares that no reading is above.
    pub(super) fn top(&self) -> f32 {
        if self.readings.iter().all(|reading| reading.share <= 0.2) { 0.2 } else { 1.0 }
    }
}

//! A fixed-width font of any size, scaled from two bitmap sizes.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, RasterizedChar, get_raster};

/// The letters that it has: those of Latin-1. Any other is drawn as `?`.
const LAST_LETTER: char = 'ÿ';

/// The letters at one size.
#[derive(Clone)]
pub(crate) struct Font {
    /// Of every letter, in pixels.
    pub width: usize,
    /// Of a line, in pixels.
    pub height: usize,
    /// For each letter and each of its pixels, how much ink there is. Empty if it is missing.
    glyphs: Vec<Vec<u8>>,
}

impl Default for Font {
    fn default() -> Self {
        Self::new(Self::SMALL)
    }
}

impl Font {
    /// The height of the smaller bitmaps.
    pub(crate) const SMALL: usize = 16;

    pub(crate) fn new(height: usize) -> Self {
        let height = height.max(2);
        let width = (height * 9 + 10) / 20;
        let size = if height == Self::SMALL { RasterHeight::Size16 } else { RasterHeight::Size32 };
        let glyph = |letter| get_raster(letter, FontWeight::Regular, size);
        let glyphs = ('\0'..=LAST_LETTER).map(|letter| match glyph(letter) {
            Some(glyph) if height == Self::SMALL => glyph.pixels().to_vec(),
            Some(glyph) => scaled(glyph, [width, height]),
            None => Vec::new(),
        });
        Self { width, height, glyphs: glyphs.collect() }
    }

    /// Changes its size, if that differs.
    pub(crate) fn set_height(&mut self, height: usize) {
        if height.max(2) != self.height {
            *self = Self::new(height);
        }
    }

    /// A letter's ink, row by row.
    pub(crate) fn glyph(&self, letter: char) -> &[u8] {
        let found = self.glyphs.get(letter as usize).filter(|glyph| !glyph.is_empty());
        found.unwrap_or(&self.glyphs[usize::from(b'?')])
    }
}

/// Averages the ink under each new pixel, and then makes the strokes solid and their edges sharp.
fn scaled(glyph: RasterizedChar, [width, height]: [usize; 2]) -> Vec<u8> {
    let columns: Vec<_> = (0..width).map(|x| weights(x, width, glyph.width())).collect();
    let contrast = (height as f32 / glyph.height() as f32).max(1.0);
    let mut ink = Vec::with_capacity(width * height);
    for rows in (0..height).map(|y| weights(y, height, glyph.height())) {
        for columns in &columns {
            let row = |y| columns.iter().map(move |&(x, weight)| weight * ink_at(glyph, x, y));
            let mean: f32 = rows.iter().map(|&(y, weight)| weight * row(y).sum::<f32>()).sum();
            ink.push((128.0 + (mean - 96.0) * 1.4 * contrast) as u8);
        }
    }
    ink
}

fn ink_at(glyph: RasterizedChar, x: usize, y: usize) -> f32 {
    glyph.pixel(x, y).unwrap_or(0).into()
}

/// The old pixels that make up a new one along one axis, and the share that each has in it.
fn weights(index: usize, new: usize, old: usize) -> Vec<(usize, f32)> {
    let scale = old as f32 / new as f32;
    let (middle, span) = ((index as f32 + 0.5) * scale, scale.max(1.0));
    let (from, to) = (middle - span / 2.0, middle + span / 2.0);
    let overlap = |at: usize| (to.min(at as f32 + 1.0) - from.max(at as f32)) / span;
    (from as usize..to.ceil() as usize).map(|at| (at, overlap(at))).collect()
}

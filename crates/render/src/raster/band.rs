//! The rows that one thread draws on.

use std::ops::Range;

use crate::pixel;

/// Some whole rows of a frame.
pub(super) struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub width: usize,
    /// How far apart its rows are in `pixels`.
    pub stride: usize,
    /// Which of the frame's rows these are.
    pub rows: Range<usize>,
}

impl<'a> Band<'a> {
    pub(super) fn new(pixels: &'a mut [u32], width: usize, top: usize) -> Self {
        Self { rows: top..top + pixels.len() / width, pixels, width, stride: width }
    }

    /// A cache has few places for addresses that are a multiple of 2 kB apart. So when the rows
    /// are, as they are at a width of 1024, a sprite's rows push each other out of it.
    pub(super) fn rows_collide(&self) -> bool {
        self.stride.is_multiple_of(512)
    }

    /// Lets `draw` work on a copy whose rows are one cache line further apart.
    pub(super) fn with_padding(self, draw: impl FnOnce(Band<'_>)) {
        const PADDING: [u32; 16] = [0; 16];
        let stride = self.stride + PADDING.len();
        let mut copy = Vec::with_capacity(stride * self.rows.len());
        for row in self.pixels.chunks_exact(self.stride) {
            copy.extend_from_slice(row);
            copy.extend(PADDING);
        }
        draw(Band { pixels: &mut copy, width: self.width, stride, rows: self.rows });
        for (row, drawn) in self.pixels.chunks_exact_mut(self.stride).zip(copy.chunks(stride)) {
            row.copy_from_slice(&drawn[..self.stride]);
        }
    }
}

/// The pixels, of those `within`, whose centres are between two coordinates.
#[inline(always)]
pub(super) fn between(from: f32, to: f32, within: &Range<usize>) -> Range<usize> {
    let (first, end) = (within.start as i32 as f32, within.end as i32 as f32);
    let pixel = |edge: f32| pixel::floor(pixel::clamp(edge + 0.5, first, end)) as usize;
    pixel(from)..pixel(to)
}

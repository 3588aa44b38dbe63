//! The rows that one thread draws on.

use std::ops::Range;

use crate::pixel;

/// Some whole rows of a frame.
pub(super) struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub width: usize,
    /// Which of the frame's rows these are.
    pub rows: Range<usize>,
}

impl<'a> Band<'a> {
    pub(super) fn new(pixels: &'a mut [u32], width: usize, top: usize) -> Self {
        Self { rows: top..top + pixels.len() / width, pixels, width }
    }
}

/// The pixels, of those `within`, whose centres are between two coordinates.
#[inline(always)]
pub(super) fn between(from: f32, to: f32, within: &Range<usize>) -> Range<usize> {
    let (first, end) = (within.start as i32 as f32, within.end as i32 as f32);
    let pixel = |edge: f32| pixel::floor(pixel::clamp(edge + 0.5, first, end)) as usize;
    pixel(from)..pixel(to)
}

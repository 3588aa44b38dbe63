//! A rectangle of pixels.

use multiversion::multiversion;

use crate::pixel;

/// A picture, row by row from the top.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Frame {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// `width × height` colours, each `0xRRGGBB`.
    pub pixels: Vec<u32>,
}

impl Frame {
    /// A black frame.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![0; width * height] }
    }

    /// One row of pixels.
    pub fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }

    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [u32] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    /// Paints over a rectangle, as far as it is in the frame. `level` is the paint's opacity.
    pub(crate) fn tint(&mut self, [x, y]: [usize; 2], size: [usize; 2], colour: u32, level: u32) {
        let columns = x.min(self.width)..(x + size[0]).min(self.width);
        for y in y..(y + size[1]).min(self.height) {
            for pixel in &mut self.row_mut(y)[columns.clone()] {
                *pixel = pixel::mix(*pixel, colour, level);
            }
        }
    }

    pub(crate) fn fill(&mut self, corner: [usize; 2], size: [usize; 2], colour: u32) {
        self.tint(corner, size, colour, pixel::FULL);
    }
}

/// Takes `amount` from every channel.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
pub(crate) fn fade(pixels: &mut [u32], amount: u8) {
    if amount == u8::MAX {
        return pixels.fill(0);
    }
    // Vectors are quickest when they start on a cache line.
    let channels = bytemuck::cast_slice_mut::<u32, u8>(pixels);
    let (start, rest) =
        channels.split_at_mut(channels.as_ptr().align_offset(64).min(channels.len()));
    for part in [start, rest] {
        part.iter_mut().for_each(|channel| *channel = channel.saturating_sub(amount));
    }
}

/// [`pixel::add`] for whole rows.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
pub(crate) fn add_light(pixels: &mut [u32], light: &[u32]) {
    pixel::add(pixels, light);
}

/// The same as copying `under` to `pixels` and then [`add_light`], in one pass.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
pub(crate) fn copy_with_light(pixels: &mut [u32], under: &[u32], light: &[u32]) {
    let [under, light] = [under, light].map(bytemuck::cast_slice::<u32, u8>);
    let channels = bytemuck::cast_slice_mut::<u32, u8>(pixels);
    for ((channel, under), &light) in channels.iter_mut().zip(under).zip(light) {
        *channel = under.saturating_add(light);
    }
}

/// [`pixel::mix`] for whole rows.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
pub(crate) fn mix_rows(mixed: &mut [u32], under: &[u32], over: &[u32], level: u32) {
    for ((mixed, &under), &over) in mixed.iter_mut().zip(under).zip(over) {
        *mixed = pixel::mix(under, over, level);
    }
}

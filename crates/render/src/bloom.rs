//! The glow that bright light spreads into the air around it.
//!
//! The light is shrunk again and again, blurred at each size, and all the sizes are added back.

use multiversion::multiversion;

use crate::frame::add_light;
use crate::stretch::stretch;
use crate::{Frame, pixel};

/// The side of the square of pixels that makes one cell of the largest grid.
const CELL: usize = 4;
/// How many grids there are, each half the size of the last.
const GRIDS: usize = 4;
/// How much stronger each grid counts than the one before, as its light is spread more thinly.
const REACH: f32 = 1.15;

/// The light in each of a pixel's four bytes, of which one is always 0.
type Cell = [f32; 4];

#[derive(Default)]
struct Grid {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
}

/// Keeps its working space from one frame to the next.
#[derive(Default)]
pub(crate) struct Bloom {
    grids: [Grid; GRIDS],
    scratch: Vec<f32>,
    glow: Frame,
}

impl Bloom {
    /// Adds the glow of `light` to `picture`.
    pub(crate) fn add(&mut self, picture: &mut Frame, light: &Frame, strength: f32) {
        gather(&mut self.grids[0], light);
        spread(&mut self.grids, &mut self.scratch);
        to_pixels(&mut self.glow, &self.grids[0], strength / (GRIDS * CELL * CELL * 255) as f32);
        stretch(&self.glow, [light.width, light.height], |y, row| {
            add_light(picture.row_mut(y), row)
        });
    }
}

/// Sums each square of pixels into a cell.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
fn gather(grid: &mut Grid, light: &Frame) {
    (grid.width, grid.height) = (light.width / CELL, light.height / CELL);
    grid.cells.resize(grid.width * grid.height, [0.0; 4]);
    // The sums of each column of pixels, a channel at a time.
    let mut columns = vec![[0u16; 4]; light.width];
    let bands = light.pixels.chunks_exact(light.width * CELL);
    for (rows, cells) in bands.zip(grid.cells.chunks_exact_mut(grid.width)) {
        let row =
            |y: usize| bytemuck::cast_slice::<u32, u8>(&rows[y * light.width..][..light.width]);
        let (rows, sums) = ([row(0), row(1), row(2), row(3)], columns.as_flattened_mut());
        for index in 0..4 * light.width {
            sums[index] = rows.iter().map(|row| u16::from(row[index])).sum();
        }
        for (cell, square) in cells.iter_mut().zip(columns.as_chunks::<CELL>().0) {
            // No sum overflows, so the four channels can be added as one number.
            let sum: u64 = square.iter().map(|&column| bytemuck::cast::<_, u64>(column)).sum();
            let [a, b, c, d]: [u16; 4] = bytemuck::cast(sum);
            *cell = [a.into(), b.into(), c.into(), d.into()];
        }
    }
}

/// Leaves the blurred light of every size in the first grid.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
fn spread(grids: &mut [Grid; GRIDS], scratch: &mut Vec<f32>) {
    for size in 1..GRIDS {
        let [.., larger, smaller] = &mut grids[..=size] else { continue };
        smaller.shrink(larger);
    }
    for size in (0..GRIDS).rev() {
        if let [larger, smaller, ..] = &mut grids[size..] {
            larger.add_enlarged(smaller);
        }
        grids[size].blur(scratch);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
fn to_pixels(glow: &mut Frame, grid: &Grid, gain: f32) {
    (glow.width, glow.height) = (grid.width, grid.height);
    glow.pixels.resize(grid.cells.len(), 0);
    let channels = bytemuck::cast_slice_mut::<u32, u8>(&mut glow.pixels);
    for (channel, light) in channels.iter_mut().zip(grid.cells.as_flattened()) {
        *channel = pixel::nearest(pixel::clamp_share(light * gain) * 255.0) as u8;
    }
}

#[inline(always)]
fn weighted(mut a: Cell, a_weight: f32, b: Cell, b_weight: f32) -> Cell {
    a.iter_mut().zip(b).for_each(|(a, b)| *a = *a * a_weight + b * b_weight);
    a
}

impl Grid {
    /// A row, or the nearest one to it.
    #[inline(always)]
    fn row(&self, y: usize) -> &[Cell] {
        &self.cells[y.min(self.height - 1) * self.width..][..self.width]
    }

    #[inline(always)]
    fn shrink(&mut self, larger: &Grid) {
        (self.width, self.height) = (larger.width.div_ceil(2), larger.height.div_ceil(2));
        self.cells.resize(self.width * self.height, [0.0; 4]);
        let sum = |pair: &[Cell]| weighted(pair[0], 1.0, pair[pair.len() - 1], 1.0);
        for (y, row) in self.cells.chunks_exact_mut(self.width).enumerate() {
            let squares = larger.row(2 * y).chunks(2).zip(larger.row(2 * y + 1).chunks(2));
            for (cell, (upper, lower)) in row.iter_mut().zip(squares) {
                *cell = weighted(sum(upper), 0.25, sum(lower), 0.25);
            }
        }
    }

    /// Each small cell covers four. The blur that follows smooths their edges away.
    #[inline(always)]
    fn add_enlarged(&mut self, smaller: &Grid) {
        for (y, row) in self.cells.chunks_exact_mut(self.width).enumerate() {
            for (pair, &small) in row.chunks_mut(2).zip(smaller.row(y / 2)) {
                pair.iter_mut().for_each(|cell| *cell = weighted(*cell, 1.0, small, REACH));
            }
        }
    }

    /// Weights of 1, 2, 1, downward and then across.
    #[inline(always)]
    fn blur(&mut self, scratch: &mut Vec<f32>) {
        let len = 4 * self.width;
        scratch.resize(scratch.len().max(len * self.height), 0.0);
        for (y, row) in scratch.chunks_exact_mut(len).take(self.height).enumerate() {
            let near = [y.saturating_sub(1), y, y + 1];
            smooth(row, near.map(|y| self.row(y).as_flattened()));
        }
        let rows = self.cells.as_flattened_mut().chunks_exact_mut(len);
        for (row, source) in rows.zip(scratch.chunks_exact(len)) {
            // The cells at the two ends stay as they are.
            row.copy_from_slice(source);
            if self.width > 2 {
                smooth(&mut row[4..], [source, &source[4..], &source[8..]]);
            }
        }
    }
}

#[inline(always)]
fn smooth(smoothed: &mut [f32], [before, here, after]: [&[f32]; 3]) {
    for (((smoothed, a), b), c) in smoothed.iter_mut().zip(before).zip(here).zip(after) {
        *smoothed = (a + c) * 0.25 + b * 0.5;
    }
}

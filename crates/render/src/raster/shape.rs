//! Points, discs, squares and glows, drawn in upright strips that are one vector wide.

use std::ops::Range;

use sparklist_sim::scene::Shape;

use super::band::{Band, between};
use super::blending::{Blending, LANES};
use crate::pixel::{self, clamp_share};
use crate::sprite::Sprite;

/// The width of a small shape's only strip.
const NARROW: usize = LANES / 2;

/// How far from its centre, along either axis, a sprite's shape can change a pixel.
#[inline(always)]
pub(super) fn reach<B: Blending>(sprite: &Sprite) -> f32 {
    let radius = sprite.radius;
    match sprite.shape {
        Shape::Point => 0.0,
        Shape::Disc => radius + 0.5,
        Shape::Square => (radius + 0.5) * (sprite.facing[0].abs() + sprite.facing[1].abs()),
        Shape::Glow if radius < NARROW as f32 => radius,
        Shape::Glow => {
            // Its rim is too faint to show. This coverage is a little too low to round up.
            let unseen = (B::FAINTEST as f32 - 0.55) / pixel::FULL as f32 / sprite.opacity;
            // The power of 3/8 is quicker to find than the cube root, and below 1 it is smaller.
            let fourth_root = unseen.sqrt().sqrt();
            radius * clamp_share(1.0 - fourth_root * fourth_root.sqrt()).sqrt()
        }
    }
}

#[inline(always)]
pub(super) fn draw<B: Blending>(band: &mut Band<'_>, sprite: &Sprite, reach: f32) {
    let radius = sprite.radius;
    match sprite.shape {
        Shape::Point => point::<B>(band, sprite),
        Shape::Disc => cover::<B>(band, sprite, reach, |dx, dy| {
            clamp_share(radius + 0.5 - (dx * dx + dy * dy).sqrt()) * clamp_share(2.0 * radius)
        }),
        Shape::Square => {
            let [cos, sin] = sprite.facing;
            let inside =
                |along: f32| clamp_share(radius + 0.5 - along) - clamp_share(0.5 - radius - along);
            cover::<B>(band, sprite, reach, |dx, dy| {
                inside((dx * cos + dy * sin).abs()) * inside((dy * cos - dx * sin).abs())
            });
        }
        Shape::Glow => {
            let scale = 1.0 / (radius * radius);
            cover::<B>(band, sprite, reach, |dx, dy| {
                // Outside the circle this is negative, which gives a level of 0.
                let nearness = 1.0 - (dx * dx + dy * dy) * scale;
                nearness * nearness * nearness
            });
        }
    }
}

#[inline(always)]
fn point<B: Blending>(band: &mut Band<'_>, sprite: &Sprite) {
    let [x, y] = sprite.centre;
    let (column, row) = (x as u32 as usize, y as u32 as usize);
    if x >= 0.0 && y >= 0.0 && column < band.width && band.rows.contains(&row) {
        let pixel = &mut band.pixels[(row - band.rows.start) * band.stride + column];
        B::lay(std::array::from_mut(pixel), sprite.colour, [pixel::level(sprite.opacity)]);
    }
}

/// Draws a shape from its `coverage` of the pixel that is so far across and down from its centre.
#[inline(always)]
fn cover<B: Blending>(
    band: &mut Band<'_>,
    sprite: &Sprite,
    reach: f32,
    coverage: impl Fn(f32, f32) -> f32,
) {
    let [cx, cy] = sprite.centre;
    let columns = between(cx - reach, cx + reach, &(0..band.width));
    let rows = between(cy - reach, cy + reach, &band.rows);
    if columns.is_empty() || rows.is_empty() {
        return;
    }
    if columns.len() <= NARROW {
        return strip::<B, NARROW>(band, sprite, columns.start, rows, &coverage);
    }
    for left in columns.step_by(LANES) {
        // A circle is less tall away from its middle.
        let gap = (left as i32 as f32 - cx).max(cx - (left + LANES) as i32 as f32).max(0.0);
        let half_chord = ((reach - gap) * (reach + gap)).sqrt();
        let half_height = if sprite.shape == Shape::Square { reach } else { half_chord };
        let rows = between(cy - half_height, cy + half_height, &band.rows);
        strip::<B, LANES>(band, sprite, left, rows, &coverage);
    }
}

/// Draws `N` columns of a shape.
#[inline(always)]
fn strip<B: Blending, const N: usize>(
    band: &mut Band<'_>,
    sprite: &Sprite,
    left: usize,
    rows: Range<usize>,
    coverage: &impl Fn(f32, f32) -> f32,
) {
    let Sprite { centre: [cx, cy], colour, .. } = *sprite;
    // At the right edge a strip moves left to fit, and skips the columns that aren't its own.
    let start = left.min(band.width - N);
    let (mut dx, mut peak) = ([0.0; N], [0.0; N]);
    for lane in 0..N {
        let x = start as i32 + lane as i32;
        dx[lane] = x as f32 + 0.5 - cx;
        peak[lane] = if x >= left as i32 { sprite.opacity * pixel::FULL as f32 } else { 0.0 };
    }
    let (pixels, stride) = (&mut *band.pixels, band.stride);
    let mut at = (rows.start - band.rows.start) * stride + start;
    let mut y = rows.start as i32 as f32 + 0.5;
    for _ in rows {
        let Some(run) = pixels[at..].first_chunk_mut::<N>() else { return };
        let mut levels = [0; N];
        for lane in 0..N {
            levels[lane] = pixel::nearest_level(coverage(dx[lane], y - cy) * peak[lane]);
        }
        B::lay(run, colour, levels);
        (at, y) = (at + stride, y + 1.0);
    }
}

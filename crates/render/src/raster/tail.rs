//! A tail: a smooth line, one pixel wide, that dims toward its far end.
//!
//! The line is followed along the axis on which it is longer. At each pixel of the way it passes
//! between two pixels, and the nearer gets more of its colour.

use std::ops::Range;

use super::band::{Band, between};
use super::blending::{Blending, Dots, LANES};
use crate::pixel;
use crate::sprite::Sprite;

/// The line and the band, on one axis.
struct Axis {
    head: f32,
    end: f32,
    inside: Range<usize>,
    /// How far apart neighbouring pixels are in memory.
    stride: u32,
}

#[inline(always)]
pub(super) fn draw(
    band: &mut Band<'_>,
    blending: &mut impl Blending,
    sprite: &Sprite,
    end: [f32; 2],
) {
    let x = Axis { head: sprite.centre[0], end: end[0], inside: 0..band.width, stride: 1 };
    let y = Axis {
        head: sprite.centre[1],
        end: end[1],
        inside: band.rows.clone(),
        stride: band.stride as u32,
    };
    let is_flat = (x.end - x.head).abs() >= (y.end - y.head).abs();
    let (along, across) = if is_flat { (x, y) } else { (y, x) };
    let per_pixel = 1.0 / (along.end - along.head);
    let (low, high) = (across.inside.start as i32 as f32, across.inside.end as i32 as f32);
    let first_place = (band.rows.start * band.stride) as u32;

    let mut way = between(along.head.min(along.end), along.head.max(along.end), &along.inside);
    while !way.is_empty() {
        let mut sides = [Dots { places: [0; _], levels: [0; _], len: way.len().min(LANES) }; 2];
        for lane in 0..LANES {
            let major = way.start as u32 + lane as u32;
            let share = (major as i32 as f32 + 0.5 - along.head) * per_pixel;
            let minor = across.head + (across.end - across.head) * share + 0.5;
            let opacity = sprite.opacity * (1.0 - 0.8 * share);
            let second = pixel::floor(minor);
            let nearness = minor - second as i32 as f32;
            let place = (major * along.stride)
                .wrapping_add(second.wrapping_mul(across.stride))
                .wrapping_sub(first_place);
            for (back, weight) in [(0, nearness), (1, 1.0 - nearness)] {
                // What is outside the band is drawn at level 0 inside it, which saves a branch.
                let shows = (minor >= low + back as f32) & (minor < high + back as f32);
                let place = place.wrapping_sub(back as u32 * across.stride);
                sides[back].places[lane] = if shows { place } else { lane as u32 };
                sides[back].levels[lane] = if shows { pixel::level(opacity * weight) } else { 0 };
            }
        }
        blending.scatter(band.pixels, sprite.colour, &sides[0]);
        blending.scatter(band.pixels, sprite.colour, &sides[1]);
        way.start += LANES;
    }
}

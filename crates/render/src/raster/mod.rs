//! Draws sprites, on more threads when that pays.
//!
//! First the sprites are made, and sorted into the bands of rows that they touch. Then each band is
//! drawn while it is in the cache. A pixel is in just one band, and gets its sprites in the same
//! order on any number of threads.

mod band;
mod blending;
mod shape;
mod tail;

use multiversion::multiversion;
use sparklist_sim::scene::Blend;

use self::band::Band;
use self::blending::{Add, Blending, Over};
use crate::sprite::Sprite;
use crate::{Frame, threads};

/// The height of a band.
const BAND_ROWS: usize = 64;
/// One thread makes this many sprites at a time.
const GROUP: usize = 2048;
/// With less than this to draw, by [`Sprite::cost`], waking threads costs more than it saves.
const THREADS_PAY_FROM: f32 = 2_000_000.0;
/// With fewer sprites than this in a band, copying it costs more than it saves.
const PADDING_PAYS_FROM: usize = 1000;

/// Keeps its working space from one frame to the next.
#[derive(Default)]
pub(crate) struct Raster {
    groups: Vec<Group>,
}

impl Raster {
    /// Draws the sprite of each item that has one, in order.
    pub(crate) fn draw<T: Sync>(
        &mut self,
        frame: &mut Frame,
        blend: Blend,
        items: &[T],
        sprite: impl Fn(&T) -> Option<Sprite> + Sync,
    ) {
        match blend {
            Blend::Add => self.draw_with::<Add, T>(frame, items, sprite),
            Blend::Over => self.draw_with::<Over, T>(frame, items, sprite),
        }
    }

    fn draw_with<B: Blending, T: Sync>(
        &mut self,
        frame: &mut Frame,
        items: &[T],
        sprite: impl Fn(&T) -> Option<Sprite> + Sync,
    ) {
        let (count, bands) = (items.len().div_ceil(GROUP), frame.height.div_ceil(BAND_ROWS));
        self.groups.resize_with(count.max(self.groups.len()), Group::default);
        let groups = &mut self.groups[..count];
        let tasks = groups.iter_mut().zip(items.chunks(GROUP));
        threads::for_each(count > 2, tasks, |(group, items)| {
            group.clear(bands);
            for item in items {
                if let Some(sprite) = sprite(item) {
                    group.add(sprite, shape::reach::<B>(&sprite));
                }
            }
        });

        let threads_pay = groups.iter().map(|group| group.cost).sum::<f32>() >= THREADS_PAY_FROM;
        let bands = frame.pixels.chunks_mut(frame.width * BAND_ROWS).enumerate();
        threads::for_each(threads_pay, bands, |(index, pixels)| {
            let band = Band::new(pixels, frame.width, index * BAND_ROWS);
            let sprites: usize = groups.iter().map(|group| group.bands[index].len()).sum();
            if band.rows_collide() && sprites >= PADDING_PAYS_FROM {
                band.with_padding(|band| draw_band::<B>(band, groups));
            } else if sprites > 0 {
                draw_band::<B>(band, groups);
            }
        });
    }
}

/// Some successive sprites. Threads write to neighbouring groups, so each has its own cache line.
#[derive(Default)]
#[repr(align(64))]
struct Group {
    /// For each band, the sprites that may touch it, with the reach of their shapes.
    bands: Vec<Vec<(Sprite, f32)>>,
    cost: f32,
}

impl Group {
    fn clear(&mut self, bands: usize) {
        self.bands.resize_with(bands, Vec::new);
        self.bands.iter_mut().for_each(Vec::clear);
        self.cost = 0.0;
    }

    #[inline(always)]
    fn add(&mut self, sprite: Sprite, reach: f32) {
        let y = sprite.centre[1];
        let (tail_y, margin) = (sprite.tail.map_or(y, |end| end[1]), reach.max(1.0));
        let band = |y: f32| y as u32 as usize / BAND_ROWS;
        let (first, last) =
            (band((y - margin).min(tail_y - 1.0)), band((y + margin).max(tail_y + 1.0)));
        for band in first..self.bands.len().min(last + 1) {
            self.bands[band].push((sprite, reach));
        }
        self.cost += sprite.cost();
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
fn draw_band<B: Blending>(mut band: Band<'_>, groups: &[Group]) {
    let (index, mut blending) = (band.rows.start / BAND_ROWS, B::new());
    for group in groups {
        for (sprite, reach) in &group.bands[index] {
            if let Some(end) = sprite.tail {
                tail::draw(&mut band, &mut blending, sprite, end);
            }
            shape::draw::<B>(&mut band, sprite, *reach);
        }
    }
    blending.finish(band.pixels);
}

//! The two ways to put colour on pixels.

use crate::additions::Additions;
use crate::pixel;

/// How many pixels fit in the widest vector. No stage is narrower.
pub(super) const LANES: usize = 16;
/// How many scattered additions are made together.
const WAITING: usize = 512;

/// A [`Blend`](sparklist_sim::scene::Blend) as a type, so that each gets loops of its own.
pub(super) trait Blending {
    /// No lower level changes a pixel.
    const FAINTEST: u32;

    fn new() -> Self;

    /// Puts a colour on pixels that are side by side, each at its own level.
    fn lay<const N: usize>(pixels: &mut [u32; N], colour: u32, levels: [u32; N]);

    /// The same, for pixels that are apart. It may wait until [`finish`](Self::finish).
    fn scatter(&mut self, pixels: &mut [u32], colour: u32, dots: &Dots);

    fn finish(&mut self, _pixels: &mut [u32]) {}
}

/// Places in a band, and a level for each. Only the first `len` count.
#[derive(Clone, Copy)]
pub(super) struct Dots {
    pub places: [u32; LANES],
    pub levels: [u32; LANES],
    pub len: usize,
}

/// Light can be added in any order, so scattered additions wait.
pub(super) struct Add(Additions);

impl Blending for Add {
    const FAINTEST: u32 = 2;

    fn new() -> Self {
        Self(Additions::with_capacity(WAITING))
    }

    #[inline(always)]
    fn lay<const N: usize>(pixels: &mut [u32; N], colour: u32, levels: [u32; N]) {
        pixel::add(pixels, &lights(colour, levels));
    }

    #[inline(always)]
    fn scatter(&mut self, pixels: &mut [u32], colour: u32, dots: &Dots) {
        let room = self.0.room(LANES, pixels);
        room.0.copy_from_slice(&dots.places);
        room.1.copy_from_slice(&lights(colour, dots.levels));
        self.0.keep(dots.len);
    }

    fn finish(&mut self, pixels: &mut [u32]) {
        self.0.add_to(pixels);
    }
}

#[inline(always)]
fn lights<const N: usize>(colour: u32, mut levels: [u32; N]) -> [u32; N] {
    for level in &mut levels {
        *level = pixel::dim(colour, *level);
    }
    levels
}

/// Paint must be laid on in order, so nothing waits.
pub(super) struct Over;

impl Blending for Over {
    const FAINTEST: u32 = 1;

    fn new() -> Self {
        Self
    }

    #[inline(always)]
    fn lay<const N: usize>(pixels: &mut [u32; N], colour: u32, levels: [u32; N]) {
        for lane in 0..N {
            pixels[lane] = pixel::mix(pixels[lane], colour, levels[lane]);
        }
    }

    #[inline(always)]
    fn scatter(&mut self, pixels: &mut [u32], colour: u32, dots: &Dots) {
        for (&place, level) in dots.places[..dots.len].iter().zip(dots.levels) {
            pixels[place as usize] = pixel::mix(pixels[place as usize], colour, level);
        }
    }
}

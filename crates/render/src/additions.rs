//! Light that is waiting to be added at scattered places.

use std::slice;

use crate::pixel;

/// Light can be added in any order. So vector instructions work out many additions first, and
/// then one plain loop makes them all, in which the processor can fetch many pixels at once.
pub(crate) struct Additions {
    places: Vec<u32>,
    lights: Vec<u32>,
    /// How many are waiting.
    len: usize,
}

impl Additions {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self { places: vec![0; capacity], lights: vec![0; capacity], len: 0 }
    }

    /// Room for so many more places and lights. If there is none, it first adds what is waiting.
    #[inline(always)]
    pub(crate) fn room(&mut self, count: usize, pixels: &mut [u32]) -> (&mut [u32], &mut [u32]) {
        if self.len + count > self.places.len() {
            self.add_to(pixels);
        }
        (&mut self.places[self.len..][..count], &mut self.lights[self.len..][..count])
    }

    /// Keeps the first so many of those that have just been written in the [`room`](Self::room).
    #[inline(always)]
    pub(crate) fn keep(&mut self, count: usize) {
        self.len += count;
    }

    /// Adds all that is waiting. Compiled on its own, this adds a pixel in one instruction.
    #[inline(never)]
    pub(crate) fn add_to(&mut self, pixels: &mut [u32]) {
        let len = std::mem::take(&mut self.len);
        for (&place, light) in self.places[..len].iter().zip(&self.lights) {
            pixel::add(slice::from_mut(&mut pixels[place as usize]), slice::from_ref(light));
        }
    }
}

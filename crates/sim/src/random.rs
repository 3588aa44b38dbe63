//! Random numbers that don't depend on the order of visits.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::Rgb;
use crate::scene::{Range, Shade};

/// Mixes the bits of a number, so that neighbours give unrelated results (SplitMix64's finish).
#[inline]
pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// What a particle's draws are for. Each purpose gets a generator of its own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Timing = 1,
    Launch,
    Target,
    Burst,
}

/// One random number, before it is given a range.
#[derive(Clone, Copy, Default)]
pub(crate) struct Draw(u32);

impl Draw {
    #[inline(always)]
    pub(crate) fn share(self) -> f32 {
        (self.0 >> 8) as f32 / (1 << 24) as f32
    }

    #[inline(always)]
    pub(crate) fn whole(self, [min, max]: [u32; 2]) -> u32 {
        min + ((u64::from(self.0) * u64::from(max - min + 1)) >> 32) as u32
    }
}

/// A private generator. None is ever shared between two particles' visits.
#[derive(Clone, Debug)]
pub struct Draws(Xoshiro256PlusPlus);

impl Draws {
    /// The same seed gives the same draws on every platform.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub(crate) fn of(seed: u64, id: u64, purpose: Purpose) -> Self {
        Self::new(scramble(scramble(seed).wrapping_add(purpose as u64)) ^ scramble(id))
    }

    /// Another generator, whose draws don't disturb this one's.
    #[inline]
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    #[inline(always)]
    pub(crate) fn draw(&mut self) -> Draw {
        Draw(self.0.next_u32())
    }

    /// From 0 up to, but not including, 1.
    #[inline]
    pub fn share(&mut self) -> f32 {
        self.draw().share()
    }

    /// Any number in the range.
    #[inline]
    pub fn within(&mut self, range: Range) -> f32 {
        range.at(self.share())
    }

    /// Any whole number from `min` to `max`, both included.
    #[inline]
    pub fn whole(&mut self, ends: [u32; 2]) -> u32 {
        self.draw().whole(ends)
    }

    /// Any index into `len` things.
    pub fn index(&mut self, len: usize) -> usize {
        self.whole([0, len as u32 - 1]) as usize
    }

    pub(crate) fn colour(&mut self, shade: &Shade) -> Rgb {
        shade.0.map(|channel| self.whole(channel.ends()) as u8)
    }
}

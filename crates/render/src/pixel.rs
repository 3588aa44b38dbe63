//! Arithmetic on `0xRRGGBB` pixels, written so that loops over them become vector instructions.

/// The level of a colour at full strength. Levels run from 0 to this.
pub(crate) const FULL: u32 = 256;

/// Adds light, each channel stopping at 255. The order of the additions can't change the sum.
#[inline(always)]
pub(crate) fn add(pixels: &mut [u32], light: &[u32]) {
    let channels = bytemuck::cast_slice_mut::<u32, u8>(pixels);
    for (channel, light) in channels.iter_mut().zip(bytemuck::cast_slice::<u32, u8>(light)) {
        *channel = channel.saturating_add(*light);
    }
}

/// Dims a colour to `level`.
#[inline(always)]
pub(crate) fn dim(colour: u32, level: u32) -> u32 {
    mix(0, colour, level)
}

/// Paints `over` onto `under`, with `level` as its opacity.
#[inline(always)]
pub(crate) fn mix(under: u32, over: u32, level: u32) -> u32 {
    // Red and blue are far enough apart to share a multiplication.
    let part = |mask: u32| {
        let change = (over & mask).wrapping_sub(under & mask).wrapping_mul(level) >> 8;
        (under & mask).wrapping_add(change) & mask
    };
    part(0xff_00_ff) | part(0x00_ff_00)
}

/// A share from 0 to 1 as a level.
#[inline(always)]
pub(crate) fn level(share: f32) -> u32 {
    nearest_level(share * FULL as f32)
}

/// The level that is nearest to a number. NaN becomes 0.
#[inline(always)]
pub(crate) fn nearest_level(number: f32) -> u32 {
    nearest(clamp(number, 0.0, FULL as f32))
}

/// Keeps a number from 0 to 1. NaN becomes 0.
#[inline(always)]
pub(crate) fn clamp_share(share: f32) -> f32 {
    clamp(share, 0.0, 1.0)
}

/// Unlike [`f32::clamp`], this is two instructions, and NaN becomes `least`.
#[inline(always)]
pub(crate) fn clamp(number: f32, least: f32, most: f32) -> f32 {
    let number = if number > least { number } else { least };
    if number < most { number } else { most }
}

/// Rounds a number from 0 to 2²² by adding one so large that the fraction falls off. Unlike
/// `as u32`, this has a vector form.
#[inline(always)]
pub(crate) fn nearest(number: f32) -> u32 {
    (number + 12_582_912.0).to_bits() & 0x3f_ffff
}

/// Rounds a number from 0 to 2²² down, in a way that has a vector form.
#[inline(always)]
pub(crate) fn floor(number: f32) -> u32 {
    let nearest = nearest(number);
    nearest.wrapping_sub(u32::from(nearest as i32 as f32 > number))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use sparklist_sim::{pack, unpack};

    proptest! {
        #[test]
        fn light_adds_channel_by_channel_and_saturates(a: [u8; 3], b: [u8; 3]) {
            let sum = [0, 1, 2].map(|channel| a[channel].saturating_add(b[channel]));
            let mut pixels = [pack(a)];
            super::add(&mut pixels, &[pack(b)]);
            prop_assert_eq!(pixels, [pack(sum)]);
        }

        #[test]
        fn paint_mixes_channel_by_channel(a: [u8; 3], b: [u8; 3], level in 0..=256u32) {
            let mix = |i: usize| (u32::from(a[i]) * (256 - level) + u32::from(b[i]) * level) / 256;
            let mixed = unpack(super::mix(pack(a), pack(b), level));
            prop_assert_eq!(mixed.map(u32::from), [0, 1, 2].map(mix));
        }
    }
}

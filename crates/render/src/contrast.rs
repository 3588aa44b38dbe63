//! Colours that can be told apart from the back of a hall, by the measure of WCAG 2.

use sparklist_sim::unpack;

use crate::pixel;

/// The least contrast for text and lines.
const READABLE: f32 = 4.5;

pub(crate) const BLACK: u32 = 0;
pub(crate) const WHITE: u32 = 0xff_ff_ff;

/// From 1, for two of the same colour, to 21, for black and white.
pub(crate) fn contrast(a: u32, b: u32) -> f32 {
    let [a, b] = [a, b].map(|colour| luminance(colour) + 0.05);
    a.max(b) / a.min(b)
}

/// Black or white, whichever stands out more. That is always readable.
pub(crate) fn ink_on(paper: u32) -> u32 {
    if contrast(BLACK, paper) > contrast(WHITE, paper) { BLACK } else { WHITE }
}

/// A colour, with as much white in it as it needs to be readable on dark paper.
pub(crate) fn lightened(colour: u32, paper: u32) -> u32 {
    let mut tints = (0..pixel::FULL).step_by(16).map(|level| pixel::mix(colour, WHITE, level));
    tints.find(|&tint| contrast(tint, paper) >= READABLE).unwrap_or(WHITE)
}

fn luminance(colour: u32) -> f32 {
    let [red, green, blue] = unpack(colour).map(|channel| match f32::from(channel) / 255.0 {
        share @ ..=0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lightest_readable_grey_on_white_is_the_well_known_one() {
        assert!((contrast(BLACK, WHITE) - 21.0).abs() < 0.001);
        assert!(contrast(0x76_76_76, WHITE) >= 4.5 && contrast(0x77_77_77, WHITE) < 4.5);
    }

    proptest::proptest! {
        #[test]
        fn every_colour_has_a_readable_ink_and_outline(colour in 0..=WHITE) {
            proptest::prop_assert!(contrast(ink_on(colour), colour) >= 4.5);
            proptest::prop_assert!(contrast(lightened(colour, 0x14_12_38), 0x14_12_38) >= 4.5);
        }
    }
}

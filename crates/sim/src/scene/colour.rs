//! Colours, and the ways of writing them in a file.

use serde::Deserialize;

use super::value::WrittenRange;
use super::{Range, Scene};
use crate::{Rgb, unpack};

/// The colours that have names, as CSS has them.
const NAMED: [(&str, u32); 14] = [
    ("black", 0x00_00_00),
    ("white", 0xff_ff_ff),
    ("grey", 0x80_80_80),
    ("gray", 0x80_80_80),
    ("red", 0xff_00_00),
    ("orange", 0xff_a5_00),
    ("yellow", 0xff_ff_00),
    ("gold", 0xff_d7_00),
    ("green", 0x00_80_00),
    ("cyan", 0x00_ff_ff),
    ("blue", 0x00_00_ff),
    ("purple", 0x80_00_80),
    ("magenta", 0xff_00_ff),
    ("pink", 0xff_c0_cb),
];

/// A colour whose channels may be ranges. Written as `"orange"`, `"#ff8000"` or `[255, [100, 140], 0]`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "WrittenColour")]
pub struct Shade(pub [Range; 3]);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a colour such as \"#ff8000\" or [255, 128, 0]")]
enum WrittenColour {
    Word(String),
    Channels([WrittenRange; 3]),
}

impl TryFrom<WrittenColour> for Shade {
    type Error = String;

    fn try_from(written: WrittenColour) -> Result<Self, String> {
        match written {
            WrittenColour::Word(word) => {
                let is_hex = |hex: &&str| hex.len() == 6 && !hex.starts_with('+');
                let hex = word.strip_prefix('#').filter(is_hex);
                let rgb = hex.and_then(|hex| u32::from_str_radix(hex, 16).ok());
                let named = NAMED.iter().find(|(name, _)| *name == word).map(|&(_, rgb)| rgb);
                let rgb = rgb.or(named).ok_or_else(|| {
                    let names = NAMED.map(|(name, _)| name).join(", ");
                    format!("{word:?} is no colour; write one as \"#ff8000\", or as one of {names}")
                })?;
                Ok(Self(unpack(rgb).map(|channel| Range::exactly(channel.into()))))
            }
            WrittenColour::Channels(channels) => {
                let [r, g, b] = channels.map(Range::try_from);
                let channels = [r?, g?, b?];
                let mut ends = channels.iter().flat_map(|range| [range.min, range.max]);
                match ends.find(|end| !(0.0..=255.0).contains(end) || end.fract() != 0.0) {
                    Some(end) => Err(format!("channels are whole numbers, 0 to 255, found {end}")),
                    None => Ok(Self(channels)),
                }
            }
        }
    }
}

/// One exact colour. Written as `"#ff8000"` or `[255, 128, 0]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Shade")]
pub struct Colour(pub Rgb);

impl TryFrom<Shade> for Colour {
    type Error = &'static str;

    fn try_from(Shade(channels): Shade) -> Result<Self, Self::Error> {
        if channels.iter().any(|channel| channel.min != channel.max) {
            return Err("this must be one exact colour, without ranges");
        }
        Ok(Self(channels.map(|channel| channel.min as u8)))
    }
}

/// Where a new particle gets its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "WrittenColour")]
pub enum Paint {
    /// `"parent"`: from the particle that burst. A launch has no parent, and uses the palette.
    #[default]
    Parent,
    /// `"palette"`: one of the scene's colours.
    Palette,
    /// `"palette in turn"`: each launch takes the next of the scene's colours.
    InTurn,
    /// `"palette 2"`: that one of the scene's colours. Here they are counted from 0.
    Entry(u64),
    /// This one.
    Shade(Shade),
}

impl TryFrom<WrittenColour> for Paint {
    type Error = String;

    fn try_from(written: WrittenColour) -> Result<Self, String> {
        match written {
            WrittenColour::Word(word) if word == "parent" => Ok(Self::Parent),
            WrittenColour::Word(word) if word == "palette" => Ok(Self::Palette),
            WrittenColour::Word(word) if word == "palette in turn" => Ok(Self::InTurn),
            WrittenColour::Word(word) if word.starts_with("palette") => {
                let number = word["palette".len()..].trim().parse::<u64>().ok();
                let index = number.and_then(|number| number.checked_sub(1));
                index.map(Self::Entry).ok_or(format!(
                    "{word:?} is no colour; write \"palette\", \"palette in turn\" or \"palette 1\""
                ))
            }
            colour => colour.try_into().map(Self::Shade),
        }
    }
}

impl Scene {
    /// What is allowed in the file, but probably not what its author meant.
    pub fn warning(&self) -> Option<&'static str> {
        let bursts = self.species.iter().flat_map(|species| &species.bursts);
        let mut paints = (self.launchers.iter().map(|launcher| launcher.colour))
            .chain(bursts.map(|burst| burst.colour))
            .chain(self.species.iter().filter_map(|species| species.end_colour));
        let is_used = paints.any(|paint| !matches!(paint, Paint::Parent | Paint::Shade(_)))
            || self.species.iter().any(|species| species.blink.is_some());
        (!is_used && self.palette != super::only_white()).then_some(match self.emitter {
            Some(_) => "nothing uses the palette; an emitter has birth_colour and death_colour",
            None => "nothing uses the palette; set a launcher's colour to \"palette\"",
        })
    }

    /// After the last entry comes the first again, so any palette suits any scene.
    pub(crate) fn palette_entry(&self, index: u64) -> &Shade {
        &self.palette[(index % self.palette.len() as u64) as usize]
    }

    /// The shade that a paint stands for, if that is the same for every particle.
    pub(super) fn fixed_shade<'a>(&'a self, paint: &'a Paint) -> Option<&'a Shade> {
        match paint {
            Paint::Shade(shade) => Some(shade),
            Paint::Entry(index) => Some(self.palette_entry(*index)),
            Paint::Parent | Paint::Palette | Paint::InTurn => None,
        }
    }
}

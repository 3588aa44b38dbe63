//! The values that fields hold, and the ways of writing each in a file.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Numbers from `min` to `max`, all equally likely. Written as `[min, max]`, or as one number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "WrittenRange")]
pub struct Range {
    /// The least.
    pub min: f32,
    /// The greatest.
    pub max: f32,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, or a range such as [1, 2]")]
pub(super) enum WrittenRange {
    One(f32),
    Two([f32; 2]),
}

impl TryFrom<WrittenRange> for Range {
    type Error = String;

    fn try_from(written: WrittenRange) -> Result<Self, String> {
        match written {
            WrittenRange::One(number) => Ok(Self::exactly(number)),
            WrittenRange::Two([min, max]) if min > max => {
                Err(format!("the range [{min}, {max}] is reversed; write [{max}, {min}]"))
            }
            WrittenRange::Two([min, max]) => Ok(Self { min, max }),
        }
    }
}

impl Range {
    /// From `min` to `max`.
    pub const fn new(min: f32, max: f32) -> Self {
        Self { min, max }
    }

    /// Just one number.
    pub const fn exactly(number: f32) -> Self {
        Self::new(number, number)
    }

    /// The number that is `share` of the way from `min` to `max`.
    #[inline]
    pub fn at(self, share: f32) -> f32 {
        self.min + (self.max - self.min) * share
    }

    /// The ends of a range of whole numbers.
    pub(crate) fn ends(self) -> [u32; 2] {
        [self.min as u32, self.max as u32]
    }
}

/// The name of one of the scene's `[[particle]]` tables.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "String")]
pub struct Name {
    /// As written.
    pub text: String,
    /// That table's index, filled in when the scene is checked.
    pub species: u8,
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self { text, species: 0 }
    }
}

/// Reads a whole number, which may be written as `30` or as `30.0`.
pub(super) fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let number = f64::deserialize(deserializer)?;
    if f64::from(number as u32) != number {
        let cause = format!("expected a whole number from 0 to {}, found {number}", u32::MAX);
        return Err(D::Error::custom(cause));
    }
    Ok(number as u32)
}

pub(super) fn some_whole<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    whole(from).map(Some)
}

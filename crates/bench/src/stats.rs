//! What a few noisy rounds allow us to claim.
//!
//! Timings have long tails and sometimes two peaks, so nothing here assumes a bell curve. An
//! estimate is a median, and its interval comes from the sign test: each round falls above or
//! below the true median as a coin does, so it is unlikely that nearly all fall on one side.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::format::figure;

/// An interval misses the true median at most this often.
const MISS_RATE: f64 = 0.05;
/// With fewer rounds than this, not even the whole range is such an interval.
pub const FEWEST_ROUNDS: usize = 6;
/// A winner's whole interval is at least this far ahead. Moving code about in a program can
/// change its speed by nearly as much, and no number of rounds shows that.
pub const WINNING_RATIO: f64 = 1.05;
/// The top of a narrow interval is at most this many times its bottom,
const NARROW_RATIO: f64 = 1.1;
/// and it comes from at least so many rounds. The first few may agree by chance.
const NARROW_FROM_ROUNDS: usize = 9;

/// The middle value, or the mean of the middle two.
pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let values = sorted(values);
    let last = values.len().checked_sub(1)?;
    Some(f64::midpoint(values[last / 2], values[values.len() / 2]))
}

fn sorted(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values
}

/// A time or a ratio, from one value for each round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// The median.
    pub value: f64,
    /// The ends of its 95% interval, if there were enough rounds.
    pub interval: Option<[f64; 2]>,
    /// How many values there were.
    pub rounds: usize,
}

/// What a ratio of speeds shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins.
    Faster,
    /// It loses.
    Slower,
    /// The two are about equal, or the rounds can't tell them apart.
    Unclear,
}

impl Estimate {
    /// Sums up the rounds.
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let values = sorted(values);
        let rounds = values.len();
        let interval = left_out(rounds).map(|ends| [values[ends], values[rounds - 1 - ends]]);
        Self { value: median(values).unwrap_or_default(), interval, rounds }
    }

    /// Whether more rounds are not worth their time.
    pub fn is_narrow(&self) -> bool {
        self.rounds >= NARROW_FROM_ROUNDS
            && self.interval.is_some_and(|[low, high]| high <= low * NARROW_RATIO)
    }

    /// Whether some value is in both intervals.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.interval.zip(other.interval).is_some_and(|(a, b)| a[0] <= b[1] && b[0] <= a[1])
    }

    /// The same ratio, the other way up.
    pub fn inverse(self) -> Self {
        let interval = self.interval.map(|[low, high]| [high.recip(), low.recip()]);
        Self { value: self.value.recip(), interval, ..self }
    }

    /// What it shows, if it is a ratio of speeds.
    pub fn verdict(&self) -> Verdict {
        match self.interval {
            Some([low, _]) if low >= WINNING_RATIO => Verdict::Faster,
            Some([_, high]) if high <= WINNING_RATIO.recip() => Verdict::Slower,
            _ => Verdict::Unclear,
        }
    }

    /// With a unit after the value, as in `2.41× (2.30–2.55)`.
    pub fn with_unit(&self, unit: &str) -> String {
        let figure =
            |it: f64| if (0.1..1.0).contains(&it) { format!("{it:.2}") } else { figure(it) };
        let ends = |[low, high]: [f64; 2]| format!(" ({}–{})", figure(low), figure(high));
        format!("{}{unit}{}", figure(self.value), self.interval.map(ends).unwrap_or_default())
    }

    /// A ratio of speeds in words, to go between "is" and the end of a sentence.
    pub fn against(&self, other: &str) -> String {
        let times = self.with_unit("×");
        match self.verdict() {
            Verdict::Faster => format!("{times} as fast as {other}"),
            Verdict::Slower => format!("{} as slow as {other}", self.inverse().with_unit("×")),
            Verdict::Unclear => {
                format!("not clearly faster or slower than {other}, at {times} its speed")
            }
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with_unit(""))
    }
}

/// The most values that an interval can leave out at each end.
fn left_out(rounds: usize) -> Option<usize> {
    // The chance of exactly so many heads, as a logarithm because 2 to the 1,100 is too large.
    let mut log_chance = -(rounds as f64) * 2f64.ln();
    let mut so_few = 0.0;
    (0..rounds / 2)
        .take_while(|&heads| {
            so_few += log_chance.exp();
            log_chance += ((rounds - heads) as f64 / (heads + 1) as f64).ln();
            2.0 * so_few <= MISS_RATE
        })
        .last()
}

/// The times of a contender whose turns were sometimes several times as slow as at other times.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TwoSpeeds {
    /// The median of the fast turns.
    pub fast: f64,
    /// The median of the slow turns.
    pub slow: f64,
    /// The share of turns that were slow.
    pub slow_share: f64,
}

impl TwoSpeeds {
    /// Splits the turns midway between the fastest tenth and the slowest, on a logarithmic scale.
    /// They are two speeds if one is at least three times the other.
    pub fn of(times: &[f64]) -> Option<Self> {
        let times = sorted(times.iter().copied());
        // A single interrupted turn is not a speed.
        let tenth = Some(times.len() / 10).filter(|&tenth| tenth > 0)?;
        let (low, high) = (times[tenth], times[times.len() - 1 - tenth]);
        let (fast, slow) = times.split_at(times.partition_point(|&time| time * time < low * high));
        let slow_share = slow.len() as f64 / times.len() as f64;
        let (fast, slow) = (median(fast.to_vec())?, median(slow.to_vec())?);
        (slow >= 3.0 * fast).then_some(Self { fast, slow, slow_share })
    }
}

impl fmt::Display for TwoSpeeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [fast, slow] = [self.fast, self.slow].map(figure);
        let share = self.slow_share * 100.0;
        write!(f, "about {slow} ns in {share:.0}% of its turns, and {fast} ns in the rest")
    }
}

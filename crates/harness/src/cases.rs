//! Where cases come from: every small one, then a few large ones from a seed.
//!
//! All checks share these, so a hole in them is closed once. See also [`crate::pass`].

use std::collections::BTreeSet;

use crate::{Tag, tags};

/// From this many elements on a case counts as large, and is judged on its arrays and its stack.
pub const LARGE: usize = 1000;

/// The lengths to try: every short one, both sides of the sizes at which code often changes its
/// ways, and a large one.
pub fn lengths(seed: u64) -> Vec<usize> {
    let large = LARGE + Random::new(seed).below(100);
    (0..=9).chain([16, 17, 33, 63, 64, 65, 255, 256, 257, large]).collect()
}

/// A list of each of the [`lengths`].
pub fn lists(seed: u64) -> Vec<Vec<Tag>> {
    lengths(seed).into_iter().map(tags).collect()
}

/// Every index below a short `length`; of a long one, both ends and a place between.
pub fn indices(length: usize, seed: u64) -> Vec<usize> {
    match length {
        0..=5 => (0..length).collect(),
        // These are here for their length, which shows at the far end.
        255..=257 => vec![length - 1],
        _ => vec![0, 1 + Random::new(seed ^ length as u64).below(length - 2), length - 1],
    }
}

/// Each of the [`lists`], with each of its [`indices`].
pub fn places(seed: u64) -> Vec<(Vec<Tag>, usize)> {
    let at_each = |length| indices(length, seed).into_iter().map(move |at| (tags(length), at));
    lengths(seed).into_iter().flat_map(at_each).collect()
}

/// The [`indices`] and the middle, where an answer that is quadratic in both parts costs most.
fn indices_and_middle(length: usize, seed: u64) -> BTreeSet<usize> {
    indices(length, seed).into_iter().chain((length > 0).then_some(length / 2)).collect()
}

/// Each of the [`lengths`], with `None` and then with each of its [`indices`].
pub fn places_and_end(seed: u64) -> Vec<(usize, Option<usize>)> {
    let at_each = |length| {
        let places = indices_and_middle(length, seed).into_iter().map(Some);
        [None].into_iter().chain(places).map(move |at| (length, at))
    };
    lengths(seed).into_iter().flat_map(at_each).collect()
}

/// Each of the [`lengths`], with each of its [`indices`] and with some that are too large.
pub fn places_and_beyond(seed: u64) -> Vec<(usize, usize)> {
    let at_each = |length| {
        let all =
            indices_and_middle(length, seed).into_iter().chain([length, length + 1, length + 100]);
        all.map(move |at| (length, at))
    };
    lengths(seed).into_iter().flat_map(at_each).collect()
}

/// Keys to sort by: every short row of 1, 2 and 3. Then longer rows that have few different keys
/// or many, and that are in order or in reverse order.
pub fn keys(seed: u64) -> Vec<Vec<i32>> {
    let (mut all, mut random) = (sequences(&[1, 2, 3], 4), Random::new(seed));
    for length in lengths(seed).into_iter().filter(|&length| length > 4) {
        let rising = Vec::from_iter(1..=length as i32);
        all.extend([random.sequence(&[1, 2, 3], length), random.sequence(&rising, length)]);
        all.extend([rising.iter().rev().copied().collect(), rising]);
    }
    all
}

/// Rows of slots: every short pattern of full and empty ones, and then long ones, some of which
/// are full but for the last slot.
pub fn slots(seed: u64) -> Vec<Vec<Option<Tag>>> {
    let mut random = Random::new(seed);
    let mut patterns = sequences(&[false, true], 4);
    for length in [5, 7, 8, 9, 63, 64, 65, 257] {
        patterns.push(random.sequence(&[false, true, true], length));
        patterns.push((1..=length).map(|number| number < length).collect());
    }
    let fill = |full: &Vec<bool>| {
        full.iter().zip(tags(full.len())).map(|(&full, tag)| full.then_some(tag)).collect()
    };
    patterns.iter().map(fill).collect()
}

/// Ways to link some of a row of slots, as (how many slots, their indices in list order): every
/// way for up to four slots, and then a few for long rows.
pub fn linkings(seed: u64) -> Vec<(usize, Vec<usize>)> {
    let mut all = Vec::new();
    for count in 0..=4 {
        let orders = sequences(&Vec::from_iter(0..count), count).into_iter();
        let has_no_repeat =
            |order: &Vec<_>| (0..order.len()).all(|at| !order[..at].contains(&order[at]));
        all.extend(orders.filter(has_no_repeat).map(|order| (count, order)));
    }
    let mut random = Random::new(seed);
    for (count, linked) in [(9, 5), (9, 9), (65, 40), (300, 30), (300, 270)] {
        all.push((count, random.shuffled(&Vec::from_iter(0..count))[..linked].to_vec()));
    }
    all
}

/// The slots of an arena, as (element, next), and the free ones.
pub type Arena = (Vec<(Tag, Option<usize>)>, Vec<usize>);

/// An arena with a sentinel in slot 0 and `count` slots after it, of which those in `order` hold
/// the list of `tags`. Each other slot is free, and still holds an old node.
pub fn arena(count: usize, order: &[usize], tags: &[Tag]) -> Arena {
    let mut slots = vec![(Tag::named("old"), order.first().map(|first| first + 1)); count + 1];
    let mut next = None;
    for (place, &tag) in order.iter().zip(tags).rev() {
        slots[place + 1] = (tag, next.replace(place + 1));
    }
    slots[0] = (Tag::sentinel(), next);
    let free = (1..=count).filter(|&slot| slots[slot].0.name() == "old").collect();
    (slots, free)
}

/// Rows of `N` numbers: all 0, then with each in turn positive and negative, then seeded ones that
/// are tiny, inside the window, and far outside it on either side.
pub fn numbers<const N: usize>(seed: u64) -> Vec<[f32; N]> {
    let mut random = Random::new(seed);
    let mut all = vec![[0.0; N]];
    for (at, value) in (0..N).flat_map(|at| [(at, 60.0), (at, -300.0)]) {
        all.push(std::array::from_fn(|index| if index == at { value } else { 0.0 }));
    }
    for _ in 0..60 {
        all.push([(); N].map(|()| {
            let reach = [0.0, 0.9, 400.0, 800.0, 20_000.0][random.below(5)];
            (random.between(-reach, reach) * 8.0).round() / 8.0 + 0.0
        }));
    }
    all
}

/// Every sequence of up to `longest` of the `choices`, shortest first.
pub fn sequences<T: Clone>(choices: &[T], longest: usize) -> Vec<Vec<T>> {
    let picks = index_sequences(choices.len(), longest);
    picks.iter().map(|pick| pick.iter().map(|&index| choices[index].clone()).collect()).collect()
}

fn index_sequences(choices: usize, longest: usize) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new()];
    let mut next = 0;
    while let Some(start) = all.get(next).filter(|start| start.len() < longest).cloned() {
        all.extend((0..choices).map(|choice| [&start[..], &[choice]].concat()));
        next += 1;
    }
    all
}

/// The name of the box at `index`: a, b, … z, aa, ab, …
pub fn letter(index: usize) -> String {
    let mut name = if index < 26 { String::new() } else { letter(index / 26 - 1) };
    name.push(char::from(b'a' + (index % 26) as u8));
    name
}

/// Seeded random numbers (SplitMix64). Checks are built without cargo, so `rand` is out of reach.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The same seed gives the same numbers everywhere.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A whole number from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % limit as u64) as usize
    }

    /// A number between `low` and `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        const STEPS: usize = 1 << 20;
        low + (high - low) * self.below(STEPS) as f32 / STEPS as f32
    }

    /// `length` of the `choices`, each picked at random.
    pub fn sequence<T: Clone>(&mut self, choices: &[T], length: usize) -> Vec<T> {
        (0..length).map(|_| choices[self.below(choices.len())].clone()).collect()
    }

    /// The `values` in a random order.
    pub fn shuffled<T: Clone>(&mut self, values: &[T]) -> Vec<T> {
        let mut left = values.to_vec();
        (0..values.len()).map(|_| left.swap_remove(self.below(left.len()))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sequences_come_shortest_first_and_none_is_missing() {
        let words: Vec<String> = sequences(&['x', 'y'], 2).iter().map(String::from_iter).collect();
        assert_eq!(words, ["", "x", "y", "xx", "xy", "yx", "yy"]);
    }

    #[test]
    fn letters_go_on_like_spreadsheet_columns() {
        assert_eq!([0, 25, 26, 701, 702].map(letter), ["a", "z", "aa", "zz", "aaa"]);
    }
}

//! The model of a loop over every particle, and the cases that all such exercises share.

use crate::Plan::{self, Bursts, Fades, Lives};
use crate::{Expected, Random, Tag, Visits, cases, sequences, tags};

const PAIR: Plan = Bursts(&[Lives, Lives]);

/// Bursts of every size that matters, and newborns with every fate, four deep.
const BURSTS: &[Plan] = &[
    Bursts(&[Lives]),
    Bursts(&[]),
    Bursts(&[Lives; 3]),
    Bursts(&[Fades]),
    Bursts(&[Lives, Fades]),
    Bursts(&[Fades, Lives]),
    Bursts(&[Fades, Fades, Lives]),
    Bursts(&[Bursts(&[Lives])]),
    Bursts(&[PAIR, Lives]),
    Bursts(&[Lives, PAIR]),
    Bursts(&[Bursts(&[]), Bursts(&[Fades, Lives])]),
    Bursts(&[Bursts(&[Bursts(&[Lives])])]),
    Bursts(&[Bursts(&[Lives, Bursts(&[Bursts(&[Lives, Fades, Lives]), Lives])])]),
];

const WIDE_BURSTS: &[Plan] =
    &[Bursts(&[Lives; 30]), Bursts(&[Bursts(&[Lives; 30]), Fades]), Bursts(&[Lives; 300])];

/// Tags named a, b, c, … that follow these plans.
pub fn planned(plans: &[Plan]) -> Vec<Tag> {
    tags(plans.len()).iter().zip(plans).map(|(tag, &plan)| tag.with_plan(plan)).collect()
}

/// Lists in which some particles have expired: every short one, and then long ones.
pub fn expiring(seed: u64) -> Vec<Vec<Tag>> {
    let mut random = Random::new(seed);
    let mut all = sequences(&[Fades, Lives], 5);
    for length in cases::lengths(seed).into_iter().filter(|&length| length > 5) {
        all.push(random.sequence(&[Fades, Lives], length));
    }
    all.extend([vec![Fades; 300], vec![Lives; 300]]);
    all.sort_by_key(Vec::len);
    all.iter().map(|plans| planned(plans)).collect()
}

/// Lists in which particles live, fade and burst, those with the fewest particles first.
pub fn bursting(seed: u64) -> Vec<Vec<Tag>> {
    let mut random = Random::new(seed);
    let mut all = sequences(&[Fades, Lives, PAIR], 3);
    let neighbours = sequences(&[Fades, Lives, PAIR], 1);
    for &burst in BURSTS {
        for before in &neighbours {
            all.extend(neighbours.iter().map(|after| [&before[..], &[burst], after].concat()));
        }
    }
    all.extend(WIDE_BURSTS.iter().flat_map(|&burst| [vec![burst], vec![Lives, burst, Lives]]));
    let mixed = [&[Lives; 20][..], &[Fades; 10], BURSTS].concat();
    for length in cases::lengths(seed).into_iter().filter(|&length| length > 3) {
        all.push(random.sequence(&mixed, length));
    }
    all.push(vec![Fades; 300]);
    all.sort_by_key(|plans| (family_size(plans), plans.len()));
    all.iter().map(|plans| planned(plans)).collect()
}

fn family_size(plans: &[Plan]) -> usize {
    let size = |plan: &Plan| if let Bursts(sparks) = plan { 1 + family_size(sparks) } else { 1 };
    plans.iter().map(size).sum()
}

/// What removing the expired particles does.
pub fn removal(before: &[Tag]) -> Expected {
    let living = Vec::from_iter(before.iter().copied().filter(|tag| !tag.has_expired()));
    Expected::holding(&living).visiting(before, Visits::AsNeeded).without_arrays()
}

/// What a full pass does, with each burst's sparks in their parent's place and in their own order.
pub fn full(before: &[Tag]) -> Expected {
    let mut ahead = Vec::from_iter(before.iter().rev().copied());
    let (mut visits, mut after) = (Vec::new(), Vec::new());
    while let Some(tag) = ahead.pop() {
        visits.push(tag);
        match tag.has_expired() {
            true => ahead.extend(sparks(tag).into_iter().rev()),
            false => after.push(aged(tag)),
        }
    }
    let births = visits.len() - before.len();
    Expected::holding(&after).visiting(&visits, Visits::Once).new_nodes(births).without_arrays()
}

pub(crate) fn aged(mut tag: Tag) -> Tag {
    tag.life = tag.life.map(|life| life.saturating_sub(1));
    tag
}

/// The sparks of a are a1, a2, …, and those of a1 are a1.1, a1.2, …
pub(crate) fn sparks(parent: Tag) -> Vec<Tag> {
    let (name, plans) = (parent.name(), parent.sparks.unwrap_or_default());
    let dot = if is_spark(&parent) { "." } else { "" };
    let spark = |(number, &plan)| Tag::named(&format!("{name}{dot}{number}")).with_plan(plan);
    (1..).zip(plans).map(spark).collect()
}

pub(crate) fn is_spark(tag: &Tag) -> bool {
    tag.life.is_some() && family(tag) != tag.name()
}

/// The name of the particle, there before the pass, that this one is or comes from.
pub(crate) fn family(tag: &Tag) -> &str {
    tag.name().trim_end_matches(|letter: char| !letter.is_alphabetic())
}

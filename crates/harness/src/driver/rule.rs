//! Finds a simple rule that tells the failing cases from the passing ones.

use std::collections::BTreeSet;

use super::tally::Sample;

/// Words that can follow "only", and which of the samples they are true of.
type Condition = (String, Vec<bool>);

pub fn find(samples: &[&Sample]) -> Option<String> {
    let failed = Vec::from_iter(samples.iter().map(|sample| sample.failure.is_some()));
    let failures = failed.iter().filter(|&&failed| failed).count();
    if failures == samples.len() {
        return None;
    }
    let candidates = true_of_every_failure(samples);
    let count = |holds: &[bool]| holds.iter().filter(|&&holds| holds).count();
    let both = |(a, b): (&Condition, &Condition)| {
        (format!("{}, and only {}", a.0, b.0), a.1.iter().zip(&b.1).map(|(a, b)| a & b).collect())
    };
    let pairs = candidates
        .iter()
        .enumerate()
        .flat_map(|(at, a)| candidates[at + 1..].iter().map(move |b| (a, b)));
    // A few failures would fit some pair by chance.
    let mut all = candidates.iter().cloned().chain(pairs.filter(|_| failures > 3).map(both));
    if let Some((words, _)) = all.find(|(_, holds)| *holds == failed) {
        return Some(format!("This happens only {words}."));
    }
    let (words, holds) = candidates.iter().min_by_key(|(_, holds)| count(holds))?;
    let is_telling = count(holds) * 3 <= failures * 5 && count(holds) * 10 <= samples.len() * 8;
    is_telling.then(|| format!("This was seen only {words}."))
}

/// Whether all that is true of every failure among the samples is true of this call too.
pub fn all_fit(samples: &[&Sample], call: &Sample) -> bool {
    shared_by_failures(samples).is_some_and(|(smallest, shared)| {
        (&call.operation, call.size.1) == (&smallest.operation, smallest.size.1)
            && call.size >= smallest.size
            && shared.iter().all(|words| call.conditions.contains(words))
    })
}

/// The smallest failure, and those of its conditions that all the others have too.
fn shared_by_failures<'a>(samples: &[&'a Sample]) -> Option<(&'a Sample, Vec<&'a String>)> {
    let failed = || samples.iter().filter(|sample| sample.failure.is_some());
    let (smallest, mut known) = (failed().min_by_key(|sample| sample.size)?, BTreeSet::new());
    let is_shared = |words: &&String| failed().all(|it| it.conditions.contains(words));
    let distinct = smallest.conditions.iter().filter(|&words| known.insert(words));
    Some((smallest, distinct.filter(is_shared).collect()))
}

fn true_of_every_failure(samples: &[&Sample]) -> Vec<Condition> {
    let Some((smallest, shared)) = shared_by_failures(samples) else { return Vec::new() };
    let holds = |words: &String| samples.iter().map(|it| it.conditions.contains(words)).collect();
    let mut found = Vec::from_iter(shared.into_iter().map(|words| (words.clone(), holds(words))));

    // Not every length is tried, so the words name one that was.
    let (least, noun) = smallest.size;
    let below = samples.iter().map(|sample| sample.size.0).filter(|&size| size < least).max();
    let words = below.map(|below| match least {
        1 if noun == "node" => "when the list is not empty".to_owned(),
        1 => format!("when there is at least one {noun}"),
        _ if below + 1 == least => format!("from {least} {noun}s"),
        _ => format!("with more than {below} {noun}s"),
    });
    found.extend(words.map(|words| (words, samples.iter().map(|it| it.size.0 >= least).collect())));
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(sizes: &[usize], fails: fn(usize, bool) -> bool) -> Option<String> {
        let sample = |&size, is_last: bool| Sample {
            size: (size, "node"),
            conditions: Vec::from_iter(is_last.then(|| "at the last node".to_owned())),
            failure: fails(size, is_last).then(String::new),
            ..Sample::default()
        };
        let samples =
            Vec::from_iter(sizes.iter().flat_map(|n| [sample(n, false), sample(n, true)]));
        find(&Vec::from_iter(&samples))
    }

    #[test]
    fn a_rule_is_given_only_where_one_separates_the_cases() {
        let sizes = [1, 2, 3, 4, 5, 6, 7, 8, 64, 65];
        let only = |words: &str| Some(format!("This happens only {words}."));
        assert_eq!(rule(&sizes, |_, is_last| is_last), only("at the last node"));
        assert_eq!(rule(&sizes, |size, _| size >= 8), only("from 8 nodes"));
        assert_eq!(rule(&sizes, |size, _| size >= 20), only("with more than 8 nodes"));
        assert_eq!(
            rule(&sizes, |size, last| last && size > 2),
            only("at the last node, and only from 3 nodes")
        );
        assert_eq!(rule(&sizes, |size, _| size % 3 == 1), None);
        assert_eq!(rule(&sizes, |_, _| true), None);
    }
}

//! Whether a run says the same as the one before it.

use std::collections::BTreeMap;

use sparklist_bench::stats::{Estimate, Verdict};
use sparklist_bench::targets::{self, Measured};

use super::data::Data;
use super::findings::Findings;

/// How many things agreed, out of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tally {
    agreed: usize,
    of: usize,
}

impl Tally {
    fn add(&mut self, agrees: bool) {
        self.agreed += usize::from(agrees);
        self.of += 1;
    }
}

#[derive(Default)]
pub struct Agreement {
    is_like_for_like: bool,
    /// Ratios whose two intervals overlap.
    ratios: Tally,
    /// Comparisons and targets with the same verdict.
    claims: Tally,
    /// Those that agreed only in being unclear.
    never_clear: usize,
    /// Those that were clear both times, and went opposite ways.
    reversed: usize,
    /// A line for each that didn't agree.
    pub differences: Vec<String>,
}

/// A ratio, and whether it won or met its goal, if that was clear.
type Claim = (Estimate, Option<bool>);

/// Every ratio that a sentence or a target of the pages rests on, if it has an interval.
fn claims(data: &Data) -> anyhow::Result<BTreeMap<String, Claim>> {
    let comparisons = Findings::of(data)?.ratios.into_iter().map(|(what, ratio)| {
        let verdict = ratio.verdict();
        (what, (ratio, (verdict != Verdict::Unclear).then_some(verdict == Verdict::Faster)))
    });
    let targets = targets::check(&data.rows, &data.scale.sizes).into_iter().filter_map(|target| {
        let (Measured::Speed(ratio) | Measured::Time(ratio)) = target.measured? else {
            return None;
        };
        Some((format!("target: {}", target.what), (ratio, target.is_met())))
    });
    Ok(comparisons.chain(targets).filter(|(_, (ratio, _))| ratio.interval.is_some()).collect())
}

impl Agreement {
    pub fn of(before: &Data, now: &Data) -> anyhow::Result<Self> {
        let is_like_for_like = (before.build, &before.machine) == (now.build, &now.machine);
        let (mut it, before) = (Self { is_like_for_like, ..Self::default() }, claims(before)?);
        for (what, (ratio, verdict)) in claims(now)? {
            let Some(&(old_ratio, old_verdict)) = before.get(&what) else { continue };
            let (overlap, is_same) = (ratio.overlaps(&old_ratio), verdict == old_verdict);
            it.ratios.add(overlap);
            it.claims.add(is_same);
            it.never_clear += usize::from(is_same && verdict.is_none());
            it.reversed += usize::from(!is_same && verdict.is_some() && old_verdict.is_some());
            if !(overlap && is_same) {
                let how = if overlap { "another verdict" } else { "no overlap" };
                it.differences.push(format!("{what}: {old_ratio}, and now {ratio}: {how}"));
            }
        }
        Ok(it)
    }
}

pub fn summary(agreement: Option<&Agreement>) -> String {
    let Some(&Agreement { is_like_for_like, ratios, claims, never_clear, reversed, .. }) =
        agreement
    else {
        return "There was no earlier run to compare this one with.".into();
    };
    format!(
        "Against the run before this one, {}: the intervals of {} of {} ratios overlap, and {} of \
         {} claims have the same verdict, which for {never_clear} is \"unclear\". Of the other claims, \
         {} were clear in only one of the runs, and {reversed} went opposite ways.",
        if is_like_for_like {
            "of the same build on the same machine"
        } else {
            "of another build or machine"
        },
        ratios.agreed,
        ratios.of,
        claims.agreed,
        claims.of,
        claims.of - claims.agreed - reversed,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::performance::jobs::cache;

    #[test]
    fn a_changed_ratio_a_lost_verdict_and_a_reversed_one_are_told_apart() {
        let run = |times: [f64; 3]| {
            let changed = [100, 1_000, 10_000].map(|size| cache("btree", size));
            Data::made_up(9, |job| {
                changed.iter().position(|it| it == job).map_or(1.0, |at| times[at])
            })
        };
        let same = Agreement::of(&run([2.0; 3]), &run([2.0; 3])).unwrap();
        let all = same.ratios.of;
        assert!(all > 60 && same.differences.is_empty() && same.claims.agreed == all);

        let too_short = Data::made_up(5, |_| 1.0);
        assert_eq!(Agreement::of(&too_short, &too_short).unwrap().claims, Tally::default());

        let other = Agreement::of(&run([2.0; 3]), &run([3.0, 1.0, 0.5])).unwrap();
        assert_eq!(
            (other.ratios.agreed, other.claims.agreed, other.reversed),
            (all - 3, all - 2, 1)
        );
    }
}

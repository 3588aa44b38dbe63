//! The sentences that carry figures. They are worded to be true whichever way the figures fall,
//! and name a winner only if its interval does.

use std::collections::BTreeMap;

use anyhow::Result;
use sparklist_bench::format::{bytes, duration, figure, grouped, percent, short};
use sparklist_bench::logons::{Access, RECORD_BYTES};
use sparklist_bench::peers::ONE_THREAD;
use sparklist_bench::stats::{Estimate, Verdict};
use sparklist_bench::{Job, Measure, Workload};

use super::data::Data;
use super::jobs::{self, CACHE_ENTRIES, churn};

pub struct Findings<'a> {
    data: &'a Data,
    /// The sentences, by the name of their block.
    pub blocks: Vec<(&'static str, String)>,
    /// Every ratio that a sentence rests on, by what it compares.
    pub ratios: BTreeMap<String, Estimate>,
}

impl<'a> Findings<'a> {
    pub fn of(data: &'a Data) -> Result<Self> {
        let mut it = Self { data, blocks: Vec::new(), ratios: BTreeMap::new() };
        it.blocks = vec![
            ("figures", it.answer()?),
            ("scattering", it.scattering()?),
            ("two-speeds", it.two_speeds()?),
            ("worst-step", it.worst_step()?),
            ("list-wins", it.list_wins()?),
            ("caches", it.caches()?),
            ("against-c", it.against_c()?),
        ];
        Ok(it)
    }

    /// How many times as fast a job is as the same job on `other`. Every claim comes through here.
    fn speed(&mut self, job: &Job, other: &str) -> Result<Estimate> {
        let (row, measure) = (self.data.row(job)?, Measure::of(job.workload));
        let speed = row.speed_against(self.data.row(&job.on(other))?, measure);
        self.ratios.insert(format!("{} against {other} on {}", job.storage, job.heat()), speed);
        Ok(speed)
    }

    /// As in "`pool` is 2× as fast as `list`".
    fn is(&mut self, job: &Job, other: &str) -> Result<String> {
        Ok(format!(
            "`{}` is {}",
            job.storage,
            self.speed(job, other)?.against(&format!("`{other}`"))
        ))
    }

    fn answer(&mut self) -> Result<String> {
        let data = self.data;
        let [smallest, _, middle, largest] = data.scale.sizes;
        let mut text = String::new();
        for size in [smallest, middle, largest] {
            let step = |name| {
                let figures = &data.row(&churn(name, size))?.figures;
                anyhow::Ok(duration(figures.step_ns_per_particle * figures.particles))
            };
            text += &format!(
                "- With {} particles, a `Vec` is {}. A step takes {} on the `Vec`, and {} on the list.\n",
                grouped(size as f64),
                self.speed(&churn("pool", size), "list")?.against("a linked list"),
                step("pool")?,
                step("list")?,
            );
        }
        let columns = churn("columns", largest);
        Ok(format!(
            "{text}\
             - When records must stay in order, and one pass makes all the changes, a list clearly beats a `Vec` {}.\n\
             - In an LRU cache, a list with a hash map clearly beats a plain `Vec` {}.\n\
             - With {} particles, `columns`, which has one array per field, draws {} frames a second. Its step is {}.\n\n\
             Brackets hold 95% intervals. Measured on {} with {} threads.",
            self.where_list_beats("vec-retain", Access::Sweep)?,
            self.where_ring_beats("vec")?,
            grouped(largest as f64),
            grouped(1e3 / data.row(&columns)?.figures.frame_ms),
            self.speed(&columns, "c-columns")?
                .against("the same design in C, which has one thread"),
            data.machine.processor,
            data.machine.threads,
        ))
    }

    fn scattering(&mut self) -> Result<String> {
        let (data, [smallest, _, middle, largest]) = (self.data, self.data.scale.sizes);
        let far = |name| {
            let share = data.row(&churn(name, largest))?.figures.far_hop_share;
            anyhow::Ok(share.map_or("-".into(), percent))
        };
        Ok(format!(
            "- With {} particles, {}. Of the list's hops {} are far, and of the arena's {}.\n\
             - With {}, {}.\n- With {}, {}.",
            short(largest),
            self.is(&churn("arena", largest), "list")?,
            far("list")?,
            far("arena")?,
            short(middle),
            self.is(&churn("node-pool", middle), "list")?,
            short(smallest),
            self.is(&churn("node-pool", smallest), "list")?,
        ))
    }

    fn two_speeds(&mut self) -> Result<String> {
        let (data, scale) = (self.data, self.data.scale);
        let list = data.row(&churn("list", scale.middle()))?;
        let seen = match list.two_speeds {
            Some(speeds) => format!("had two speeds: {speeds}"),
            None => {
                let [least, most] = [list.step_ns_min, list.step_ns_max].map(figure);
                format!("took from {least} to {most} ns per particle in the rounds of this run")
            }
        };
        let others =
            data.of(Workload::Churn).filter(|row| row.job.races(&list.job) && row.job != list.job);
        let others = others.filter(|row| row.two_speeds.is_some());
        let others: Vec<_> = others.map(|row| format!("`{}`", row.job.storage)).collect();
        let others = match others.join(", ") {
            names if names.is_empty() => names,
            names => format!(" There were two speeds for {names}."),
        };
        Ok(format!(
            "- With {} particles, `list` {seen}.{others}\n\
             - With the caches emptied before each step, it takes {}, and {}.",
            short(scale.middle()),
            data.row(&scale.cold("list"))?.estimate(Measure::Cost).with_unit(" ns"),
            self.is(&scale.cold("pool"), "list")?,
        ))
    }

    fn worst_step(&mut self) -> Result<String> {
        let (data, scale) = (self.data, self.data.scale);
        let held = |name| {
            let held = data.row(&scale.finale(name))?.figures.bytes_held_after;
            anyhow::Ok(held.map_or("-".into(), bytes))
        };
        Ok(format!(
            "- In their worst steps, {}, and {}.\n- Afterwards `pool` still holds {}, and `list` {}.",
            self.is(&scale.finale("pool"), "list")?,
            self.is(&scale.finale("arena"), "list")?,
            held("pool")?,
            held("list")?,
        ))
    }

    fn list_wins(&mut self) -> Result<String> {
        let mut text = String::new();
        let sweep = ["vec-remove", "vec-retain", "slotmap"].map(|rival| (Access::Sweep, rival));
        let search = ["vec-remove", "slotmap"].map(|rival| (Access::Search, rival));
        for (access, rival) in sweep.into_iter().chain(search) {
            text += &format!(
                "- In a {}, the list clearly beats `{rival}` {}. It clearly loses {}.\n",
                access.name(),
                self.where_list_beats(rival, access)?,
                self.where_list_is(Verdict::Slower, rival, access)?,
            );
        }
        Ok(text)
    }

    fn where_list_beats(&mut self, rival: &str, access: Access) -> Result<String> {
        self.where_list_is(Verdict::Faster, rival, access)
    }

    fn where_list_is(&mut self, verdict: Verdict, rival: &str, access: Access) -> Result<String> {
        let holds =
            |size| Ok(self.speed(&jobs::table("list", access, size), rival)?.verdict() == verdict);
        sizes_in_words(&RECORD_BYTES, holds, "with records of", |size| bytes(size as f64))
    }

    fn where_ring_beats(&mut self, rival: &str) -> Result<String> {
        let wins =
            |size| Ok(self.speed(&jobs::cache("ring", size), rival)?.verdict() == Verdict::Faster);
        sizes_in_words(&CACHE_ENTRIES, wins, "with", |size| {
            format!("{} entries", grouped(size as f64))
        })
    }

    fn caches(&mut self) -> Result<String> {
        let [smallest, .., largest] = CACHE_ENTRIES;
        Ok(format!(
            "- `ring` clearly beats `vec` {}, and `btree` {}.\n- With {smallest} entries, {}.\n- With {}, {}.",
            self.where_ring_beats("vec")?,
            self.where_ring_beats("btree")?,
            self.is(&jobs::cache("ring", smallest), "vec")?,
            grouped(largest as f64),
            self.is(&jobs::cache("ring", largest), "btree")?,
        ))
    }

    fn against_c(&mut self) -> Result<String> {
        let pairs = [("columns", "c-pool"), ("columns", "c-columns"), (ONE_THREAD, "c-columns")];
        let (sizes, mut lines) = (self.data.scale.sizes, Vec::new());
        for (ours, theirs) in pairs.into_iter().chain([("pool", "c-pool"), ("list", "c-list")]) {
            let mut line = vec![format!("`{ours}` against `{theirs}`")];
            for size in sizes {
                line.push(self.speed(&churn(ours, size), theirs)?.to_string());
            }
            lines.push(line);
        }
        let headings = ["a step, times as fast".into()].into_iter().chain(sizes.map(short));
        Ok(sparklist_bench::table::aligned(headings, lines))
    }
}

/// The sizes at which something holds, as in "with records of 128 B or more".
fn sizes_in_words(
    all: &[usize],
    mut holds: impl FnMut(usize) -> Result<bool>,
    with: &str,
    name: fn(usize) -> String,
) -> Result<String> {
    let held: Vec<_> = all.iter().map(|&size| Ok((size, holds(size)?))).collect::<Result<_>>()?;
    let ranges = held.chunk_by(|a, b| a.1 == b.1).filter(|range| range[0].1);
    let ranges: Vec<_> = ranges.map(|range| [range[0].0, range[range.len() - 1].0]).collect();
    let whole = [all[0], all[all.len() - 1]];
    let in_words = |&[first, last]: &[usize; 2]| match (first == whole[0], last == whole[1]) {
        _ if first == last => name(first),
        (true, _) => format!("up to {}", name(last)),
        (_, true) => format!("{} or more", name(first)),
        _ => format!("{} to {}", name(first), name(last)),
    };
    Ok(match ranges[..] {
        [] => "at no size that was tried".into(),
        [only] if only == whole => "at every size that was tried".into(),
        _ => format!("{with} {}", Vec::from_iter(ranges.iter().map(in_words)).join(" or ")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is said of the sweep, if the list takes so long where `vec-retain` takes 100.
    fn said(list: fn(usize) -> f64) -> String {
        let time =
            |job: &Job| job.record_bytes.filter(|_| job.storage == "list").map_or(100.0, list);
        let data = Data::made_up(9, time);
        Findings::of(&data).unwrap().where_list_beats("vec-retain", Access::Sweep).unwrap()
    }

    #[test]
    fn a_slight_lead_is_no_win_and_a_lone_win_is_no_trend() {
        assert_eq!(said(|size| 12_500.0 / size as f64), "with records of 256 B or more");
        assert_eq!(said(|size| size as f64), "with records of up to 64 B");
        let twice = |size| if size == 32 || size > 2048 { 1.0 } else { 100.0 };
        assert_eq!(said(twice), "with records of 32 B or 4 KiB");
        let between = |size| if (64..=512).contains(&size) { 1.0 } else { 100.0 };
        assert_eq!(said(between), "with records of 64 B to 512 B");
        assert_eq!(said(|_| 90.0), "at every size that was tried");
        assert_eq!(said(|_| 97.0), "at no size that was tried");
    }
}

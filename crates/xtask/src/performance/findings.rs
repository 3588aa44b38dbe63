//! The sentences that carry figures. They are worded to be true whichever way the figures fall.

use anyhow::Context;
use sparklist_bench::format::{bytes, figure, grouped, short};
use sparklist_bench::logons::{Access, RECORD_BYTES};

use super::data::Data;

fn times(ratio: f64) -> String {
    format!("{ratio:.*}×", usize::from(ratio < 9.95))
}

/// How one time compares with another, to go before the other's name.
fn against(time: f64, other: f64) -> String {
    match other / time {
        1.1.. => format!("{} as fast as", times(other / time)),
        0.9.. => "about as fast as".into(),
        _ => format!("{} as slow as", times(time / other)),
    }
}

pub fn headline(data: &Data) -> anyhow::Result<String> {
    let [smallest, .., largest] = data.scale.sizes;
    let frame_ms = data.churn("columns", largest)?.figures.frame_ms;
    let step = |name| data.step(name, largest);
    Ok(format!(
        "- A step costs the `list` {} ns per particle with {} particles, and {} ns with {}.\n\
         - With {3}, the `pool` takes {} ns, and the `arena`, a list that is kept in order in \
         memory, {} ns.\n\
         - `columns` takes {} ns, {} a pool in C, and draws {} frames a second.\n\
         - On a table kept in order, a sweep of a list beats `Vec::retain` {}.\n\n\
         Measured on {} with {} threads.",
        figure(data.step("list", smallest)?),
        short(smallest),
        figure(step("list")?),
        short(largest),
        figure(step("pool")?),
        figure(step("arena")?),
        figure(step("columns")?),
        against(step("columns")?, step("c-pool")?),
        grouped(1e3 / frame_ms),
        where_list_beats(data, "vec-retain", Access::Sweep),
        data.machine.processor,
        data.machine.threads,
    ))
}

pub fn scattering(data: &Data) -> anyhow::Result<String> {
    let [smallest, .., largest] = data.scale.sizes;
    let growth = |name| anyhow::Ok(times(data.step(name, largest)? / data.step(name, smallest)?));
    Ok(format!(
        "With {} particles, each costs the `list` {} what it does with {}. For the `pool` that \
         is {}. The `arena` follows the same links, and with {0} it is {} the `list`.",
        short(largest),
        growth("list")?,
        short(smallest),
        growth("pool")?,
        against(data.step("arena", largest)?, data.step("list", largest)?),
    ))
}

pub fn worst_step(data: &Data) -> anyhow::Result<String> {
    let worst = |name| data.finale(name)?.worst_step_ms.context("no steps were timed");
    let held = |name| data.finale(name)?.figures.bytes_held_after.context("nothing was counted");
    Ok(format!(
        "At its worst the `pool` is {} the `list` at its worst. Afterwards the `pool` holds {}, \
         and the `list` {}.",
        against(worst("pool")?, worst("list")?),
        bytes(held("pool")?),
        bytes(held("list")?),
    ))
}

pub fn list_wins(data: &Data) -> String {
    let wins = |rival, access| format!("`{rival}` {}", where_list_beats(data, rival, access));
    format!(
        "- In a sweep, the list beats {}, {}, and {}.\n- In a search, it beats {}, and {}.",
        wins("vec-remove", Access::Sweep),
        wins("vec-retain", Access::Sweep),
        wins("slotmap", Access::Sweep),
        wins("vec-remove", Access::Search),
        wins("slotmap", Access::Search),
    )
}

fn where_list_beats(data: &Data, rival: &str, access: Access) -> String {
    sizes_in_words(|size| data.change("list", access, size) < data.change(rival, access, size))
}

fn sizes_in_words(wins: impl Fn(usize) -> bool) -> String {
    let winning: Vec<_> = RECORD_BYTES.into_iter().filter(|&size| wins(size)).collect();
    let named = |size: &usize| bytes(*size as f64);
    match &winning[..] {
        [] => "at no size of record".into(),
        all if all == RECORD_BYTES => "at every size of record".into(),
        [first, _, ..] if RECORD_BYTES.ends_with(&winning) => {
            format!("with records of {} or more", named(first))
        }
        [_, .., last] if RECORD_BYTES.starts_with(&winning) => {
            format!("with records of up to {}", named(last))
        }
        some => {
            format!("with records of {}", some.iter().map(named).collect::<Vec<_>>().join(" or "))
        }
    }
}

pub fn moving(data: &Data) -> anyhow::Result<String> {
    let [smallest, .., largest] = RECORD_BYTES;
    let sentence = |size: usize| {
        let figures = |name| anyhow::Ok(&data.logons(name, Access::Search, size)?.figures);
        let (array, list) = (figures("vec-remove")?, figures("list")?);
        anyhow::Ok(format!(
            "With records of {}, `vec-remove` moves {} for each change that it searches for, and \
             is {} the list.",
            bytes(size as f64),
            bytes(array.bytes_moved_per_event.unwrap_or_default()),
            against(array.step_ns_per_particle, list.step_ns_per_particle),
        ))
    };
    Ok(format!("{} {}", sentence(smallest)?, sentence(largest)?))
}

pub fn pools(data: &Data) -> anyhow::Result<String> {
    let line = |size| {
        let with_list =
            |name| anyhow::Ok(against(data.step(name, size)?, data.step("list", size)?));
        anyhow::Ok(format!(
            "- With {} particles, `node-pool` is {} the `list`, and the `pool` is {} the `list`.\n",
            short(size),
            with_list("node-pool")?,
            with_list("pool")?,
        ))
    };
    Ok(line(data.scale.sizes[0])? + &line(data.scale.sizes[2])?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comparison_says_which_way_it_fell() {
        assert_eq!(against(2.0, 5.0), "2.5× as fast as");
        assert_eq!(against(5.0, 5.2), "about as fast as");
        assert_eq!(against(60.0, 5.0), "12× as slow as");
    }

    #[test]
    fn a_lone_win_is_not_reported_as_a_trend() {
        assert_eq!(sizes_in_words(|size| size >= 128), "with records of 128 B or more");
        assert_eq!(sizes_in_words(|size| size <= 64), "with records of up to 64 B");
        assert_eq!(
            sizes_in_words(|size| size == 32 || size > 2048),
            "with records of 32 B or 4 KiB"
        );
        assert_eq!(sizes_in_words(|_| true), "at every size of record");
        assert_eq!(sizes_in_words(|_| false), "at no size of record");
    }
}

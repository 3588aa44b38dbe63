//! The page's charts, by name.

use sparklist_bench::format::{bytes, figure, grouped, short};
use sparklist_bench::logons::{Access, CONTENDERS, RECORD_BYTES};
use sparklist_bench::{Row, Workload};

use super::chart::{Bars, Lines, Series};
use super::data::Data;
use super::parts::CHARTED;

/// A particle and a link, as the allocator rounds them up.
const BYTES_PER_NODE: usize = 64;

pub fn all(data: &Data) -> anyhow::Result<Vec<(&'static str, String)>> {
    let size = short(data.scale.largest());
    let finale = Bars {
        title: format!("The worst step in a finale of {size} sparks"),
        bars: bars(data.of(Workload::Finale), |row| row.worst_step_ms),
        label: |ms| format!("{} ms", figure(ms)),
    };
    let memory = Bars {
        title: format!("Memory per particle, with {size} on churn"),
        // Where the system doesn't report the process's peak, the heap is the next best thing.
        bars: bars(data.largest(), |row| {
            row.process_bytes_per_particle().or(row.figures.bytes_per_particle)
        }),
        label: |bytes| format!("{} B", grouped(bytes)),
    };
    Ok(vec![
        ("churn", churn(data).draw()?),
        ("finale", finale.draw()?),
        ("memory", memory.draw()?),
        ("sweep", logons(data, Access::Sweep, "a sweep comes to each place").draw()?),
        ("search", logons(data, Access::Search, "each place is searched for").draw()?),
    ])
}

fn bars<'a>(
    rows: impl Iterator<Item = &'a Row>,
    value: fn(&Row) -> Option<f64>,
) -> Vec<(&'a str, f64)> {
    rows.filter_map(|row| Some((row.job.storage.as_str(), value(row)?))).collect()
}

fn churn(data: &Data) -> Lines {
    let mut sizes = [data.scale.sizes, data.scale.between].concat();
    sizes.sort_unstable();
    let series = |name| {
        let point = |&size: &usize| Some((size as f64, data.step(name, size).ok()?));
        Series { name, points: sizes.iter().filter_map(point).collect() }
    };
    let cache = |&(level, size): &(u32, usize)| {
        ((size / BYTES_PER_NODE) as f64, format!("list fills L{level}"))
    };
    Lines {
        title: "Churn: what a step costs per particle".into(),
        x_title: "particles",
        x_base: 10.0,
        x_label: |count| short(count.round() as usize),
        y_title: "ns per particle",
        series: CHARTED.map(series).into(),
        rules: data.machine.caches.iter().map(cache).collect(),
    }
}

fn logons(data: &Data, access: Access, when: &str) -> Lines {
    let series = |name| {
        let point = |&size: &usize| Some((size as f64, data.change(name, access, size)?));
        Series { name, points: RECORD_BYTES.iter().filter_map(point).collect() }
    };
    Lines {
        title: format!("Logons, when {when}"),
        x_title: "size of a record",
        x_base: 2.0,
        x_label: |size| bytes(size.round()),
        y_title: "ns per logon or logoff",
        series: CONTENDERS.map(series).into_iter().filter(|line| !line.points.is_empty()).collect(),
        rules: Vec::new(),
    }
}

//! The generated tables, by the names of their blocks. The sentences are in `findings`.

use anyhow::Result;
use sparklist_bench::format::{bytes, figure, grouped, percent, short};
use sparklist_bench::logons::{self, Access, RECORD_BYTES};
use sparklist_bench::peers::ONE_THREAD;
use sparklist_bench::table::{self, Column, aligned};
use sparklist_bench::{C_FLAGS, Job, Measure, Row, Workload, lru, targets};

use super::data::Data;
use super::jobs::{self, CACHE_ENTRIES, CHURN, churn, scene_names};

const STORAGE: Column = ("storage", |row| Some(format!("`{}`", row.job.storage)));
const ALLOCATIONS: Column =
    ("allocations per step", |row| row.figures.allocations_per_step.map(figure));
const ROUNDS: Column = ("rounds", |row| Some(row.runs.to_string()));

pub fn all(data: &Data) -> Result<Vec<(&'static str, String)>> {
    let ours = ["list", "arena", "pool", "slotmap", "columns", ONE_THREAD];
    let median = |row: &Row| figure(row.figures.step_ns_per_particle);
    Ok(vec![
        ("churn", churn_table(data, &ours, median)),
        ("all-churn", churn_table(data, &CHURN, cost)),
        ("largest", largest(data)),
        ("finale", finale(data)),
        ("logons", logons_table(data, Access::Sweep) + "\n" + &logons_table(data, Access::Search)),
        ("lru", caches(data)),
        ("targets", targets(data)),
        ("scenes", scenes(data)?),
        ("commands", commands(data)),
        ("machine", machine(data)),
    ])
}

fn cost(row: &Row) -> String {
    row.estimate(Measure::Cost).to_string()
}

/// A line for each contender and a column for each size, with a dash for what wasn't measured.
fn grid(
    data: &Data,
    corner: &str,
    names: &[&str],
    columns: impl IntoIterator<Item = (String, Job)>,
    cell: impl Fn(&Row) -> String,
) -> String {
    let (headings, jobs): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
    let line = |name: &&str| {
        let cells = jobs.iter().map(|job| data.row(&job.on(name)).map_or("-".into(), &cell));
        [format!("`{name}`")].into_iter().chain(cells).collect()
    };
    aligned([corner.to_owned()].into_iter().chain(headings), names.iter().map(line))
}

fn churn_table(data: &Data, names: &[&str], time: fn(&Row) -> String) -> String {
    let cell = |row: &Row| match row.figures.far_hop_share {
        Some(share) => format!("{}, {}", time(row), percent(share)),
        None => time(row),
    };
    let columns = data.scale.sizes.map(|size| (short(size), churn("", size)));
    grid(data, "ns per particle, far hops", names, columns, cell)
}

fn largest(data: &Data) -> String {
    let columns = [
        STORAGE,
        ("frame, ms", |row| Some(row.estimate(Measure::Frame).to_string())),
        ALLOCATIONS,
        ("heap, B each", |row| row.figures.bytes_per_particle.map(grouped)),
        ("process, B each", |row| row.process_bytes_per_particle().map(grouped)),
        ROUNDS,
        ("processes", |row| Some(row.processes.to_string())),
    ];
    let size = data.scale.largest();
    let rows = data.of(Workload::Churn).filter(|row| row.job.size == size);
    format!("With {} particles:\n\n{}", short(size), table::of_rows(&columns, rows))
}

fn finale(data: &Data) -> String {
    let columns = [
        STORAGE,
        ("worst step, ms", |row| Some(row.estimate(Measure::WorstStep).to_string())),
        ALLOCATIONS,
        ("heap held after", |row| row.figures.bytes_held_after.map(bytes)),
        ("a step after, µs", |row| row.figures.step_after_us.map(figure)),
    ];
    let rows = table::of_rows(&columns, data.of(Workload::Finale));
    format!("With {} sparks:\n\n{rows}", short(data.scale.largest()))
}

fn logons_table(data: &Data, access: Access) -> String {
    let row = |name, size| data.row(&jobs::table(name, access, size)).ok();
    let mut names = logons::CONTENDERS.to_vec();
    names.retain(|name| row(name, RECORD_BYTES[0]).is_some());
    let cell = |name, size| {
        let row = row(name, size)?;
        Some(format!("{}, {}", cost(row), bytes(row.figures.bytes_moved_per_event?)))
    };
    let line = |size: usize| {
        let cells = names.iter().map(|&name| cell(name, size).unwrap_or("-".into()));
        [bytes(size as f64)].into_iter().chain(cells).collect()
    };
    let headings = names.iter().map(|name| format!("`{name}`"));
    let corner = format!("record, by {}", access.name());
    aligned([corner].into_iter().chain(headings), RECORD_BYTES.map(line))
}

fn caches(data: &Data) -> String {
    let columns = CACHE_ENTRIES.map(|size| (short(size), jobs::cache("", size)));
    grid(data, "ns per use, by entries", &lru::CONTENDERS, columns, cost)
}

pub fn targets(data: &Data) -> String {
    let sizes = &data.scale.sizes;
    let table = targets::table(&targets::check(&data.rows, sizes));
    format!("A mean is the geometric mean over {}.\n\n{table}", sizes.map(short).join(", "))
}

fn scenes(data: &Data) -> Result<String> {
    let [_, own, _, large] = data.scale.sizes;
    let churn = [churn("list", own), churn("columns", large), churn(ONE_THREAD, large)];
    let scenes = scene_names().map(|name| Ok((name, data.scale.scene(name)?)));
    let mut lines = Vec::new();
    for scene in scenes.chain([anyhow::Ok(("churn", churn))]) {
        let (name, [own, large, one_thread]) = scene?;
        let alive = |job| anyhow::Ok(grouped(data.row(job)?.figures.particles));
        let ms = |job| anyhow::Ok(data.row(job)?.estimate(Measure::Frame).to_string());
        let name = format!("`{name}`");
        lines.push(vec![
            name,
            alive(&own)?,
            ms(&own)?,
            alive(&large)?,
            ms(&large)?,
            ms(&one_thread)?,
        ]);
    }
    let large = format!("particles at {}×", data.scale.scene_factor);
    Ok(aligned(
        ["ms per frame", "particles", "`list`", &large, "`columns`", "on one thread"],
        lines,
    ))
}

fn commands(data: &Data) -> String {
    let lines = data.commands.iter().map(|command| {
        let what = format!("{}: `{}`", command.what, command.arguments);
        vec![what, figure(command.ms), command.runs.to_string()]
    });
    aligned(["command, from start to exit", "median ms", "runs"], lines)
}

fn machine(data: &Data) -> String {
    let machine = &data.machine;
    let cache = |&(level, size): &(u32, usize)| format!(", {} of L{level}", bytes(size as f64));
    let rounds = || data.rows.iter().map(|row| row.runs);
    format!(
        "- Processor: {}, {} threads{}.\n- System: {}.\n\
         - Rust: {}, with `--release` and no other flags.\n- C: {}, with `{}`.\n\
         - The run took {:.0} s. Each comparison had from {} to {} rounds.",
        machine.processor,
        machine.threads,
        machine.caches.iter().map(cache).collect::<String>(),
        machine.system,
        machine.rustc,
        machine.cc,
        C_FLAGS.join(" "),
        data.seconds,
        rounds().min().unwrap_or(0),
        rounds().max().unwrap_or(0),
    )
}

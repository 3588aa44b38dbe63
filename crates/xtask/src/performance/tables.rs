//! The generated blocks of the page, by name. The tables are here, and the sentences in `findings`.

use std::collections::BTreeSet;

use sparklist_bench::format::{bytes, figure, grouped, short};
use sparklist_bench::logons::{Access, CONTENDERS, RECORD_BYTES};
use sparklist_bench::table::{self, Column, aligned};
use sparklist_bench::{C_FLAGS, Row, Workload, targets};

use super::data::Data;
use super::findings;
use super::parts::{USERS, scene_names};

const STORAGE: Column = ("storage", |row| Some(format!("`{}`", row.job.storage)));
const WORST: Column = ("worst step, ms", |row| row.worst_step_ms.map(figure));
const ALLOCATIONS: Column =
    ("allocations per step", |row| row.figures.allocations_per_step.map(figure));

pub fn all(data: &Data) -> anyhow::Result<Vec<(&'static str, String)>> {
    Ok(vec![
        ("figures", findings::headline(data)?),
        ("churn", churn(data)),
        ("scattering", findings::scattering(data)?),
        ("largest", largest(data)),
        ("finale", finale(data)),
        ("worst-step", findings::worst_step(data)?),
        ("logons", logons(data)),
        ("list-wins", findings::list_wins(data)),
        ("moving", findings::moving(data)?),
        ("pools", findings::pools(data)?),
        ("targets", targets(data)),
        ("scenes", scenes(data)?),
        ("commands", commands(data)),
        ("machine", machine(data)),
    ])
}

/// How many runs a table's figures come from.
fn runs(counts: impl IntoIterator<Item = usize>) -> String {
    let counts: BTreeSet<_> = counts.into_iter().collect();
    match counts.iter().map(usize::to_string).collect::<Vec<_>>().join(" or ").as_str() {
        "1" => "one run".into(),
        counts => format!("the median of {counts} runs"),
    }
}

fn runs_of<'a>(rows: impl Iterator<Item = &'a Row>) -> String {
    runs(rows.map(|row| row.runs))
}

fn churn(data: &Data) -> String {
    let sizes = data.scale.sizes;
    let cell = |row: &Row| match figure(row.figures.step_ns_per_particle) {
        step if row.runs == 1 => step,
        step => format!("{step} ({:.0}%)", row.spread() * 100.0),
    };
    let line = |name| {
        let cells = sizes.map(|size| data.churn(name, size).map_or("-".into(), cell));
        [format!("`{name}`")].into_iter().chain(cells).collect()
    };
    format!(
        "Nanoseconds per particle per step: {}, with the spread in brackets.\n\n{}",
        runs_of(data.of(Workload::Churn).filter(|row| sizes.contains(&row.job.size))),
        aligned(
            ["storage".into()].into_iter().chain(sizes.map(short)),
            data.contenders().map(line)
        ),
    )
}

fn largest(data: &Data) -> String {
    let columns = [
        STORAGE,
        ("frame, ms", |row| Some(figure(row.figures.frame_ms))),
        WORST,
        ALLOCATIONS,
        ("heap, B each", |row| row.figures.bytes_per_particle.map(grouped)),
        ("process, B each", |row| row.process_bytes_per_particle().map(grouped)),
    ];
    let (size, runs) = (short(data.scale.largest()), runs_of(data.largest()));
    format!("Churn with {size} particles: {runs}.\n\n{}", table::of_rows(&columns, data.largest()))
}

fn finale(data: &Data) -> String {
    let columns = [
        STORAGE,
        WORST,
        ALLOCATIONS,
        ("heap held after", |row| row.figures.bytes_held_after.map(bytes)),
        ("a step after, µs", |row| row.figures.step_after_us.map(figure)),
    ];
    let rows = || data.of(Workload::Finale);
    let (size, runs) = (short(data.scale.largest()), runs_of(rows()));
    format!("A finale of {size} sparks: {runs}.\n\n{}", table::of_rows(&columns, rows()))
}

fn logons(data: &Data) -> String {
    let table = |access| {
        let entered = |name: &&str| data.change(name, access, RECORD_BYTES[0]).is_some();
        let names: Vec<_> = CONTENDERS.into_iter().filter(entered).collect();
        let cell = |name, size| {
            let figures = &data.logons(name, access, size).ok()?.figures;
            let (time, moved) = figures.ns_per_event.zip(figures.bytes_moved_per_event)?;
            Some(format!("{} ({})", figure(time), bytes(moved)))
        };
        let line = |size: usize| {
            let cells = names.iter().map(|&name| cell(name, size).unwrap_or("-".into()));
            [bytes(size as f64)].into_iter().chain(cells).collect()
        };
        let headings = names.iter().map(|name| format!("`{name}`"));
        let corner = format!("record, by {}", access.name());
        aligned([corner].into_iter().chain(headings), RECORD_BYTES.map(line))
    };
    format!(
        "Nanoseconds per logon or logoff, and the bytes moved for it, with {} users: {}.\n\n{}\n{}",
        grouped(USERS as f64),
        runs_of(data.of(Workload::Logons)),
        table(Access::Sweep),
        table(Access::Search),
    )
}

pub fn targets(data: &Data) -> String {
    let sizes = &data.scale.sizes;
    let jobs = targets::jobs(sizes);
    format!(
        "Each time is {}. A mean is the geometric mean over {}.\n\n{}",
        runs_of(data.rows.iter().filter(|row| jobs.contains(&row.job))),
        sizes.map(short).join(", "),
        targets::table(&targets::check(&data.rows, sizes)),
    )
}

fn scenes(data: &Data) -> anyhow::Result<String> {
    let line = |name: &str, [own, large, columns]: [&Row; 3]| {
        let (alive, ms) =
            (|row: &Row| grouped(row.figures.particles), |row: &Row| figure(row.figures.frame_ms));
        vec![format!("`{name}`"), alive(own), ms(own), alive(large), ms(large), ms(columns)]
    };
    let mut lines = Vec::new();
    for name in scene_names() {
        let [own, large, columns] = data.scale.scene_jobs(name)?;
        lines.push(line(name, [data.row(&own)?, data.row(&large)?, data.row(&columns)?]));
    }
    let [_, own, _, large] = data.scale.sizes;
    let churn =
        [data.churn("list", own)?, data.churn("list", large)?, data.churn("columns", large)?];
    lines.push(line("churn", churn));

    let large = format!("particles at {}×", data.scale.scene_factor);
    let headings = ["scene", "particles", "`list`", &large, "`list`", "`columns`"];
    let runs = runs_of(data.of(Workload::Scene).chain(churn));
    Ok(format!("Milliseconds per frame: {runs}.\n\n{}", aligned(headings, lines)))
}

fn commands(data: &Data) -> String {
    let lines = data.commands.iter().map(|command| {
        vec![format!("{}: `{}`", command.what, command.arguments), figure(command.ms)]
    });
    let runs = runs(data.commands.iter().map(|command| command.runs));
    format!("From start to exit: {runs}.\n\n{}", aligned(["command", "ms"], lines))
}

fn machine(data: &Data) -> String {
    let machine = &data.machine;
    let cache = |&(level, size): &(u32, usize)| format!(", {} of L{level}", bytes(size as f64));
    format!(
        "- Processor: {}, {} threads{}.\n- System: {}.\n\
         - Rust: {}, with `--release` and no other flags.\n- C: {}, with `{}`.",
        machine.processor,
        machine.threads,
        machine.caches.iter().map(cache).collect::<String>(),
        machine.system,
        machine.rustc,
        machine.cc,
        C_FLAGS.join(" "),
    )
}

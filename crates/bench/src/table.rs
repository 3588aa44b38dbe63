//! Tables that line up in a terminal, and are Markdown too.

use crate::format::{bytes, figure, grouped, percent};
use crate::stats::{FEWEST_ROUNDS, Verdict};
use crate::{Measure, Row, Workload};

/// A heading, and how to write a row's cell under it.
pub type Column = (&'static str, fn(&Row) -> Option<String>);

const STORAGE: Column = ("storage", |row| Some(row.job.storage.clone()));
const SPEED: Column = ("speed", |row| Some(row.speed.map_or("1".into(), |it| it.to_string())));
const WORST: Column = ("worst ms", |row| Some(figure(row.estimate(Measure::WorstStep).value)));
const FAR: Column = ("far", |row| row.figures.far_hop_share.map(percent));
const ALLOCATIONS: Column = ("allocs", |row| row.figures.allocations_per_step.map(figure));
const BYTES: Column = ("B each", |row| row.figures.bytes_per_particle.map(grouped));
const STEP: Column = ("ns each", |row| Some(figure(row.figures.step_ns_per_particle)));
const FRAME: Column = ("frame ms", |row| Some(figure(row.figures.frame_ms)));
const HELD: Column = ("held after", |row| row.figures.bytes_held_after.map(bytes));
const CHANGE: Column = ("ns/change", |row| row.figures.ns_per_event.map(figure));
const USE: Column = ("ns/use", CHANGE.1);
const MOVED: Column = ("moved/change", |row| row.figures.bytes_moved_per_event.map(bytes));

/// What the headings mean.
pub const KEY: &str = "\
Each time is the median of the rounds.
speed     how many times as fast as the first row, with a 95% interval
ns each   one step, per particle       far       hops that skip a cache line
worst ms  the slowest step             frame ms  a step and its picture
allocs    allocations per step         B each    heap per particle or record";

/// What the headings of a workload add to [`KEY`].
pub fn key_of(workload: Workload) -> Option<&'static str> {
    match workload {
        Workload::Finale => Some("In the finale, speed compares the slowest steps."),
        Workload::Logons => Some(
            "A change is a logon or a logoff. A sweep passes its place anyway, and a search\n\
             has to find it.",
        ),
        Workload::Lru => Some("A use looks a key up, and stores it if it is missing."),
        _ => None,
    }
}

/// The rows of one heat, with a title and what they show.
pub fn of_heat(rows: &[Row]) -> String {
    let Some(first) = rows.first() else { return String::new() };
    let columns: &[Column] = match first.job.workload {
        Workload::Finale => &[STORAGE, WORST, SPEED, STEP, ALLOCATIONS, HELD],
        Workload::Logons => &[STORAGE, CHANGE, SPEED, MOVED, ALLOCATIONS, BYTES],
        Workload::Lru => &[STORAGE, USE, SPEED, ALLOCATIONS, BYTES],
        _ => &[STORAGE, STEP, SPEED, FAR, FRAME, ALLOCATIONS, BYTES],
    };
    let two_speeds =
        |row: &Row| Some(format!("{} had two speeds: {}.\n", row.job.storage, row.two_speeds?));
    let notes: String =
        winner(rows).into_iter().chain(rows.iter().filter_map(two_speeds)).collect();
    format!("{}\n{}{notes}", first.job.heat(), of_rows(columns, rows))
}

/// Names the fastest of a heat, but only if it clearly beats every other.
fn winner(rows: &[Row]) -> Option<String> {
    let measure = Measure::of(rows.first()?.job.workload);
    let mut ranked: Vec<_> = rows.iter().collect();
    ranked.sort_by(|a, b| a.estimate(measure).value.total_cmp(&b.estimate(measure).value));
    let [best, second, ..] = ranked[..] else { return None };
    let speed = |other: &Row| best.speed_against(other, measure);
    let close = ranked[1..].iter().filter(|other| speed(other).verdict() != Verdict::Faster);
    let close: Vec<_> = close.map(|row| row.job.storage.as_str()).collect();
    let (name, rounds) = (&best.job.storage, best.runs);
    Some(if rounds < FEWEST_ROUNDS {
        format!("Naming a winner takes at least {FEWEST_ROUNDS} rounds.\n")
    } else if close.is_empty() {
        format!(
            "In {rounds} rounds, {name} wins: {}.\n",
            speed(second).against(&second.job.storage)
        )
    } else {
        format!("In {rounds} rounds, no clear winner among {name}, {}.\n", close.join(", "))
    })
}

/// A line for each row, with a dash for a figure that it doesn't have.
pub fn of_rows<'a>(columns: &[Column], rows: impl IntoIterator<Item = &'a Row>) -> String {
    let line = |row| columns.iter().map(|(_, cell)| cell(row).unwrap_or("-".into())).collect();
    aligned(columns.iter().map(|(heading, _)| heading), rows.into_iter().map(line))
}

/// Aligns the first column to the left, and the others to the right.
pub fn aligned(
    headings: impl IntoIterator<Item = impl ToString>,
    body: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let headings: Vec<_> = headings.into_iter().map(|heading| heading.to_string()).collect();
    let mut lines: Vec<_> = [headings].into_iter().chain(body).collect();
    let width =
        |column: usize| lines.iter().map(|line| line[column].chars().count()).fold(3, usize::max);
    let widths: Vec<_> = (0..lines[0].len()).map(width).collect();
    let rule = |(column, &width): (usize, &usize)| {
        "-".repeat(width - 1) + if column == 0 { "-" } else { ":" }
    };
    lines.insert(1, widths.iter().enumerate().map(rule).collect());

    let mut text = String::new();
    for line in lines {
        for (column, (cell, &width)) in line.iter().zip(&widths).enumerate() {
            text += &match column {
                0 => format!("| {cell:<width$} |"),
                _ => format!(" {cell:>width$} |"),
            };
        }
        text.push('\n');
    }
    text
}

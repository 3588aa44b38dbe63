//! Draws rows as SVG, for the performance page and for `sparklist bench --chart`.
//!
//! Each contender has a panel or a bar of its own, so no line can hide another. A chart brings its
//! own white ground, so it reads the same on a light page and a dark one.

mod bars;
mod panels;
mod svg;

use crate::format::{bytes, grouped, short};
use crate::stats::{Estimate, TwoSpeeds};
use crate::{Job, Measure, Row, Workload};
use svg::{Anchor, GREY, Svg};

/// One contender's times, from left to right.
struct Series<'a> {
    name: &'a str,
    points: Vec<Point>,
}

struct Point {
    /// The size of the workload, or on logons of a record.
    x: usize,
    label: String,
    time: Estimate,
    two_speeds: Option<TwoSpeeds>,
}

/// A chart for each workload of the rows, one below the other.
pub fn of_rows<'a>(rows: impl IntoIterator<Item = &'a Row>) -> String {
    let mut svg = Svg::default();
    for rows in grouped_by(rows, |row| title(&row.job)) {
        let job = &rows[0].job;
        let series: Vec<_> =
            grouped_by(rows, |row| &row.job.storage).iter().map(|rows| series(rows)).collect();
        let across = match job.record_bytes {
            Some(_) => "the size of a record".to_owned(),
            None => format!("the number of {}", job.workload.things()),
        };
        let first = &series[0].points[0];
        let has_one_size = series.iter().flat_map(|it| &it.points).all(|point| point.x == first.x);
        let note = if has_one_size {
            format!(
                "Shorter is faster. Here {across} is {}. Thin lines are 95% intervals.",
                first.label
            )
        } else {
            format!("Lower is faster. Across is {across}. Log scales, with 95% intervals.")
        };
        svg.heading(&title(job));
        svg.text([svg::MARGIN, svg.height + 8.0], Anchor::Start, GREY, &note);
        svg.height += 26.0;
        if has_one_size { bars::draw(&mut svg, &series) } else { panels::draw(&mut svg, &series) }
    }
    svg.finish()
}

fn title(job: &Job) -> String {
    let name = job.scene.as_deref().unwrap_or(job.workload.name());
    match (job.workload, job.access) {
        (_, Some(access)) => {
            format!(
                "{name} by {}, {} users: ns per change",
                access.name(),
                grouped(job.size as f64)
            )
        }
        (Workload::Finale, _) => format!("{name}: ms for the worst step"),
        (Workload::Lru, _) => format!("{name}: ns per use"),
        (Workload::Scene, _) => format!("{name}: ms per frame"),
        _ => format!("{name}: ns per particle in a step"),
    }
}

fn series<'a>(rows: &[&'a Row]) -> Series<'a> {
    let point = |row: &&Row| {
        let measure = Measure::of(row.job.workload);
        Point {
            x: row.job.record_bytes.unwrap_or(row.job.size),
            label: row.job.record_bytes.map_or(short(row.job.size), |size| bytes(size as f64)),
            time: row.estimate(measure),
            two_speeds: row.two_speeds.filter(|_| measure == Measure::Cost),
        }
    };
    let mut points: Vec<_> = rows.iter().map(point).collect();
    points.sort_by_key(|point| point.x);
    Series { name: &rows[0].job.storage, points }
}

/// Groups in the order of their first rows.
fn grouped_by<'a, K: PartialEq>(
    rows: impl IntoIterator<Item = &'a Row>,
    key: impl Fn(&'a Row) -> K,
) -> Vec<Vec<&'a Row>> {
    let mut groups: Vec<Vec<_>> = Vec::new();
    for row in rows {
        match groups.iter_mut().find(|group| key(group[0]) == key(row)) {
            Some(group) => group.push(row),
            None => groups.push(vec![row]),
        }
    }
    groups
}

/// Linked designs are orange, and the others blue.
fn colour(name: &str) -> &'static str {
    let is_linked = name.ends_with("list") || ["arena", "node-pool", "ring"].contains(&name);
    if is_linked { "#c44500" } else { "#0062a8" }
}

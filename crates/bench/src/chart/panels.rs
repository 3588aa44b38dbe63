//! A panel for each contender, side by side. All have the same two logarithmic axes.

use super::svg::{Anchor, GREY, GRID, INK, MARGIN, Svg, WIDTH};
use super::{Point, Series, colour};
use crate::format::{figure, grouped};

const MOST_IN_A_ROW: usize = 5;
const LEFT: f64 = 70.0;
const HEIGHT: f64 = 220.0;
/// Between the edge of a panel and its first and last points, which have labels.
const INSET: f64 = 22.0;
const GAP: f64 = 10.0;

/// Maps values to pixels.
#[derive(Clone, Copy)]
struct Axis {
    values: [f64; 2],
    pixels: [f64; 2],
}

impl Axis {
    fn at(self, value: f64) -> f64 {
        let ([least, most], [start, end]) = (self.values, self.pixels);
        start + (end - start) * (value / least).ln() / (most / least).ln()
    }
}

fn extent(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::MAX, 0.0], |[least, most], value| [least.min(value), most.max(value)])
}

/// Every time that is drawn for a point.
fn times(point: &Point) -> impl Iterator<Item = f64> {
    let speeds = point.two_speeds.map(|speeds| [speeds.fast, speeds.slow]);
    point.time.interval.into_iter().chain(speeds).flatten().chain([point.time.value])
}

pub(super) fn draw(svg: &mut Svg, series: &[Series]) {
    let points = || series.iter().flat_map(|series| &series.points);
    let sizes = extent(points().map(|point| point.x as f64));
    let [fastest, slowest] = extent(points().flat_map(times));
    // There is room for labels, and always for one power of ten.
    let room = (slowest / fastest).powf(0.12).max(1.3);
    let values = [fastest / room, (slowest * room).max(fastest / room * 10.0)];

    let in_a_row = series.len().div_ceil(series.len().div_ceil(MOST_IN_A_ROW));
    let width = (WIDTH - LEFT - MARGIN + GAP) / in_a_row as f64;
    for row in series.chunks(in_a_row) {
        let y = Axis { values, pixels: [svg.height + 26.0 + HEIGHT, svg.height + 26.0] };
        let powers = (-3..12).map(|power| 10f64.powi(power));
        let ticks: Vec<_> = powers.filter(|tick| (values[0]..=values[1]).contains(tick)).collect();
        for &tick in &ticks {
            let label = if tick < 1.0 { format!("{tick}") } else { grouped(tick) };
            svg.text([LEFT - 6.0, y.at(tick)], Anchor::End, GREY, &label);
        }
        for (index, series) in row.iter().enumerate() {
            let left = LEFT + width * index as f64;
            let (right, [bottom, top]) = (left + width - GAP, y.pixels);
            let frame = [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
            svg.line(&frame, GRID, 1.0);
            for &tick in &ticks {
                svg.line(&[[left, y.at(tick)], [right, y.at(tick)]], GRID, 1.0);
            }
            svg.text([left.midpoint(right), top - 12.0], Anchor::Middle, INK, series.name);
            plot(svg, series, Axis { values: sizes, pixels: [left + INSET, right - INSET] }, y);
        }
        svg.height += HEIGHT + 58.0;
    }
    if points().any(|point| point.two_speeds.is_some()) {
        let note = "Dots and figures are medians. Two rings mark a size that had a fast speed and a slow one.";
        svg.text([MARGIN, svg.height + 4.0], Anchor::Start, GREY, note);
        svg.height += 24.0;
    }
}

fn plot(svg: &mut Svg, series: &Series, x: Axis, y: Axis) {
    let colour = colour(series.name);
    let at = |point: &Point, time| [x.at(point.x as f64), y.at(time)];
    let line: Vec<_> = series.points.iter().map(|point| at(point, point.time.value)).collect();
    svg.line(&line, colour, 2.0);
    for (point, &centre) in series.points.iter().zip(&line) {
        svg.line(&[0.0, 4.0].map(|down| [centre[0], y.pixels[0] + down]), GREY, 1.0);
        svg.circle(centre, 2.5, colour, colour);
        if let Some(ends) = point.time.interval {
            svg.line(&ends.map(|end| at(point, end)), INK, 1.5);
        }
        for time in point.two_speeds.iter().flat_map(|speeds| [speeds.fast, speeds.slow]) {
            svg.circle(at(point, time), 5.0, "none", colour);
        }
    }

    // The ends get their figures, each on the side that the line doesn't go to.
    let last = line.len() - 1;
    for (end, neighbour) in [(0, last.min(1)), (last, last.saturating_sub(1))] {
        let (point, [across, down]) = (&series.points[end], line[end]);
        let [low, high] = extent(times(point));
        let label_y = if line[neighbour][1] < down { y.at(low) + 13.0 } else { y.at(high) - 13.0 };
        svg.text([across, label_y], Anchor::Middle, colour, &figure(point.time.value));
    }

    // There is room to name the sizes at the ends, and one more if it is well away from both.
    let is_apart =
        |&index: &usize| [0, last].iter().all(|&end| (line[index][0] - line[end][0]).abs() > 34.0);
    for index in [0, last].into_iter().chain(Some(last / 2).filter(is_apart)) {
        let label = &series.points[index].label;
        svg.text([line[index][0], y.pixels[0] + 15.0], Anchor::Middle, GREY, label);
    }
}

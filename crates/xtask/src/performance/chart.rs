//! Draws lines and bars as SVG.
//!
//! A chart brings its own white ground, so it reads the same on a light page and a dark one.
//! Every line and bar is named where it is drawn, so nothing depends on telling colours apart.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

const WIDTH: u32 = 720;
const INK: RGBColor = RGBColor(0x24, 0x29, 0x2f);
const GREY: RGBColor = RGBColor(0x6a, 0x73, 0x7d);
const GRID: RGBColor = RGBColor(0xe4, 0xe7, 0xeb);
const LINE_HEIGHT: i32 = 17;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// A contender's colour, and its marker's corners, are the same in every chart.
fn look(name: &str) -> (RGBColor, &'static [(i32, i32)]) {
    match name {
        "list" => (RGBColor(0xc4, 0x45, 0x00), &[(-4, -4), (4, -4), (4, 4), (-4, 4)]),
        "pool" | "vec-retain" => (RGBColor(0x00, 0x62, 0xa8), &[(0, -5), (5, 0), (0, 5), (-5, 0)]),
        "slotmap" => (RGBColor(0x00, 0x7a, 0x58), &[(0, -6), (5, 4), (-5, 4)]),
        "arena" | "vec-remove" => (RGBColor(0xa0, 0x3c, 0x88), &[(0, 6), (5, -4), (-5, -4)]),
        "columns" => (INK, &[(-2, -6), (2, -6), (2, 6), (-2, 6)]),
        _ => (GREY, &[(6, 0), (-4, 5), (-4, -5)]),
    }
}

fn text(colour: RGBColor, anchor: HPos) -> TextStyle<'static> {
    ("sans-serif", 17).into_font().color(&colour).pos(Pos::new(anchor, VPos::Center))
}

fn svg(
    title: &str,
    height: u32,
    draw: impl FnOnce(&Area) -> anyhow::Result<()>,
) -> anyhow::Result<String> {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
    area.fill(&WHITE)?;
    let heading = ("sans-serif", 21, FontStyle::Bold).into_font().color(&INK);
    area.draw_text(title, &heading, (18, 16))?;
    draw(&area)?;
    area.present()?;
    drop(area);
    Ok(svg)
}

pub struct Series {
    pub name: &'static str,
    /// From left to right, and never empty.
    pub points: Vec<(f64, f64)>,
}

/// Lines on two logarithmic axes.
pub struct Lines {
    pub title: String,
    pub x_title: &'static str,
    pub x_base: f64,
    pub x_label: fn(f64) -> String,
    pub y_title: &'static str,
    pub series: Vec<Series>,
    /// Upright dashed lines, with their labels.
    pub rules: Vec<(f64, String)>,
}

impl Lines {
    pub fn draw(&self) -> anyhow::Result<String> {
        svg(&self.title, 460, |area| self.draw_on(area))
    }

    /// The values along one axis, with some room at each end.
    fn extent(&self, axis: fn(&(f64, f64)) -> f64, room: f64) -> std::ops::Range<f64> {
        let values = || self.series.iter().flat_map(|line| &line.points).map(axis);
        values().fold(f64::MAX, f64::min) / room..values().fold(0.0, f64::max) * room
    }

    fn draw_on(&self, area: &Area) -> anyhow::Result<()> {
        let (xs, ys) = (self.extent(|point| point.0, 1.15), self.extent(|point| point.1, 1.6));
        let mut chart = ChartBuilder::on(area)
            .margin(12)
            .margin_top(66)
            .margin_right(100)
            .x_label_area_size(48)
            .y_label_area_size(82)
            .build_cartesian_2d(xs.clone().log_scale().base(self.x_base), ys.clone().log_scale())?;
        chart
            .configure_mesh()
            .bold_line_style(GRID)
            .light_line_style(TRANSPARENT)
            .max_light_lines(0)
            .axis_style(GREY)
            .label_style(text(INK, HPos::Left))
            .x_labels(12)
            .x_desc(format!("{} (log scale)", self.x_title))
            .y_desc(format!("{} (log scale)", self.y_title))
            .x_label_formatter(&|&x| (self.x_label)(x))
            .y_label_formatter(&|&y| match y {
                ..0.99 => format!("{y:.1}"),
                _ => sparklist_bench::format::grouped(y),
            })
            .draw()?;

        for (x, label) in self.rules.iter().filter(|(x, _)| xs.contains(x)) {
            let ends = [(*x, ys.start), (*x, ys.end)];
            chart.draw_series(DashedLineSeries::new(ends, 4, 5, GREY.into()))?;
            let (x, y) = chart.backend_coord(&ends[1]);
            area.draw_text(label, &text(GREY, HPos::Center), (x, y - 9))?;
        }

        let mut ends = Vec::new();
        for Series { name, points } in &self.series {
            let (colour, corners) = look(name);
            let marker = |&at| EmptyElement::at(at) + Polygon::new(corners, colour);
            chart.draw_series(LineSeries::new(points.clone(), colour.stroke_width(2)))?;
            chart.draw_series(points.iter().map(marker))?;
            ends.extend(points.last().map(|end| (chart.backend_coord(end), *name)));
        }

        // Each name goes level with the end of its line, or as near as the one above allows.
        ends.sort_by_key(|&((_, y), _)| y);
        let mut free = 0;
        for ((x, y), name) in ends {
            let y = y.max(free);
            area.draw_text(name, &text(look(name).0, HPos::Left), (x + 12, y))?;
            free = y + LINE_HEIGHT;
        }
        Ok(())
    }
}

/// Level bars from zero, each with its name and its value.
pub struct Bars<'a> {
    pub title: String,
    pub bars: Vec<(&'a str, f64)>,
    pub label: fn(f64) -> String,
}

impl Bars<'_> {
    pub fn draw(&self) -> anyhow::Result<String> {
        const TOP: i32 = 66;
        const PITCH: i32 = 28;
        const LEFT: i32 = 110;
        const LONGEST: f64 = 510.0;
        let most = self.bars.iter().map(|&(_, value)| value).fold(0.0, f64::max);
        svg(&self.title, (TOP + PITCH * self.bars.len() as i32) as u32, |area| {
            for (y, &(name, value)) in (TOP..).step_by(PITCH as usize).zip(&self.bars) {
                let end = LEFT + (value / most * LONGEST) as i32;
                area.draw(&Rectangle::new([(LEFT, y - 9), (end, y + 9)], look(name).0.filled()))?;
                area.draw_text(name, &text(INK, HPos::Right), (LEFT - 10, y))?;
                area.draw_text(&(self.label)(value), &text(INK, HPos::Left), (end + 8, y))?;
            }
            Ok(())
        })
    }
}

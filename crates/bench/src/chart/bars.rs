//! Level bars from zero, for contenders that were measured at one size.

use super::svg::{Anchor, INK, Svg};
use super::{Series, colour};

const PITCH: f64 = 28.0;
const LEFT: f64 = 110.0;
const LONGEST: f64 = 400.0;

pub(super) fn draw(svg: &mut Svg, series: &[Series]) {
    let top = |series: &Series| {
        let time = series.points[0].time;
        time.interval.map_or(time.value, |[_, high]| high)
    };
    let most = series.iter().map(top).fold(f64::MIN_POSITIVE, f64::max);
    for series in series {
        let (time, y) = (series.points[0].time, svg.height + PITCH / 2.0);
        let at = |time: f64| [LEFT + time / most * LONGEST, y];
        svg.text([LEFT - 10.0, y], Anchor::End, INK, series.name);
        svg.line(&[at(0.0), at(time.value)], colour(series.name), 18.0);
        if let Some(ends) = time.interval {
            svg.line(&ends.map(at), INK, 2.0);
        }
        svg.text([at(top(series))[0] + 8.0, y], Anchor::Start, INK, &time.to_string());
        svg.height += PITCH;
    }
    svg.height += 12.0;
}

//! The things in a show that aren't particles: balloons and gravity wells.

use multiversion::multiversion;
use sparklist_sim::scene::{Blend, Shape};
use sparklist_sim::{Balloon, Show, direction, pack};

use crate::raster::Raster;
use crate::sprite::Sprite;
use crate::{Camera, Frame, pixel};

const RAIL: u32 = 0x80_88_a8;
const WELL: u32 = 0x90_c8_ff;

/// Draws the balloons on their rails, the furthest first.
pub(crate) fn balloons(picture: &mut Frame, show: &Show, camera: &Camera) {
    let mut balloons = show.balloons().to_vec();
    balloons.sort_by(|a, b| a.position[2].total_cmp(&b.position[2]));
    for balloon in &balloons {
        if let Some((centre, scale)) = camera.project(&show.scene().stage, balloon.position) {
            if centre[1] >= 0.0 {
                picture.tint([0, centre[1] as u32 as usize], [picture.width, 1], RAIL, 40);
            }
            shade_balloon(picture, balloon, centre, scale);
        }
    }
}

/// An ellipsoid, lit from the upper left, and a knot below it.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq", "x86_64+avx2"))]
fn shade_balloon(picture: &mut Frame, balloon: &Balloon, centre: [f32; 2], scale: f32) {
    let [cx, cy] = centre;
    let [rx, ry, _] = balloon.radii().map(|radius| radius * scale);
    let skin = pack(balloon.colour.0);
    let span = |centre: f32, radius: f32, size: usize| {
        (centre - radius - 1.0) as usize..((centre + 1.2 * radius + 2.0) as usize).min(size)
    };
    let columns = span(cx, rx, picture.width);
    for y in span(cy, ry, picture.height) {
        let Some(row) = picture.row_mut(y).get_mut(columns.clone()) else { return };
        for (index, pixel) in row.iter_mut().enumerate() {
            let x = (columns.start + index) as i32;
            let (u, v) = ((x as f32 + 0.5 - cx) / rx, (y as f32 + 0.5 - cy) / ry);
            let square = u * u + v * v;
            let toward = (1.0 - square).max(0.0).sqrt();
            let lit = (0.7 * toward - 0.45 * u - 0.55 * v).max(0.0);
            let gleam = (lit * lit) * (lit * lit);
            let colour = pixel::dim(skin, pixel::level(0.25 + 0.6 * lit));
            let colour = pixel::mix(colour, 0xff_ff_ff, pixel::level(0.4 * gleam * gleam * gleam));

            let body = (1.0 - square.sqrt()) * rx + 0.5;
            let knot =
                if (0.97..1.12).contains(&v) { (v - 0.95 - u.abs() * 1.6) * rx } else { 0.0 };
            *pixel = pixel::mix(*pixel, colour, pixel::level(body.max(knot)));
        }
    }
}

/// Draws each well as a slowly turning ring of dots.
pub(crate) fn wells(picture: &mut Frame, show: &Show, camera: &Camera) {
    let turn = (show.steps() % 480) as f32 / 480.0;
    let dot = |(&[x, y], place): (&[f32; 2], u8)| {
        let [dx, dy] = direction(turn + f32::from(place) / 12.0);
        let centre = camera.to_picture([x + 14.0 * dx, y + 14.0 * dy]);
        let (shape, facing) = (Shape::Disc, [1.0, 0.0]);
        Sprite { shape, centre, radius: 1.5, facing, tail: None, colour: WELL, opacity: 0.9 }
    };
    let dots = show.wells().iter().flat_map(|well| (0..12).map(move |place| (well, place)));
    let dots: Vec<_> = dots.map(dot).collect();
    Raster::default().draw(picture, Blend::Over, &dots, |&dot| Some(dot));
}

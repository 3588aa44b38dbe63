//! Fits the picture into a part of the screen of any shape, and finds the pointer in it again.

use sparklist_sim::scene::Stage;

use crate::area::{Area, Point};
use crate::stretch::stretch;
use crate::{Camera, Frame};

/// Where on the screen the picture is.
#[derive(Clone, Copy)]
pub(crate) struct Letterbox {
    picture: [usize; 2],
    pub area: Area,
}

impl Letterbox {
    /// As large as fits in `room` without changing its shape, and in the middle.
    pub(crate) fn new(stage: &Stage, room: Area) -> Self {
        let picture = [stage.width as usize, stage.height as usize];
        let scales = [0, 1].map(|axis| room.size[axis] as f64 / picture[axis] as f64);
        let scale = scales[0].min(scales[1]);
        let size = picture.map(|side| (side as f64 * scale).round() as usize);
        let corner = [0, 1].map(|axis| room.corner[axis] + (room.size[axis] - size[axis]) / 2);
        Self { picture, area: Area { corner, size } }
    }

    /// How many pixels of the screen a pixel of the picture takes, along an axis.
    pub(crate) fn scale(self, axis: usize) -> f32 {
        self.area.size[axis].max(1) as f32 / self.picture[axis] as f32
    }

    /// The place in the picture that is under a place on the screen.
    pub(crate) fn to_picture(self, place: Point) -> Point {
        [0, 1].map(|axis| (place[axis] - self.area.corner[axis] as f32) / self.scale(axis))
    }

    /// Where on the screen a point of the stage is, unless it is behind the viewer.
    pub(crate) fn place(self, stage: &Stage, camera: Camera, point: [f32; 3]) -> Option<Point> {
        let (place, _) = camera.project(stage, point)?;
        Some([0, 1].map(|axis| self.area.corner[axis] as f32 + place[axis] * self.scale(axis)))
    }

    pub(crate) fn draw(self, screen: &mut Frame, picture: &Frame) {
        let [left, top] = self.area.corner;
        stretch(picture, self.area.size, |y, row| {
            screen.row_mut(top + y)[left..][..row.len()].copy_from_slice(row);
        });
    }
}

//! Fits the picture into a window of any shape, and finds the pointer in it again.

use crate::Frame;
use crate::stretch::stretch;

/// Where in the window the picture is.
#[derive(Clone, Copy)]
pub(super) struct Letterbox {
    picture: [usize; 2],
    corner: [usize; 2],
    size: [usize; 2],
}

impl Letterbox {
    /// As large as fits without changing its shape, and in the middle.
    pub(super) fn new(picture: [usize; 2], window: [usize; 2]) -> Self {
        let scales = [0, 1].map(|axis| window[axis] as f64 / picture[axis] as f64);
        let scale = scales[0].min(scales[1]);
        let size = picture.map(|side| ((side as f64 * scale).round() as usize).max(1));
        Self { picture, corner: [0, 1].map(|axis| (window[axis] - size[axis]) / 2), size }
    }

    /// The place in the picture that is under a place in the window.
    pub(super) fn to_picture(self, place: [f32; 2]) -> [f32; 2] {
        let scale = |axis: usize| self.picture[axis] as f32 / self.size[axis] as f32;
        [0, 1].map(|axis| (place[axis] - self.corner[axis] as f32) * scale(axis))
    }

    /// The picture's top left corner in the window, and its size there.
    pub(super) fn bounds(self) -> ([usize; 2], [usize; 2]) {
        (self.corner, self.size)
    }

    pub(super) fn draw(self, screen: &mut Frame, picture: &Frame) {
        if self.size != [screen.width, screen.height] {
            screen.pixels.fill(0);
        }
        let [left, top] = self.corner;
        stretch(picture, self.size, |y, row| {
            screen.row_mut(top + y)[left..][..row.len()].copy_from_slice(row);
        });
    }
}

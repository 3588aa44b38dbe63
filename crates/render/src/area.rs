//! Rectangles, for laying things out.

/// A place in a frame, in pixels across and down.
pub(crate) type Point = [f32; 2];

/// A rectangle of a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Area {
    pub corner: [usize; 2],
    pub size: [usize; 2],
}

impl Area {
    /// The area of this size around a point, moved as little as needed to lie within `bounds`.
    pub(crate) fn around(centre: Point, size: [usize; 2], bounds: Area) -> Self {
        let corner = [0, 1].map(|axis| {
            let wanted = (centre[axis] - size[axis] as f32 / 2.0) as usize;
            wanted.min(bounds.end()[axis].saturating_sub(size[axis])).max(bounds.corner[axis])
        });
        Self { corner, size }
    }

    /// The corner opposite `corner`, which is just outside.
    pub(crate) fn end(self) -> [usize; 2] {
        [0, 1].map(|axis| self.corner[axis] + self.size[axis])
    }

    /// The point so far across and down, where 0 is one edge and 1 the other.
    pub(crate) fn at(self, shares: [f32; 2]) -> Point {
        [0, 1].map(|axis| self.corner[axis] as f32 + self.size[axis] as f32 * shares[axis])
    }

    pub(crate) fn centre(self) -> Point {
        self.at([0.5; 2])
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (0..2)
            .all(|axis| (self.corner[axis] as f32..self.end()[axis] as f32).contains(&point[axis]))
    }

    pub(crate) fn overlaps(self, other: Area) -> bool {
        (0..2).all(|axis| {
            self.corner[axis] < other.end()[axis] && other.corner[axis] < self.end()[axis]
        })
    }

    /// The point in it that is nearest to `point`.
    pub(crate) fn nearest(self, point: Point) -> Point {
        [0, 1].map(|axis| point[axis].max(self.corner[axis] as f32).min(self.end()[axis] as f32))
    }

    /// Takes a strip off the top, or as much of one as there is.
    pub(crate) fn take(&mut self, height: usize) -> Area {
        self.cut(1, height)
    }

    /// Takes a strip off the left, or as much of one as there is.
    pub(crate) fn take_left(&mut self, width: usize) -> Area {
        self.cut(0, width)
    }

    /// What is left without a margin on every side.
    pub(crate) fn inset(self, margin: [usize; 2]) -> Area {
        let margin = [0, 1].map(|axis| margin[axis].min(self.size[axis] / 2));
        Area {
            corner: [0, 1].map(|axis| self.corner[axis] + margin[axis]),
            size: [0, 1].map(|axis| self.size[axis] - 2 * margin[axis]),
        }
    }

    fn cut(&mut self, axis: usize, length: usize) -> Area {
        let mut strip = *self;
        strip.size[axis] = length.min(self.size[axis]);
        self.corner[axis] += strip.size[axis];
        self.size[axis] -= strip.size[axis];
        strip
    }
}

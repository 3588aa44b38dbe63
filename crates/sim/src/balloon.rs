//! Balloons that slide on horizontal rails, and the sparks that bounce off them.
//!
//! Applying the two-body formula to each hit in turn would depend on the order of visits, and
//! summing it over many hits would create energy. So a read-only sweep before the pass gathers
//! the k sparks that touch and approach a balloon, and they collide with it all at once: with
//! `u = (m·Σv + M·V) / (k·m + M)`, each spark leaves at `2u − v` and the balloon at `2u − V`.
//! Across the rail the balloon can't move, so there `u = 0`.

use serde::Deserialize;

use crate::scene::{Colour, Stage};
use crate::{DT, Kind, Particle, Storage};

/// Velocities are summed in these units per pixel per second: whole numbers add up the same in
/// any order, and floats don't.
const FIXED_POINT: f64 = (1u64 << 24) as f64;
/// A spark that bounces is put this many pixels clear of the balloon, so that it can't stick.
const CLEARANCE: f32 = 0.01;

/// How a balloon looks, and how a hit is detected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BalloonShape {
    /// Sphere against sphere.
    #[default]
    Round,
    /// A point in the bounding box.
    Oval,
}

/// A scene's `[[balloon]]` table, and that balloon's state during a show.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Balloon {
    /// Its centre, in pixels.
    pub position: [f32; 3],
    /// Along the rail, in pixels per second.
    pub velocity: f32,
    /// In pixels.
    pub radius: f32,
    /// In the same unit as the scene's `spark_mass`.
    pub mass: f32,
    /// Round or oval.
    pub shape: BalloonShape,
    /// The colour of its skin.
    #[serde(alias = "color")]
    pub colour: Colour,
}

impl Default for Balloon {
    fn default() -> Self {
        Self {
            position: [400.0, 200.0, 0.0],
            velocity: 40.0,
            radius: 50.0,
            mass: 100.0,
            shape: BalloonShape::Round,
            colour: Colour([220, 60, 60]),
        }
    }
}

/// Where a spark has met a balloon.
struct Contact {
    /// The way out, as a unit vector.
    normal: [f32; 3],
    /// How far it is to the surface.
    depth: f32,
}

impl Balloon {
    /// Half its width, height and depth.
    pub fn radii(&self) -> [f32; 3] {
        match self.shape {
            BalloonShape::Round => [self.radius; 3],
            BalloonShape::Oval => [self.radius * 0.8, self.radius * 1.25, self.radius * 0.8],
        }
    }

    /// The least and greatest x at which it is wholly on the screen.
    pub fn rail(&self, stage: &Stage) -> [f32; 2] {
        let middle = stage.centre()[0];
        let reach = (middle / stage.magnification(self.position[2]) - self.radii()[0]).max(0.0);
        [middle - reach, middle + reach]
    }

    /// Takes one step along the rail. At an edge it always heads inward, so it can't stick.
    pub(crate) fn slide(&mut self, stage: &Stage) {
        let [left, right] = self.rail(stage);
        let x = self.position[0] + self.velocity * DT;
        if x <= left {
            self.velocity = self.velocity.abs();
        } else if x >= right {
            self.velocity = -self.velocity.abs();
        }
        self.position[0] = x.clamp(left, right);
    }

    /// The contact, if the spark both touches and approaches this balloon.
    #[inline(always)]
    fn hit_by(&self, spark: &Particle) -> Option<Contact> {
        let ([x, y, z], [cx, cy, cz]) = (spark.position, self.position);
        let offset = [x - cx, y - cy, z - cz];
        let spark_radius = f32::from(spark.sizes[0]) * Particle::SIZE_UNIT / 2.0;
        // Most sparks are outside the box around it. `|` tests all three axes with one branch.
        let radii = self.radii();
        let is_clear = |axis: usize| offset[axis].abs() > radii[axis] + spark_radius;
        if is_clear(0) | is_clear(1) | is_clear(2) {
            return None;
        }
        self.contact(spark, offset, spark_radius)
    }

    /// The same, for a spark that is near: at `offset` from the centre.
    #[inline(never)]
    fn contact(&self, spark: &Particle, offset: [f32; 3], spark_radius: f32) -> Option<Contact> {
        let contact = match self.shape {
            BalloonShape::Round => {
                let distance = dot(offset, offset).sqrt();
                let normal = offset.map(|part| part / distance);
                let normal = if distance > CLEARANCE { normal } else { [0.0, -1.0, 0.0] };
                Contact { normal, depth: self.radius + spark_radius - distance }
            }
            BalloonShape::Oval => {
                let depth = |axis: usize| self.radii()[axis] - offset[axis].abs();
                let nearest = (0..3).min_by(|&a, &b| depth(a).total_cmp(&depth(b)))?;
                let mut normal = [0.0; 3];
                normal[nearest] = offset[nearest].signum();
                Contact { normal, depth: depth(nearest) }
            }
        };
        let [vx, vy, vz] = spark.velocity;
        let approaches = dot(contact.normal, [vx - self.velocity, vy, vz]) < 0.0;
        (contact.depth >= 0.0 && approaches).then_some(contact)
    }
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The collisions of one step, settled before the pass.
#[derive(Default)]
pub(crate) struct Collisions {
    /// The balloons as they were before the collisions.
    balloons: Vec<Balloon>,
    /// For each balloon, `u`: the velocity along the rail of it and its sparks taken together.
    shared_velocities: Vec<f32>,
}

impl Collisions {
    /// Sweeps the storage, and gives each balloon the velocity that it leaves with.
    pub(crate) fn settle(
        balloons: &mut [Balloon],
        spark_mass: f32,
        storage: &dyn Storage,
        oldest_id: u64,
    ) -> Self {
        let mut collisions = Self { balloons: balloons.to_vec(), shared_velocities: Vec::new() };
        if balloons.is_empty() {
            return collisions;
        }
        let mut sums = vec![(0.0, 0i128); balloons.len()];
        storage.for_each(&mut |spark| {
            let stays = spark.life > 0 && spark.id >= oldest_id;
            if stays && let Some((index, _)) = collisions.first_hit(spark) {
                sums[index].0 += 1.0;
                sums[index].1 += i128::from((f64::from(spark.velocity[0]) * FIXED_POINT) as i64);
            }
        });
        for (balloon, (hits, sum)) in balloons.iter_mut().zip(sums) {
            let [m, mass, velocity] = [spark_mass, balloon.mass, balloon.velocity].map(f64::from);
            let u = (m * sum as f64 / FIXED_POINT + mass * velocity) / (hits * m + mass);
            balloon.velocity = (2.0 * u - velocity) as f32;
            collisions.shared_velocities.push(u as f32);
        }
        collisions
    }

    /// Bounces a spark off the balloon that the sweep counted it for, if any.
    #[inline]
    pub(crate) fn bounce(&self, spark: &mut Particle) {
        let Some((index, contact)) = self.first_hit(spark) else { return };
        let [vx, vy, vz] = spark.velocity;
        spark.velocity = [2.0 * self.shared_velocities[index] - vx, -vy, -vz];
        for (position, outward) in spark.position.iter_mut().zip(contact.normal) {
            *position += outward * (contact.depth + CLEARANCE);
        }
    }

    #[inline(always)]
    fn first_hit(&self, spark: &Particle) -> Option<(usize, Contact)> {
        // A newborn doesn't bounce: it wasn't there for the sweep to count.
        if spark.kind != Kind::Fading || spark.age() == 0 {
            return None;
        }
        let mut balloons = self.balloons.iter().enumerate();
        balloons.find_map(|(index, balloon)| Some((index, balloon.hit_by(spark)?)))
    }
}

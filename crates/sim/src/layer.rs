//! The rule for a spark. It is written for many at once, in loops that use vector instructions.

use crate::pattern::Spray;
use crate::random::{Draw, Draws};
use crate::scene::Mould;
use crate::{Kind, Particle, Rgb, pack, unpack};

/// Up to `N` sparks of one burst, as one array for each field in which they differ.
///
/// Only the first `len` entries of an array mean anything.
#[derive(Clone, Debug)]
pub struct Batch<const N: usize> {
    /// How many sparks there are.
    pub len: usize,
    /// The kind of them all.
    pub kind: Kind,
    /// The species of them all.
    pub species: u8,
    /// Where they all start.
    pub position: [f32; 3],
    /// Their ids, which rise.
    pub id: [u64; N],
    /// Along x, y and z.
    pub velocity: [[f32; N]; 3],
    /// Their lives, which are also their lifespans.
    pub life: [u16; N],
    /// At birth and at death, as `0xRRGGBB`.
    pub colours: [[u32; N]; 2],
    /// As in [`Particle::sizes`].
    pub sizes: [[u16; 2]; N],
}

impl<const N: usize> Batch<N> {
    /// One of the sparks, whole.
    #[inline(always)]
    pub fn spark(&self, i: usize) -> Particle {
        Particle {
            id: self.id[i],
            position: self.position,
            velocity: [self.velocity[0][i], self.velocity[1][i], self.velocity[2][i]],
            life: self.life[i],
            lifespan: self.life[i],
            kind: self.kind,
            species: self.species,
            colours: [unpack(self.colours[0][i]), unpack(self.colours[1][i])],
            sizes: self.sizes[i],
        }
    }
}

/// The sparks of one `[[particle.burst]]` table.
pub(crate) struct Layer {
    pub spray: Spray,
    pub mould: Mould,
    pub draws: Draws,
    pub position: [f32; 3],
    pub colour: Rgb,
    pub tint: u32,
    pub made: u32,
    pub first_id: u64,
    /// From one spark's id to the next.
    pub spacing: u64,
}

impl Layer {
    #[inline(always)]
    pub(crate) fn next_batch<const N: usize>(&mut self) -> Batch<N> {
        let len = N.min((self.spray.count - self.made) as usize);

        // Each random number follows from the one before, so these come first, a spark at a time.
        let none = [Draw::default(); N];
        let (mut direction, mut tint) = ([none; 2], [none; 3]);
        let [mut speed, mut life, mut size] = [none; 3];
        let (mut draws, for_direction) = (self.draws.clone(), self.spray.draws_for_direction());
        for i in 0..len {
            for row in &mut direction[..for_direction] {
                row[i] = draws.draw();
            }
            speed[i] = draws.draw();
            if self.tint > 0 {
                tint.iter_mut().for_each(|channel| channel[i] = draws.draw());
            }
            (life[i], size[i]) = (draws.draw(), draws.draw());
        }
        self.draws = draws;

        let mut batch = Batch {
            len,
            kind: self.mould.kind,
            species: self.mould.species,
            position: self.position,
            id: [0; N],
            velocity: self.spray.velocities(self.made, &direction, &speed),
            life: [0; N],
            colours: [[pack(self.colour); N]; 2],
            sizes: [[0; 2]; N],
        };
        let first_id = self.first_id + u64::from(self.made) * self.spacing;
        for i in 0..N {
            batch.id[i] = first_id + i as u64 * self.spacing;
            batch.life[i] = self.mould.life(life[i]);
            batch.sizes[i] = self.mould.sizes(size[i]);
        }
        if self.tint > 0 {
            for (i, colour) in batch.colours[0].iter_mut().enumerate() {
                let channel = |c: usize| self.tinted(self.colour[c], tint[c][i]);
                *colour = pack([channel(0), channel(1), channel(2)]);
            }
        }
        batch.colours[1] = self.mould.end_colour.map_or(batch.colours[0], |end| [pack(end); N]);
        self.made += len as u32;
        batch
    }

    #[inline(always)]
    fn tinted(&self, channel: u8, draw: Draw) -> u8 {
        let raised = u32::from(channel) + draw.whole([0, 2 * self.tint]);
        raised.saturating_sub(self.tint).min(255) as u8
    }
}

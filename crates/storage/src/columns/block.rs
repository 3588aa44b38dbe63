//! One block of columns, and the vector loops that step it.

use sparklist_sim::{Batch, Columns, Fate, Motion, Particle, Step, move_axis, pack, unpack};

use super::census::Census;
use super::head::Head;
use super::slab::{Column, LANES, Slab};

/// Sparks are made this many at a time.
pub(super) const BATCH: usize = 32;
/// Moving a block for this many steps costs more than copying a few particles out of it.
const LONG: i32 = 64;
/// An expiry that has always passed.
const HOLE: i32 = -1;

/// A block, for reading: its head, and the part of a slab at `index`.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub head: &'a Head,
    pub slab: &'a Slab,
    pub index: usize,
}

impl<'a> Block<'a> {
    /// Visits the particles whose life passes a test, found 16 at a time, with a byte for each.
    #[inline(always)]
    pub(super) fn for_each(self, test: impl Fn(i32) -> bool, mut visit: impl FnMut(Particle)) {
        let mut passed = [0u8; LANES];
        for (passed, expiry) in passed.iter_mut().zip(&self.slab.expiry[self.index]) {
            *passed = test(expiry - self.head.age).into();
        }
        for (word, &bytes) in passed.as_chunks::<16>().0.iter().enumerate() {
            let mut found = u128::from_le_bytes(bytes);
            while found != 0 {
                visit(self.get(16 * word + found.trailing_zeros() as usize / 8));
                found &= found - 1;
            }
        }
    }

    /// Whether it is nearly all holes, and will stay in use for long. It looks only now and then.
    #[inline(always)]
    pub(super) fn is_wasted(self) -> bool {
        let Head { age, empty_at, room, .. } = *self.head;
        let live = || self.slab.expiry[self.index].iter().filter(|&&expiry| expiry >= age).count();
        age % LONG == 0 && empty_at - age > LONG && room < BATCH && live() < LANES / 16
    }

    #[inline(always)]
    fn get(self, lane: usize) -> Particle {
        let Self { head, slab, index } = self;
        let axes = |[x, y, z]: &[Column<f32>; 3]| {
            [x[index][lane], y[index][lane], if head.has_depth { z[index][lane] } else { 0.0 }]
        };
        Particle {
            id: slab.id[index][lane],
            position: axes(&slab.position),
            velocity: axes(&slab.velocity),
            life: (slab.expiry[index][lane] - head.age) as u16,
            lifespan: slab.lifespan[index][lane],
            kind: head.kind,
            species: head.species,
            colours: [unpack(slab.colours[0][index][lane]), unpack(slab.colours[1][index][lane])],
            sizes: slab.sizes[index][lane],
        }
    }

    pub(super) fn columns(self) -> Columns<'a> {
        let Self { head, slab, index } = self;
        let used = LANES - head.room;
        Columns {
            x: &slab.position[0][index][..used],
            y: &slab.position[1][index][..used],
            expiry: &slab.expiry[index][..used],
            now: head.age,
            lifespan: &slab.lifespan[index][..used],
            colour: &slab.colours[0][index][..used],
        }
    }
}

/// The same, for changing.
pub(super) struct BlockMut<'a> {
    pub head: &'a mut Head,
    pub slab: &'a mut Slab,
    pub index: usize,
}

impl BlockMut<'_> {
    #[inline(always)]
    pub(super) fn read(&self) -> Block<'_> {
        Block { head: self.head, slab: self.slab, index: self.index }
    }

    pub(super) fn open(&mut self, head: Head) {
        *self.head = head;
        self.slab.expiry[self.index] = [HOLE; LANES];
    }

    #[inline(always)]
    pub(super) fn push(&mut self, particle: &Particle) {
        let lane = (LANES - self.head.room) % LANES;
        if particle.position[2].to_bits() | particle.velocity[2].to_bits() != 0 {
            self.give_depth();
        }
        self.set_moving_parts(lane, particle);
        let (slab, index) = (&mut *self.slab, self.index);
        slab.id[index][lane] = particle.id;
        slab.lifespan[index][lane] = particle.lifespan;
        slab.sizes[index][lane] = particle.sizes;
        slab.colours[0][index][lane] = pack(particle.colours[0]);
        slab.colours[1][index][lane] = pack(particle.colours[1]);
        self.head.least_id = self.head.least_id.min(particle.id);
        self.head.room -= 1;
    }

    /// Copies whole arrays, whatever the batch's length. The lanes beyond it stay holes.
    #[inline(always)]
    pub(super) fn push_batch(&mut self, batch: &Batch<BATCH>) {
        let depths = batch.velocity[2].iter().fold(0, |bits, vz| bits | vz.to_bits());
        if batch.position[2].to_bits() | depths != 0 {
            self.give_depth();
        }
        let Self { head, slab, index } = self;
        let at = (*index, LANES - head.room);
        for axis in 0..if head.has_depth { 3 } else { 2 } {
            slab.position[axis].write(at, &[batch.position[axis]; BATCH]);
            slab.velocity[axis].write(at, &batch.velocity[axis]);
        }
        let (mut expiries, mut first_expiry, mut last_expiry) = ([HOLE; BATCH], i32::MAX, HOLE);
        for (i, (expiry, &life)) in (0..).zip(expiries.iter_mut().zip(&batch.life)) {
            let is_used = i < batch.len as u32;
            *expiry = if is_used { head.age + i32::from(life) } else { HOLE };
            first_expiry = first_expiry.min(if is_used { *expiry } else { i32::MAX });
            last_expiry = last_expiry.max(*expiry);
        }
        slab.expiry.write(at, &expiries);
        slab.id.write(at, &batch.id);
        slab.lifespan.write(at, &batch.life);
        slab.sizes.write(at, &batch.sizes);
        slab.colours[0].write(at, &batch.colours[0]);
        slab.colours[1].write(at, &batch.colours[1]);
        head.note_expiries(first_expiry, last_expiry);
        head.least_id = head.least_id.min(batch.id[0]);
        head.room -= batch.len;
    }

    /// One step for every particle here. Those whose life is 0 leave, without bursting.
    #[inline(always)]
    pub(super) fn step(&mut self, step: &Step, census: &mut Census) {
        let motion = step.motion(self.head.species);
        self.head.age += 1;
        if motion.plain && self.head.least_id >= step.oldest_id() {
            self.move_together(motion);
        } else {
            self.advance_one_by_one(step, census);
        }
    }

    #[inline(always)]
    fn move_together(&mut self, motion: &Motion) {
        self.move_along(0, motion);
        self.move_along(1, motion);
        if self.head.has_depth || motion.acceleration[2] != 0.0 {
            self.give_depth();
            self.move_along(2, motion);
        }
    }

    #[inline(always)]
    fn move_along(&mut self, axis: usize, motion: &Motion) {
        let positions = &mut self.slab.position[axis][self.index];
        let velocities = &mut self.slab.velocity[axis][self.index];
        move_all(positions, velocities, motion.acceleration[axis], motion.drag[axis]);
    }

    /// For wells, balloons, early bursts and the ring, which need the whole particle.
    fn advance_one_by_one(&mut self, step: &Step, census: &mut Census) {
        self.give_depth();
        self.head.empty_at = 0;
        for lane in 0..LANES - self.head.room {
            if self.slab.expiry[self.index][lane] < self.head.age {
                continue;
            }
            // The block has already aged, and `advance` will age the particle again.
            let mut particle = self.read().get(lane);
            particle.life += 1;
            let life = particle.life;
            if let Fate::Lives = step.advance(&mut particle) {
                self.set_moving_parts(lane, &particle);
                if particle.life + 1 < life {
                    census.shorten(life, particle.life + 1);
                }
            } else {
                self.slab.expiry[self.index][lane] = HOLE;
                census.shorten(life, 0);
            }
        }
    }

    #[inline(always)]
    fn give_depth(&mut self) {
        if !self.head.has_depth {
            self.slab.position[2][self.index] = [0.0; LANES];
            self.slab.velocity[2][self.index] = [0.0; LANES];
            self.head.has_depth = true;
        }
    }

    #[inline(always)]
    fn set_moving_parts(&mut self, lane: usize, particle: &Particle) {
        let mut set = |axis: usize| {
            self.slab.position[axis][self.index][lane] = particle.position[axis];
            self.slab.velocity[axis][self.index][lane] = particle.velocity[axis];
        };
        set(0);
        set(1);
        if self.head.has_depth {
            set(2);
        }
        let expiry = self.head.age + i32::from(particle.life);
        self.slab.expiry[self.index][lane] = expiry;
        self.head.note_expiries(expiry, expiry);
    }
}

/// As arguments, the two arrays are known not to overlap, which lets the loop use vectors.
#[inline(always)]
fn move_all(
    positions: &mut [f32; LANES],
    velocities: &mut [f32; LANES],
    acceleration: f32,
    drag: f32,
) {
    for (position, velocity) in positions.iter_mut().zip(velocities) {
        move_axis(position, velocity, acceleration, drag);
    }
}

//! The blocks that one thread looks after.

use multiversion::multiversion;
use sparklist_sim::{Batch, Fate, Kind, Particle, Step};

use super::block::{BATCH, Block, BlockMut};
use super::census::Census;
use super::head::Head;
use super::slab::{BLOCKS, Slab};

/// A large shard fills this many blocks of a species at once, one for each band of lives, so that
/// a block's particles die within a few steps of each other and it carries fewer holes.
const BANDS: usize = 8;
const STEPS_PER_BAND: usize = 8;
/// Sparks then go in one at a time. That pays only once the arrays have outgrown the caches.
const BANDS_PAY_FROM: usize = 200_000;

/// Block `i` has head `i`, and its fields are in slab `i / BLOCKS`.
#[derive(Default)]
pub(super) struct Shard {
    heads: Vec<Head>,
    slabs: Vec<Slab>,
    /// For each species and band, the block that was last added to.
    newest: Vec<usize>,
    /// The blocks that are empty.
    free: Vec<usize>,
    /// Particles on their way out of a block. Empty between passes.
    in_transit: Vec<Particle>,
    census: Census,
}

impl Shard {
    pub(super) fn len(&self) -> usize {
        self.census.len()
    }

    pub(super) fn step(&mut self, step: &Step, backward: bool) {
        step_with_widest_vectors(self, step, backward);
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        let block = |(index, head)| Block { head, slab: &self.slabs[index / BLOCKS], index };
        let blocks = self.heads.iter().enumerate().map(block);
        blocks.filter(|block| !block.head.is_empty())
    }

    #[inline(always)]
    pub(super) fn push(&mut self, particle: &Particle) {
        self.census.add(&[particle.life]);
        self.place(particle);
    }

    #[inline(always)]
    fn push_batch(&mut self, batch: &Batch<BATCH>) {
        self.census.add(&batch.life[..batch.len]);
        if self.len() < BANDS_PAY_FROM {
            self.block_for(BATCH, batch.species, batch.kind, 0).push_batch(batch);
        } else {
            for index in 0..batch.len.min(BATCH) {
                self.place(&batch.spark(index));
            }
        }
    }

    #[inline(always)]
    fn place(&mut self, particle: &Particle) {
        let band = usize::from(particle.life) / STEPS_PER_BAND % BANDS;
        let band = if self.len() < BANDS_PAY_FROM { 0 } else { band };
        self.block_for(1, particle.species, particle.kind, band).push(particle);
    }

    /// The newest block of a species and band, or a new one if that has fewer than `lanes` left.
    #[inline(always)]
    fn block_for(&mut self, lanes: usize, species: u8, kind: Kind, band: usize) -> BlockMut<'_> {
        let queue = usize::from(species) * BANDS + band;
        let has_room =
            |&index: &usize| self.heads.get(index).is_some_and(|h| h.takes(lanes, species, kind));
        let index = match self.newest.get(queue).copied().filter(has_room) {
            Some(index) => index,
            None => self.open_block(queue, Head::empty(species, kind)),
        };
        self.block(index)
    }

    #[cold]
    fn open_block(&mut self, queue: usize, head: Head) -> usize {
        let index = self.free.pop().unwrap_or_else(|| {
            self.heads.push(Head::default());
            self.slabs.resize_with(self.heads.len().div_ceil(BLOCKS), Slab::default);
            self.heads.len() - 1
        });
        if self.newest.len() <= queue {
            self.newest.resize(queue + 1, usize::MAX);
        }
        self.newest[queue] = index;
        self.block(index).open(head);
        index
    }

    #[inline(always)]
    fn block(&mut self, index: usize) -> BlockMut<'_> {
        BlockMut { head: &mut self.heads[index], slab: &mut self.slabs[index / BLOCKS], index }
    }

    /// Takes out the rockets and fragments whose life has ended, and puts in their children.
    #[inline(always)]
    fn burst(&mut self, step: &Step) {
        let mut parents = std::mem::take(&mut self.in_transit);
        for index in 0..self.heads.len() {
            if self.heads[index].may_burst() {
                let block = self.block(index);
                block.read().for_each(
                    |life| life == 0,
                    #[inline(always)]
                    |parent| parents.push(parent),
                );
            }
        }
        for mut parent in parents.drain(..) {
            if let Fate::Bursts(mut sparks) = step.advance(&mut parent) {
                while let Some(batch) = sparks.next_batch::<BATCH>() {
                    self.push_batch(&batch);
                }
            }
        }
        self.in_transit = parents;
    }

    /// Steps every block, and gives up those that are empty or wasted.
    #[inline(always)]
    fn step_blocks(&mut self, step: &Step, backward: bool) {
        let mut stragglers = std::mem::take(&mut self.in_transit);
        let slabs = self.slabs.len();
        for place in 0..slabs {
            let number = if backward { slabs - 1 - place } else { place };
            let slab = &mut self.slabs[number];
            for (index, head) in
                self.heads.iter_mut().enumerate().skip(number * BLOCKS).take(BLOCKS)
            {
                if head.is_empty() {
                    continue;
                }
                let mut block = BlockMut { head, slab, index };
                block.step(step, &mut self.census);
                if block.read().is_wasted() {
                    block.read().for_each(|life| life >= 0, |particle| stragglers.push(particle));
                } else if !block.head.is_empty() {
                    continue;
                }
                *block.head = Head::default();
                self.free.push(index);
            }
        }
        self.census.end_pass();
        stragglers.drain(..).for_each(|particle| self.place(&particle));
        self.in_transit = stragglers;
    }
}

/// Compiled once for each instruction set. The processor's is chosen when it is first called.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq+bmi2", "x86_64+avx2+bmi2"))]
fn step_with_widest_vectors(shard: &mut Shard, step: &Step, backward: bool) {
    shard.burst(step);
    shard.step_blocks(step, backward);
}

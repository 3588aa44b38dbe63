//! Particles as one array per field, in blocks that each hold one species.
//!
//! ```text
//!          a    b    ·    c    ·    d
//! x     [ 310  522  ...  118  ...  640 ]
//! vx    [ -12   40  ...    7  ...  -95 ]     one instruction moves up to 16 of them
//! life  [  31    0   -1   12   -6   48 ]     a negative life marks a hole
//! ```
//!
//! Particles that are born together die at about the same time. So a death just leaves a hole,
//! and a block is given up when its last particle has gone. If a few stay for far longer than the
//! rest, they are moved to a newer block.
//!
//! | | cost |
//! | --- | --- |
//! | birth | a write to each array of the species' newest block, for up to 32 sparks at once |
//! | death | nothing |
//! | pass | vector instructions over only the fields that change, on more cores when that pays |
//! | newborns | are made before anything moves, and then move with the rest |

mod block;
mod census;
mod head;
mod shard;
mod slab;

use sparklist_sim::{Columns, Particle, Step, Storage};

use shard::Shard;

/// With fewer particles than this, waking other threads costs more than it saves.
const THREADS_PAY_FROM: usize = 150_000;
/// Shards start well before threads do, so that a growing show is balanced by the time they run.
const PARTICLES_PER_SHARD: usize = 8_192;
/// Memory can't feed more threads than this.
const MAX_SHARDS: usize = 8;

/// One array per field, vectorised, and threaded when there are enough particles.
#[derive(Default)]
pub struct ColumnStorage {
    /// One for each thread. Shards share nothing, so their number can't change a result.
    shards: Vec<Shard>,
    /// The shard that took the last insertion.
    turn: usize,
    /// Passes go through memory in opposite orders, so each starts on what is still in cache.
    backward: bool,
    len: usize,
}

impl Storage for ColumnStorage {
    fn insert(&mut self, particle: Particle) {
        // Children stay in their parent's shard, so dealing out the launches balances them all.
        let wanted = match self.len / PARTICLES_PER_SHARD {
            0 => 1,
            more => (1 + more).min(rayon::current_num_threads()).min(MAX_SHARDS),
        };
        if self.shards.len() < wanted {
            self.shards.resize_with(wanted, Shard::default);
        }
        self.turn = if self.turn + 1 < wanted { self.turn + 1 } else { 0 };
        self.shards[self.turn].push(&particle);
        self.len += 1;
    }

    fn len(&self) -> usize {
        self.len
    }

    fn step(&mut self, step: &Step) {
        self.backward = !self.backward;
        let backward = self.backward;
        match &mut self.shards[..] {
            [first, others @ ..] if self.len >= THREADS_PAY_FROM => {
                rayon::in_place_scope(|scope| {
                    others.iter_mut().for_each(|shard| scope.spawn(|_| shard.step(step, backward)));
                    first.step(step, backward);
                });
            }
            shards if backward => shards.iter_mut().rev().for_each(|s| s.step(step, backward)),
            shards => shards.iter_mut().for_each(|shard| shard.step(step, backward)),
        }
        self.len = self.shards.iter().map(Shard::len).sum();
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        for block in self.shards.iter().flat_map(Shard::blocks) {
            block.for_each(|life| life >= 0, |particle| visit(&particle));
        }
    }

    fn columns(&self) -> Option<Vec<Columns<'_>>> {
        Some(self.shards.iter().flat_map(Shard::blocks).map(|block| block.columns()).collect())
    }
}

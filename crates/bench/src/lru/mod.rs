//! lru: the cache of chapter 9, which forgets the entry that was used least recently.
//!
//! Each use looks a key up, and stores it if it is missing. Keys are drawn evenly from a quarter
//! more than the cache holds, so four uses in five find theirs. A step is 100 uses.

mod caches;

use std::hint::black_box;

use anyhow::Context;
use sparklist_sim::scramble;

use crate::turn::{Request, Subject, Turn};
use crate::{Figures, Job, memory};
pub use caches::{Cache, full_cache};

/// Every kind of cache.
pub const CONTENDERS: [&str; 3] = ["ring", "vec", "btree"];
/// `vec` reads half of its entries in each use.
pub const MAX_ENTRIES: usize = 1_000_000;

const USES_PER_STEP: usize = 100;
/// The warm-up makes this many uses for each entry, which shuffles the order,
const WARM_UP_USES: usize = 4;
/// unless it takes longer than this. Only `vec` should, and its order makes no difference.
const LIMIT_SECONDS: f64 = 0.5;

/// A cache, and the uses that it has had.
pub(crate) struct Uses {
    cache: Box<dyn Cache>,
    entries: usize,
    uses: u64,
    hits: u64,
}

impl Uses {
    pub fn warmed_up(job: &Job) -> anyhow::Result<Self> {
        let cache = full_cache(&job.storage, job.size).context("there is no such cache")?;
        let mut uses = Self { cache: black_box(cache), entries: job.size, uses: 0, hits: 0 };
        let steps = (job.size * WARM_UP_USES).div_ceil(USES_PER_STEP);
        Turn::time(steps, LIMIT_SECONDS, || uses.step());
        Ok(uses)
    }

    fn step(&mut self) -> usize {
        let keys = self.entries as u64 * 5 / 4;
        for _ in 0..USES_PER_STEP {
            self.uses += 1;
            let key = ((scramble(self.uses) >> 32) * keys) >> 32;
            match self.cache.get(key) {
                Some(_) => self.hits += 1,
                None => self.cache.replace_oldest(key, key),
            }
        }
        self.entries
    }
}

impl Subject for Uses {
    fn take_turn(&mut self, request: Request) -> anyhow::Result<Turn> {
        let turn = request.time(|| self.step());
        Ok(Turn { events: turn.steps * USES_PER_STEP, ..turn })
    }

    fn count(mut self: Box<Self>) -> anyhow::Result<Figures> {
        let allocations = memory::allocations_per_step(20, LIMIT_SECONDS, || _ = self.step());
        Ok(Figures {
            allocations_per_step: Some(allocations),
            hit_share: Some(self.hits as f64 / self.uses as f64),
            peak_process_bytes: memory::process_peak(),
            bytes_per_particle: Some(memory::held_by(self.cache) / self.entries as f64),
            ..Figures::default()
        })
    }
}

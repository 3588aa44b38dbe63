//! One walk through a storage: where each particle is in memory, and how far each hop goes.

use sparklist_sim::{Particle, Storage, scramble};

/// The size of a cache line on most processors, in bytes.
const CACHE_LINE: usize = 64;
/// At most about this many hops are drawn one by one. More would be a blur.
const MOST_DRAWN: usize = 1024;

/// Up to this many particles get arrows and names.
pub(super) const MOST_NAMED: usize = 64;

/// The addresses of a storage's particles, in visiting order.
#[derive(Default)]
pub struct Survey {
    pub(super) addresses: Vec<usize>,
    /// How many bytes are read at each address.
    pub(super) extent: usize,
    /// The least distance from one particle to the next, which is the room that each takes.
    pub(super) stride: usize,
    /// Whether the addresses are those of the x column alone.
    pub(super) is_columns: bool,
    /// One hop in this many is drawn. It is a power of two.
    pub(super) one_in: usize,
    /// The positions at both ends of the hops that are drawn.
    pub(super) links: Vec<[[f32; 3]; 2]>,
    /// The positions of the first particle and the last.
    pub(super) ends: Option<[[f32; 3]; 2]>,
    /// A copy of every particle, if there are few enough.
    pub(super) named: Vec<Particle>,
    far_hops: usize,
}

impl Survey {
    /// Walks through a storage.
    pub fn of(storage: &dyn Storage) -> Self {
        let mut survey = Self::default();
        survey.take(storage);
        survey
    }

    /// Takes addresses from elsewhere, at each of which `extent` bytes are read.
    pub fn of_addresses(addresses: Vec<usize>, extent: usize) -> Self {
        let mut survey = Self { addresses, extent, ..Self::default() };
        survey.measure_hops();
        survey
    }

    /// The share of hops, from 0 to 1, that land beyond the neighbouring cache lines.
    pub fn far_share(&self) -> f32 {
        self.far_hops as f32 / self.addresses.len().saturating_sub(1).max(1) as f32
    }

    /// Like [`Survey::of`], but reuses this one's memory, so as to disturb the heap less.
    pub(super) fn take(&mut self, storage: &dyn Storage) {
        self.addresses.clear();
        self.links.clear();
        self.ends = None;
        self.one_in = storage.len().div_ceil(MOST_DRAWN).next_power_of_two();
        storage.for_each(&mut |particle| self.note(particle));
        self.named.clear();
        if storage.len() <= MOST_NAMED {
            storage.for_each(&mut |particle| self.named.push(*particle));
        }

        // A storage of columns hands out copies, whose addresses mean nothing.
        let columns = storage.columns();
        self.is_columns = columns.is_some();
        self.extent = if self.is_columns { size_of::<f32>() } else { size_of::<Particle>() };
        if let Some(columns) = columns {
            self.addresses.clear();
            for block in columns {
                let live = block.x.iter().zip(block.expiry).filter(|(_, end)| **end >= block.now);
                self.addresses.extend(live.map(|(x, _)| std::ptr::from_ref(x).addr()));
            }
        }
        self.measure_hops();
    }

    fn measure_hops(&mut self) {
        let hops = || self.addresses.windows(2).map(|hop| [hop[0], hop[1]]);
        self.far_hops = hops().filter(|&hop| self.is_far(hop)).count();
        let least = hops().map(|[from, to]| from.abs_diff(to)).min();
        self.stride = least.unwrap_or(0).clamp(self.extent, 2 * self.extent);
    }

    fn note(&mut self, particle: &Particle) {
        self.addresses.push(std::ptr::from_ref(particle).addr());
        let is_drawn = self.is_drawn(particle.id);
        match &mut self.ends {
            Some([_, last]) => {
                self.links.extend(is_drawn.then_some([*last, particle.position]));
                *last = particle.position;
            }
            None => self.ends = Some([particle.position; 2]),
        }
    }

    /// Whether a whole cache line lies between the two ends of a hop, in either direction.
    pub(super) fn is_far(&self, [from, to]: [usize; 2]) -> bool {
        from.max(to) / CACHE_LINE > (from.min(to) + self.extent - 1) / CACHE_LINE + 1
    }

    /// Chooses by a key that lasts, so that the same hops are drawn from frame to frame.
    pub(super) fn is_drawn(&self, key: u64) -> bool {
        scramble(key) as usize & (self.one_in - 1) == 0
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Survey;

    proptest! {
        #[test]
        fn a_hop_is_far_unless_some_two_of_its_bytes_are_in_the_same_or_adjacent_lines(
            from in 0..400usize, to in 0..400usize, extent in 1..=48usize,
        ) {
            let lines = |start: usize| (start..start + extent).map(|byte| byte / 64);
            let is_near = lines(from).any(|a| lines(to).any(|b| a.abs_diff(b) <= 1));
            prop_assert_eq!(Survey { extent, ..Survey::default() }.is_far([from, to]), !is_near);
        }
    }
}

//! What is known about a block without reading its arrays.

use sparklist_sim::Kind;

use super::slab::LANES;

/// What the particles of a block share. The default is that of a block which isn't in use.
#[derive(Default)]
pub(super) struct Head {
    pub species: u8,
    pub kind: Kind,
    /// How many lanes are yet to be used. They are used in order, and only once.
    pub room: usize,
    /// Steps since the block was opened.
    pub age: i32,
    /// No particle here expires sooner.
    pub first_expiry: i32,
    /// By this age every particle here has left.
    pub empty_at: i32,
    /// No particle here has a smaller id.
    pub least_id: u64,
    /// Until this is set every z and vz is +0, and their arrays are neither read nor written.
    pub has_depth: bool,
}

impl Head {
    pub(super) fn empty(species: u8, kind: Kind) -> Self {
        let (first_expiry, least_id) = (i32::MAX, u64::MAX);
        Self { species, kind, room: LANES, first_expiry, least_id, ..Self::default() }
    }

    #[inline(always)]
    pub(super) fn takes(&self, lanes: usize, species: u8, kind: Kind) -> bool {
        self.room >= lanes && self.species == species && self.kind == kind
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.age >= self.empty_at
    }

    #[inline(always)]
    pub(super) fn note_expiries(&mut self, first: i32, last: i32) {
        self.first_expiry = self.first_expiry.min(first);
        self.empty_at = self.empty_at.max(last + 1);
    }

    #[inline(always)]
    pub(super) fn may_burst(&self) -> bool {
        self.kind.bursts_into().is_some() && self.first_expiry <= self.age
    }
}

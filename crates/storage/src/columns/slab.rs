//! The arrays themselves: one for each field, shared by a run of blocks.

use std::ops::{Index, IndexMut};

/// How many particles a block has room for.
pub(super) const LANES: usize = 256;
/// Blocks are allocated this many at a time, so that growing never copies the ones in use.
pub(super) const BLOCKS: usize = 32;

/// One block's part of a column. It starts on a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes<T>([T; LANES]);

/// One field of a slab's blocks, end to end. A processor fetches ahead only along a long run of
/// memory, so a large show steps far faster this way than with each block's fields together.
pub(super) struct Column<T>(Box<[Lanes<T>; BLOCKS]>);

impl<T: Copy + Default> Default for Column<T> {
    fn default() -> Self {
        Self(Box::new([Lanes([T::default(); LANES]); BLOCKS]))
    }
}

impl<T: Copy> Column<T> {
    #[inline(always)]
    pub(super) fn write<const N: usize>(&mut self, (block, lane): (usize, usize), values: &[T; N]) {
        self[block][lane..][..N].copy_from_slice(values);
    }
}

/// The index is the block's own, among all of its shard's.
impl<T> Index<usize> for Column<T> {
    type Output = [T; LANES];

    #[inline(always)]
    fn index(&self, block: usize) -> &[T; LANES] {
        &self.0[block % BLOCKS].0
    }
}

impl<T> IndexMut<usize> for Column<T> {
    #[inline(always)]
    fn index_mut(&mut self, block: usize) -> &mut [T; LANES] {
        &mut self.0[block % BLOCKS].0
    }
}

/// The fields of [`BLOCKS`] blocks.
#[derive(Default)]
pub(super) struct Slab {
    /// Along x, y and z.
    pub position: [Column<f32>; 3],
    pub velocity: [Column<f32>; 3],
    /// The block's age at which each life is 0. Unlike the life itself, it needn't be counted
    /// down. Lanes that are yet to be used are holes, so loops cover a whole block, with no tail.
    pub expiry: Column<i32>,
    pub lifespan: Column<u16>,
    pub colours: [Column<u32>; 2],
    pub sizes: Column<[u16; 2]>,
    pub id: Column<u64>,
}

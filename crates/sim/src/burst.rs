//! The children of a burst.

use crate::layer::{Batch, Layer};
use crate::pattern::Spray;
use crate::random::{Draws, Purpose};
use crate::scene::{Burst, Paint};
use crate::{Particle, Scene, id};

/// The children of one particle, made as they are asked for, so that a storage can put each in place.
///
/// They follow from the show's seed and the parent alone.
pub struct Sparks<'a> {
    scene: &'a Scene,
    parent: Particle,
    draws: Draws,
    /// The parent's `[[particle.burst]]` tables that haven't been started.
    bursts: &'a [Burst],
    layer: Option<Layer>,
    /// The palette entry that a layer last took, so that the next takes another.
    palette_index: usize,
    /// The id of the last child in the layers started so far.
    last_id: u64,
}

impl<'a> Sparks<'a> {
    pub(crate) fn new(scene: &'a Scene, seed: u64, parent: &Particle) -> Self {
        let mut draws = Draws::of(seed, parent.id, Purpose::Burst);
        let palette_index = draws.index(scene.palette.len());
        let bursts = &scene.species_of(parent).bursts;
        let (parent, last_id) = (*parent, parent.id);
        Self { scene, parent, draws, bursts, layer: None, palette_index, last_id }
    }

    /// The next sparks: at least one, and at most `N`. They are the same whatever `N` is.
    #[inline(always)]
    pub fn next_batch<const N: usize>(&mut self) -> Option<Batch<N>> {
        loop {
            match &mut self.layer {
                Some(layer) if layer.made < layer.spray.count => return Some(layer.next_batch()),
                _ => self.layer = Some(self.next_layer()?),
            }
        }
    }

    fn next_layer(&mut self) -> Option<Layer> {
        let burst = self.bursts.split_off_first()?;
        let colour = match &burst.colour {
            Paint::Parent => self.parent.colours[0],
            Paint::Shade(shade) => self.draws.colour(shade),
            Paint::Entry(index) => self.draws.colour(self.scene.palette_entry(*index)),
            Paint::Palette | Paint::InTurn => {
                self.palette_index = (self.palette_index + 1) % self.scene.palette.len();
                self.draws.colour(&self.scene.palette[self.palette_index])
            }
        };
        let count = self.draws.whole(burst.count.ends());
        let spacing = id::spacing(self.parent.kind);
        let layer = Layer {
            spray: Spray::new(burst, count, &mut self.draws),
            mould: self.scene.mould(burst.into.species, &mut self.draws),
            draws: self.draws.fork(),
            position: self.parent.position,
            colour,
            tint: burst.tint,
            made: 0,
            first_id: self.last_id + spacing,
            spacing,
        };
        self.last_id += u64::from(count) * spacing;
        Some(layer)
    }
}

impl Iterator for Sparks<'_> {
    type Item = Particle;

    #[inline]
    fn next(&mut self) -> Option<Particle> {
        self.next_batch::<1>().map(|batch| batch.spark(0))
    }

    /// What `for_each` calls. Whole batches are faster to make than single sparks.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Particle) -> B>(mut self, mut folded: B, mut fold: F) -> B {
        while let Some(batch) = self.next_batch::<16>() {
            for index in 0..batch.len {
                folded = fold(folded, batch.spark(index));
            }
        }
        folded
    }
}

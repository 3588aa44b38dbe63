//! The children of a burst.

use crate::pattern::Spray;
use crate::random::{Draws, Purpose};
use crate::scene::{Burst, Mould, Paint};
use crate::{Particle, Rgb, Scene, id};

/// The children of one particle, made one at a time so that a storage can put each in place.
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
        let layer = Layer {
            spray: Spray::new(burst, count, &mut self.draws),
            mould: self.scene.mould(burst.into.species, &mut self.draws),
            draws: self.draws.fork(),
            position: self.parent.position,
            colour,
            tint: burst.tint,
            last_id: self.last_id,
            spacing: id::spacing(self.parent.kind),
        };
        self.last_id += u64::from(count) * layer.spacing;
        Some(layer)
    }
}

impl Iterator for Sparks<'_> {
    type Item = Particle;

    #[inline]
    fn next(&mut self) -> Option<Particle> {
        loop {
            if let Some(spark) = self.layer.as_mut().and_then(Layer::next) {
                return Some(spark);
            }
            self.layer = Some(self.next_layer()?);
        }
    }

    /// What `for_each` calls. A plain loop over each layer is twice as fast as repeating `next`.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Particle) -> B>(mut self, mut folded: B, mut fold: F) -> B {
        while let Some(mut layer) = self.layer.take().or_else(|| self.next_layer()) {
            while let Some(spark) = layer.next() {
                folded = fold(folded, spark);
            }
        }
        folded
    }
}

/// The sparks of one `[[particle.burst]]` table.
struct Layer {
    spray: Spray,
    mould: Mould,
    draws: Draws,
    position: [f32; 3],
    colour: Rgb,
    tint: u32,
    last_id: u64,
    spacing: u64,
}

impl Layer {
    #[inline(always)]
    fn next(&mut self) -> Option<Particle> {
        let velocity = self.spray.next(&mut self.draws)?;
        self.last_id += self.spacing;
        let mut colour = self.colour;
        if self.tint > 0 {
            for channel in &mut colour {
                let raised = u32::from(*channel) + self.draws.whole([0, 2 * self.tint]);
                *channel = raised.saturating_sub(self.tint).min(255) as u8;
            }
        }
        let spark = self.mould.cast(colour, &mut self.draws);
        Some(Particle { id: self.last_id, position: self.position, velocity, ..spark })
    }
}

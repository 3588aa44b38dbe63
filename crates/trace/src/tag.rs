//! Names for particles that are short enough for a box.

use std::fmt;

use sparklist_sim::{Kind, Lineage, Particle};

/// What the names mean.
pub const LEGEND: &str =
    "R3: the rocket of launch 3.  s3.1: its first spark.  F: flower.  f: fragment.";

/// Who a particle is. It prints as a letter for its kind and then its lineage, such as `s3.1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag {
    /// As in a dump.
    pub id: u64,
    /// What it does at the end of its life.
    pub kind: Kind,
}

impl From<&Particle> for Tag {
    fn from(particle: &Particle) -> Self {
        Self { id: particle.id, kind: particle.kind }
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = match self.kind {
            Kind::Exploding => 'R',
            Kind::Flower => 'F',
            Kind::Fragment => 'f',
            Kind::Fading => 's',
        };
        let Lineage { launch, first, second, .. } = Lineage::of(self.id);
        write!(f, "{letter}{launch}")?;
        [first, second]
            .iter()
            .filter(|&&place| place > 0)
            .try_for_each(|place| write!(f, ".{place}"))
    }
}

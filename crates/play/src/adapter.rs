//! Makes a `Storage` of whatever the learner wrote.

use sparklist_sim::{Fate, Particle, Step, Storage};

/// One pass, in the plain terms that exercises use.
pub struct Pass<'a, 's> {
    /// The show's own step.
    pub step: &'a Step<'s>,
    len: &'a mut usize,
}

impl Pass<'_, '_> {
    /// Advances a particle. `None` means that it lives; otherwise it leaves these sparks, if any.
    #[inline]
    pub fn advance(&mut self, particle: &mut Particle) -> Option<Vec<Particle>> {
        let sparks = match self.step.advance(particle) {
            Fate::Lives => return None,
            Fate::Fades => Vec::new(),
            Fate::Bursts(sparks) => sparks.collect(),
        };
        *self.len = (*self.len + sparks.len()).saturating_sub(1);
        Some(sparks)
    }
}

type ForEach<C> = fn(&C, &mut dyn FnMut(&Particle));

/// A learner's container, and three functions over it. It counts births and deaths, so that the
/// container needn't know its length. Only `bench`, which takes right answers, trusts that count.
pub struct Adapter<C> {
    container: C,
    len: usize,
    insert: fn(&mut C, Particle),
    step: fn(&mut C, &mut Pass),
    for_each: ForEach<C>,
}

impl<C: Send + 'static> Adapter<C> {
    /// An empty storage.
    pub fn boxed(
        container: C,
        insert: fn(&mut C, Particle),
        step: fn(&mut C, &mut Pass),
        for_each: ForEach<C>,
    ) -> Box<dyn Storage> {
        Box::new(Self { container, len: 0, insert, step, for_each })
    }
}

impl<C: Send + 'static> Storage for Adapter<C> {
    fn insert(&mut self, particle: Particle) {
        self.len += 1;
        (self.insert)(&mut self.container, particle);
    }

    fn len(&self) -> usize {
        self.len
    }

    fn step(&mut self, step: &Step) {
        (self.step)(&mut self.container, &mut Pass { step, len: &mut self.len });
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        (self.for_each)(&self.container, visit);
    }
}

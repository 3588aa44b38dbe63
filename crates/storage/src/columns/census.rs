//! Keeps count of a shard's particles, without looking at them in each step.

/// How many particles will leave in each of the coming passes.
#[derive(Default)]
pub(super) struct Census {
    /// Those whose life is `life` are counted at `now + life`. Entries before `now` are past.
    leaving: Vec<u32>,
    now: usize,
    len: usize,
}

impl Census {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn add(&mut self, lives: &[u16]) {
        for &life in lives {
            let pass = self.now + usize::from(life);
            match self.leaving.get_mut(pass) {
                Some(count) => *count += 1,
                None => self.add_beyond_the_end(pass),
            }
        }
        self.len += lives.len();
    }

    #[cold]
    fn add_beyond_the_end(&mut self, pass: usize) {
        self.leaving.resize(2 * (pass + 1), 0);
        self.leaving[pass] = 1;
    }

    /// For a particle that will leave sooner than its life said.
    pub(super) fn shorten(&mut self, life: u16, to: u16) {
        self.leaving[self.now + usize::from(life)] -= 1;
        self.leaving[self.now + usize::from(to)] += 1;
    }

    /// Those whose life was 0 have left, and the others' lives have dropped by 1.
    pub(super) fn end_pass(&mut self) {
        self.len -= self.leaving.get(self.now).map_or(0, |&count| count as usize);
        self.now += 1;
        if 2 * self.now > self.leaving.len() {
            let past = self.now.min(self.leaving.len());
            self.leaving[..past].fill(0);
            self.leaving.rotate_left(past);
            self.now = 0;
        }
    }
}

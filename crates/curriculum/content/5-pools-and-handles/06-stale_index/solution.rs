//! An index says where a particle is, and not which it is.

pub struct Show<T> {
    pub particles: Vec<T>,
    /// The index of the particle that the camera follows, if it follows one.
    pub followed: Option<usize>,
}

impl<T> Show<T> {
    /// Removes the particle at `index` with `swap_remove`, and keeps `followed` true.
    pub fn remove(&mut self, index: usize) -> T {
        // BEGIN SOLUTION
        // STARTER: self.particles.swap_remove(index)
        let last = self.particles.len() - 1;
        if self.followed == Some(index) {
            self.followed = None;
        } else if self.followed == Some(last) {
            self.followed = Some(index);
        }
        self.particles.swap_remove(index)
        // END SOLUTION
    }
}

//! Rockets with their fuses lit. The smallest is the one that bursts next.
//!
//! The workload adds 1,000 rockets in no order. Then, 4,500 times, it takes the next and adds
//! another. A rocket is one word. For all 10,000 calls together, the budget is:
//!
//! | comparisons | allocations | words written |
//! | --- | --- | --- |
//! | 300,000 | 10,000 | 300,000 |

pub struct Fuses<T> {
    // Replace this with the storage that you choose.
    storage: std::marker::PhantomData<T>,
}

impl<T: Ord> Fuses<T> {
    /// No rockets.
    pub fn empty() -> Self {
        todo!()
    }

    /// Adds a rocket. It may be equal to one that is already there.
    pub fn add(&mut self, rocket: T) {
        todo!()
    }

    /// Takes out the smallest rocket. If several are equal, it takes any one of them.
    pub fn take_next(&mut self) -> Option<T> {
        todo!()
    }
}

//! Rockets with their fuses lit. The smallest is the one that bursts next.
//!
//! The workload adds 1,000 rockets in no order. Then, 4,500 times, it takes the next and adds
//! another. A rocket is one word. For all 10,000 calls together, the budget is:
//!
//! | comparisons | allocations | words written |
//! | --- | --- | --- |
//! | 300,000 | 10,000 | 300,000 |

// BEGIN SOLUTION
// STARTER: pub struct Fuses<T> {
// STARTER:     // Replace this with the storage that you choose.
// STARTER:     storage: std::marker::PhantomData<T>,
// STARTER: }
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A binary heap gives its largest element first, so `Reverse` makes that the smallest rocket.
pub struct Fuses<T> {
    heap: BinaryHeap<Reverse<T>>,
}
// END SOLUTION

impl<T: Ord> Fuses<T> {
    /// No rockets.
    pub fn empty() -> Self {
        // BEGIN SOLUTION
        Fuses { heap: BinaryHeap::new() }
        // END SOLUTION
    }

    /// Adds a rocket. It may be equal to one that is already there.
    pub fn add(&mut self, rocket: T) {
        // BEGIN SOLUTION
        self.heap.push(Reverse(rocket));
        // END SOLUTION
    }

    /// Takes out the smallest rocket. If several are equal, it takes any one of them.
    pub fn take_next(&mut self) -> Option<T> {
        // BEGIN SOLUTION
        self.heap.pop().map(|Reverse(rocket)| rocket)
        // END SOLUTION
    }
}

//! The last few seconds of the show, kept for a replay.
//!
//! The workload has a capacity of 1,000. It records 5,000 frames, and after each it asks for one
//! frame of any age. A frame is one word. For all 10,000 calls together, the budget is:
//!
//! | allocations | words written | words held at once |
//! | --- | --- | --- |
//! | 50 | 50,000 | 1,500 |

// BEGIN SOLUTION
// STARTER: pub struct Replay<T> {
// STARTER:     // Replace this with the storage that you choose.
// STARTER:     storage: std::marker::PhantomData<T>,
// STARTER: }
/// A ring buffer: once it is full, each new frame overwrites the oldest.
pub struct Replay<T> {
    frames: Vec<T>,
    capacity: usize,
    /// Frame number `n`, counted from 0, is in slot `n % capacity`.
    recorded: usize,
}
// END SOLUTION

impl<T> Replay<T> {
    /// An empty replay that keeps the newest `capacity` frames. `capacity` is at least 1.
    pub fn new(capacity: usize) -> Self {
        // BEGIN SOLUTION
        Replay { frames: Vec::with_capacity(capacity), capacity, recorded: 0 }
        // END SOLUTION
    }

    /// Adds the newest frame. If the replay is full, the oldest is dropped.
    pub fn record(&mut self, frame: T) {
        // BEGIN SOLUTION
        match self.frames.get_mut(self.recorded % self.capacity) {
            Some(oldest) => *oldest = frame,
            None => self.frames.push(frame),
        }
        self.recorded += 1;
        // END SOLUTION
    }

    /// The frame from `age` frames ago, if it is still kept. The newest has age 0.
    pub fn ago(&self, age: usize) -> Option<&T> {
        // BEGIN SOLUTION
        if age >= self.frames.len() {
            return None;
        }
        Some(&self.frames[(self.recorded - 1 - age) % self.capacity])
        // END SOLUTION
    }
}

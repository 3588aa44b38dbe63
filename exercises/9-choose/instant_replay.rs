//! The last few seconds of the show, kept for a replay.
//!
//! The workload has a capacity of 1,000. It records 5,000 frames, and after each it asks for one
//! frame of any age. A frame is one word. For all 10,000 calls together, the budget is:
//!
//! | allocations | words written | words held at once |
//! | --- | --- | --- |
//! | 50 | 50,000 | 1,500 |

pub struct Replay<T> {
    // Replace this with the storage that you choose.
    storage: std::marker::PhantomData<T>,
}

impl<T> Replay<T> {
    /// An empty replay that keeps the newest `capacity` frames. `capacity` is at least 1.
    pub fn new(capacity: usize) -> Self {
        todo!()
    }

    /// Adds the newest frame. If the replay is full, the oldest is dropped.
    pub fn record(&mut self, frame: T) {
        todo!()
    }

    /// The frame from `age` frames ago, if it is still kept. The newest has age 0.
    pub fn ago(&self, age: usize) -> Option<&T> {
        todo!()
    }
}

//! A `Vec` that keeps count of what it costs.

#[derive(Default)]
pub struct Counted<T> {
    pub items: Vec<T>,
    /// How many times, so far, an element has gone from one slot to another. Putting an element
    /// in, or handing one back, is not a move.
    pub moves: usize,
    /// How many blocks of memory `items` has asked for so far.
    pub allocations: usize,
}

impl<T> Counted<T> {
    /// `Vec::push`, counted. When the `Vec` needs a new block, all that it held moves there.
    pub fn push(&mut self, element: T) {
        // BEGIN SOLUTION
        if self.items.len() == self.items.capacity() {
            self.allocations += 1;
            self.moves += self.items.len();
        }
        self.items.push(element);
        // END SOLUTION
    }

    /// `Vec::remove`, counted. There is an element at `index`.
    pub fn remove(&mut self, index: usize) -> T {
        // BEGIN SOLUTION
        self.moves += self.items.len() - 1 - index;
        self.items.remove(index)
        // END SOLUTION
    }

    /// `Vec::swap_remove`, counted. There is an element at `index`.
    pub fn swap_remove(&mut self, index: usize) -> T {
        // BEGIN SOLUTION
        if index + 1 < self.items.len() {
            self.moves += 1;
        }
        self.items.swap_remove(index)
        // END SOLUTION
    }
}

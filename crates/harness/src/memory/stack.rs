//! Measures how much stack a call uses: fill the stack with a pattern, and see what is left of it.

use std::hint::black_box;

const WORDS: usize = crate::MEASURED_STACK_BYTES / size_of::<u64>();
const PATTERN: u64 = 0x5a5a_a5a5_5a5a_a5a5;

/// The stack below the caller's frame, freshly filled.
pub struct Filled(*const u64);

#[inline(never)]
pub fn fill() -> Filled {
    let area = [PATTERN; WORDS];
    Filled(black_box(&area).as_ptr())
}

impl Filled {
    /// How deep calls have gone since, up to 1 MiB.
    pub fn used_bytes(&self) -> usize {
        // SAFETY: the area is part of this thread's stack, which stays mapped once it is touched.
        let is_untouched = |index: &usize| unsafe { self.0.add(*index).read_volatile() == PATTERN };
        (WORDS - (0..WORDS).take_while(is_untouched).count()) * size_of::<u64>()
    }
}

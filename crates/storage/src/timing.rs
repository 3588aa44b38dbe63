//! How long churn runs when a storage is timed, in `sparklist bench`, the course and the book.

/// A list scatters over the heap only as it ages.
pub const WARM_UP_STEPS: usize = 400;

/// The steps of a single timing: about 20 million visits to particles, which is long enough for a
/// browser's clock, and never too few to include what a storage does only now and then.
pub fn timed_steps(particles: usize) -> usize {
    (20_000_000 / particles.max(1)).clamp(60, 20_000)
}

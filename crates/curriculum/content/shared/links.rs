//! Lists that are linked by index.

use harness::{End, Random, sequences};

/// Every way to thread a list through some of the slots `0..count`, shortest first, and then one
/// long way through most of `0..40`.
pub fn threadings(count: usize, seed: u64) -> Vec<Vec<usize>> {
    let mut all = sequences(&Vec::from_iter(0..count), count);
    all.retain(|order| (0..order.len()).all(|at| !order[..at].contains(&order[at])));
    let (mut random, mut left) = (Random::new(seed), Vec::from_iter(0..40));
    all.push((0..30).map(|_| left.swap_remove(random.below(left.len()))).collect());
    all
}

/// The indices that the links lead through. `next` gives `None` for a slot that is no node.
pub fn follow(
    mut link: Option<usize>,
    next: impl Fn(usize) -> Option<Option<usize>>,
) -> (Vec<usize>, End) {
    let mut path = Vec::new();
    while let Some(index) = link {
        if let Some(earlier) = path.iter().position(|&seen| seen == index) {
            return (path, End::Cycle(earlier));
        }
        let Some(onward) = next(index) else { return (path, End::Dangling) };
        path.push(index);
        link = onward;
    }
    (path, End::Nil)
}

pub fn arrow(link: Option<usize>) -> String {
    link.map_or("→∅".into(), |index| format!("→{index}"))
}

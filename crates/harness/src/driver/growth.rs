//! Tells from the counts of many calls whether their work grows with the square of the size.

/// What one call that returned has spent.
#[derive(Clone, Copy)]
pub struct Work {
    /// How many nodes there were.
    pub nodes: usize,
    /// Its comparisons, and the links that it followed.
    pub steps: usize,
}

/// Says so, if the work is quadratic. Then lists that are eight times as long
/// cost about eight times as much for each node. With O(n log n) they cost twice as much at most.
pub fn quadratic(calls: &[Work]) -> Option<String> {
    let per_node = |call: &Work| call.steps.div_ceil(call.nodes.max(1));
    let most = *calls.iter().max_by_key(|call| per_node(call))?;
    let short = calls.iter().filter(|call| (4..=most.nodes / 7).contains(&call.nodes));
    let has_grown = per_node(&most) >= 4 * short.map(per_node).max()?;
    let Work { nodes, steps } = most;
    let growth = "It grows with the square of the length, which is O(n²).";
    (has_grown && steps >= nodes * nodes / 16)
        .then(|| format!("On {nodes} nodes the count was {steps}. {growth}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_quadratic(steps: fn(usize) -> usize) -> bool {
        let calls = [0, 1, 4, 9, 33, 65, 257].map(|nodes| Work { nodes, steps: steps(nodes) });
        quadratic(&calls).is_some()
    }

    #[test]
    fn only_growth_with_the_square_is_quadratic() {
        assert!(is_quadratic(|n| n * n / 2));
        assert!(is_quadratic(|n| n * n / 8 + n));
        assert!(!is_quadratic(|n| 100 * n));
        assert!(!is_quadratic(|n| 10 * n * n.max(1).ilog2() as usize));
        assert!(!is_quadratic(|_| 100_000));
    }
}

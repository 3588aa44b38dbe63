//! A pool with no holes.

/// Removes every element for which `is_expired` is true. For each that goes, at most one other
/// changes its index.
pub fn remove_expired<T>(pool: &mut Vec<T>, is_expired: impl Fn(&T) -> bool) {
    // BEGIN SOLUTION
    let mut index = 0;
    while index < pool.len() {
        if is_expired(&pool[index]) {
            pool.swap_remove(index);
        } else {
            index += 1;
        }
    }
    // END SOLUTION
}

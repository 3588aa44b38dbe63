//! One step of the whole show, on a `Vec`.

/// What becomes of a particle in one step.
pub enum Fate<T> {
    Lives,
    Fades,
    Bursts(Vec<T>),
}

/// Calls `advance` exactly once on every particle, those born in this pass too, and carries out
/// each fate. The pool may end up in any order.
pub fn pass<T>(pool: &mut Vec<T>, mut advance: impl FnMut(&mut T) -> Fate<T>) {
    // BEGIN SOLUTION
    // STARTER: let mut newborns = Vec::new();
    // STARTER: let mut index = 0;
    // STARTER: while index < pool.len() {
    // STARTER:     match advance(&mut pool[index]) {
    // STARTER:         Fate::Lives => index += 1,
    // STARTER:         Fate::Fades => {
    // STARTER:             pool.swap_remove(index);
    // STARTER:         }
    // STARTER:         Fate::Bursts(sparks) => {
    // STARTER:             pool.swap_remove(index);
    // STARTER:             newborns.extend(sparks);
    // STARTER:         }
    // STARTER:     }
    // STARTER: }
    // STARTER: pool.extend(newborns);
    let mut index = 0;
    while index < pool.len() {
        match advance(&mut pool[index]) {
            Fate::Lives => index += 1,
            Fate::Fades => {
                pool.swap_remove(index);
            }
            Fate::Bursts(sparks) => {
                pool.swap_remove(index);
                pool.extend(sparks);
            }
        }
    }
    // END SOLUTION
}

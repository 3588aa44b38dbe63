//! One snapshot for every storage.

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    /// No two different particles in a show have the same id.
    pub id: u64,
    pub x: f32,
    pub y: f32,
    pub life: u16,
}

/// Describes the particles, in any form that you like. The same particles give the same text in
/// whatever order they come, and any other difference, however small, gives another text.
pub fn summary(particles: &[Particle]) -> String {
    // BEGIN SOLUTION
    let mut sorted = particles.to_vec();
    sorted.sort_by_key(|particle| particle.id);
    let mut text = format!("{} particles\n", sorted.len());
    for Particle { id, x, y, life } in sorted {
        text += &format!("{id}: at ({x}, {y}), life {life}\n");
    }
    text
    // END SOLUTION
}

// Once the exercise passes, try your summary on the real show, with `insta`:
//     cargo test -p sparklist-exercises --features editor --example summary
#[cfg(test)]
mod tests {
    use sparklist_sim::{Scene, Show, Storage};
    use sparklist_storage::{ListStorage, PoolStorage};

    use super::{Particle, summary};

    #[test]
    fn the_list_and_the_pool_share_a_snapshot() {
        let list = after_a_burst(Box::new(ListStorage::default()));
        let pool = after_a_burst(Box::new(PoolStorage::default()));
        insta::allow_duplicates! {
            for particles in [list, pool] {
                insta::assert_snapshot!("burst", summary(&particles));
            }
        }
    }

    /// The particles of a short show, in the storage's own order.
    fn after_a_burst(storage: Box<dyn Storage>) -> Vec<Particle> {
        let seed = 0;
        let mut show = Show::new(Scene::built_in("lab").unwrap(), seed, storage);
        while show.storage().len() < 30 {
            show.step();
        }
        let mut particles = Vec::new();
        show.storage().for_each(&mut |p| {
            particles.push(Particle { id: p.id, x: p.position[0], y: p.position[1], life: p.life });
        });
        particles
    }
}

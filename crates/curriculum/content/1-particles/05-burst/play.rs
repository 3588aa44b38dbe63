#[path = "../../shared/play_physics.rs"]
pub mod play_physics;

use exercise::Kind;
use sparklist_sim::{Particle, Step, Storage};

/// Every burst into sparks is the learner's. The scene adds only their colour and size.
fn burst(step: &Step, parent: &Particle) -> Vec<Particle> {
    let ours: Vec<Particle> = step.sparks(parent).collect();
    if parent.kind.bursts_into() != Some(sparklist_sim::Kind::Fading) {
        return ours;
    }
    let [x, y, vx, vy] = play_physics::numbers(parent);
    let rocket = exercise::Particle { x, y, vx, vy, life: 0, kind: Kind::Exploding };
    let dressed = |(yours, ours): (exercise::Particle, &Particle)| {
        let mut spark = Particle { life: yours.life, lifespan: yours.life, ..*ours };
        play_physics::place(&mut spark, [yours.x, yours.y, yours.vx, yours.vy]);
        spark
    };
    exercise::burst(&rocket).into_iter().zip(ours.iter().cycle()).map(dressed).collect()
}

pub fn storage() -> Box<dyn Storage> {
    play_physics::storage(|step, particle| {
        play_physics::bursting(step, particle, |parent| burst(step, parent))
    })
}

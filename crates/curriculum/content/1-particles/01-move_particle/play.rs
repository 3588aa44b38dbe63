#[path = "../../shared/play_physics.rs"]
pub mod play_physics;

use exercise::{Particle, move_particle};
use sparklist_sim::Kind::{Exploding, Flower};

/// There is no gravity yet, so everything flies straight. Rockets start at half their speed, or
/// they would burst above the window.
pub fn storage() -> Box<dyn sparklist_sim::Storage> {
    play_physics::storage(|step, particle| {
        if matches!(particle.kind, Exploding | Flower) && particle.life == particle.lifespan {
            particle.velocity[1] /= 2.0;
        }
        play_physics::moving(step, particle, |[x, y, vx, vy], _gravity| {
            let mut yours = Particle { x, y, vx, vy };
            move_particle(&mut yours);
            [yours.x, yours.y, yours.vx, yours.vy]
        })
    })
}

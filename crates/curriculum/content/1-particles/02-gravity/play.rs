#[path = "../../shared/play_physics.rs"]
pub mod play_physics;

use exercise::{Particle, fly};

pub fn storage() -> Box<dyn sparklist_sim::Storage> {
    play_physics::storage(|step, particle| {
        play_physics::moving(step, particle, |[x, y, vx, vy], gravity| {
            let mut yours = Particle { x, y, vx, vy };
            fly(&mut yours, gravity);
            [yours.x, yours.y, yours.vx, yours.vy]
        })
    })
}

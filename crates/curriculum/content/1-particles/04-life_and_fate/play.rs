#[path = "../../shared/play_physics.rs"]
pub mod play_physics;

use exercise::{Fate, Kind, Particle, advance};

pub fn storage() -> Box<dyn sparklist_sim::Storage> {
    play_physics::storage(|step, particle| {
        let kind = match particle.kind {
            sparklist_sim::Kind::Exploding => Kind::Exploding,
            sparklist_sim::Kind::Flower => Kind::Flower,
            sparklist_sim::Kind::Fragment => Kind::Fragment,
            sparklist_sim::Kind::Fading => Kind::Fading,
        };
        let [x, y, vx, vy] = play_physics::numbers(particle);
        let mut yours = Particle { x, y, vx, vy, life: particle.life, kind };
        let fate = advance(&mut yours, play_physics::gravity(step, particle));
        play_physics::place(particle, [yours.x, yours.y, yours.vx, yours.vy]);
        particle.life = yours.life;
        match fate {
            Fate::Lives => None,
            Fate::Fades => Some(Vec::new()),
            Fate::Bursts(_) => Some(step.sparks(particle).collect()),
        }
    })
}

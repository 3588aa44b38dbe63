#[path = "../../shared/play_slots.rs"]
pub mod play_slots;

use exercise::remove_expired;
use sparklist_play::Adapter;
use sparklist_sim::{Particle, Storage};

/// Each particle has a mark beside it, which is set once it has expired.
pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        Vec::<(Particle, bool)>::new(),
        |pool, particle| pool.push((particle, false)),
        |pool, pass| {
            let mut newborns = Vec::new();
            for (particle, expired) in pool.iter_mut() {
                *expired = !play_slots::survives(pass, particle, &mut newborns);
            }
            remove_expired(pool, |&(_, expired)| expired);
            play_slots::deliver(pass, newborns, |spark| pool.push((spark, false)));
        },
        |pool, visit| pool.iter().for_each(|(particle, _)| visit(particle)),
    )
}

#[path = "../../shared/play_slots.rs"]
pub mod play_slots;

use exercise::{Pool, Slot};
use sparklist_play::Adapter;
use sparklist_sim::Storage;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        Pool { slots: Vec::new(), first_free: None },
        |pool, particle| _ = pool.insert(particle),
        |pool, pass| {
            let mut newborns = Vec::new();
            for index in 0..pool.slots.len() {
                if let Some(Slot::Used(particle)) = pool.slots.get_mut(index)
                    && !play_slots::survives(pass, particle, &mut newborns)
                {
                    pool.remove(index);
                }
            }
            play_slots::deliver(pass, newborns, |spark| _ = pool.insert(spark));
        },
        |pool, visit| {
            for slot in &pool.slots {
                if let Slot::Used(particle) = slot {
                    visit(particle);
                }
            }
        },
    )
}

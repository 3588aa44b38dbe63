#[path = "../../shared/play_slots.rs"]
pub mod play_slots;

use exercise::{Pool, Slot};
use sparklist_play::Adapter;
use sparklist_sim::{Particle, Storage};

const SLOTS: usize = 2000;

pub fn storage() -> Box<dyn Storage> {
    let slots = (0..SLOTS).map(|_| Slot { active: false, element: Particle::default() }).collect();
    Adapter::boxed(
        Pool { slots },
        |pool, particle| _ = pool.insert(particle),
        |pool, pass| {
            let mut newborns = Vec::new();
            for index in 0..pool.slots.len() {
                if let Some(Slot { active: true, element }) = pool.slots.get_mut(index)
                    && !play_slots::survives(pass, element, &mut newborns)
                {
                    pool.remove(index);
                }
            }
            play_slots::deliver(pass, newborns, |spark| _ = pool.insert(spark));
        },
        |pool, visit| {
            pool.slots.iter().filter(|slot| slot.active).for_each(|slot| visit(&slot.element));
        },
    )
}

#[path = "../../shared/play_slots.rs"]
pub mod play_slots;

use exercise::{Key, SlotMap};
use sparklist_play::Adapter;
use sparklist_sim::Storage;

/// The show holds a key to each particle, and reaches it in no other way.
pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        (SlotMap { slots: Vec::new(), free: Vec::new() }, Vec::<Key>::new()),
        |(map, keys), particle| keys.push(map.insert(particle)),
        |(map, keys), pass| {
            let mut newborns = Vec::new();
            keys.retain(|&key| {
                let Some(particle) = map.get_mut(key) else { return false };
                let survives = play_slots::survives(pass, particle, &mut newborns);
                if !survives {
                    map.remove(key);
                }
                survives
            });
            play_slots::deliver(pass, newborns, |spark| keys.push(map.insert(spark)));
        },
        |(map, keys), visit| keys.iter().filter_map(|&key| map.get(key)).for_each(visit),
    )
}

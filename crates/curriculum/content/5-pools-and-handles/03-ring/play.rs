#[path = "../../shared/play_slots.rs"]
pub mod play_slots;

use exercise::Ring;
use sparklist_play::Adapter;
use sparklist_sim::Storage;

/// Half of what the scene would keep alive, so that the recycling can be seen.
const SLOTS: usize = 150;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        Ring { slots: vec![None; SLOTS], next: 0 },
        |ring, particle| _ = ring.insert(particle),
        |ring, pass| {
            let mut newborns = Vec::new();
            for slot in &mut ring.slots {
                slot.take_if(|particle| !play_slots::survives(pass, particle, &mut newborns));
            }
            play_slots::deliver(pass, newborns, |spark| _ = ring.insert(spark));
        },
        |ring, visit| ring.oldest_first().into_iter().for_each(visit),
    )
}

#[path = "../../shared/play_fate.rs"]
pub mod play_fate;

use slotmap::SlotMap;
use sparklist_play::Adapter;
use sparklist_sim::Storage;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        SlotMap::new(),
        |map, particle| _ = map.insert(particle),
        |map, pass| exercise::pass(map, |particle| play_fate::of(pass, particle)),
        |map, visit| map.values().for_each(visit),
    )
}

mod play_fate;

use slotmap::SlotMap;
use sparklist_sim::Storage;

use crate::{Adapter, exercise};

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        SlotMap::new(),
        |map, particle| _ = map.insert(particle),
        |map, pass| exercise::pass(map, |particle| play_fate::of(pass, particle)),
        |map, visit| map.values().for_each(visit),
    )
}

#[path = "../../shared/play_fate.rs"]
pub mod play_fate;

use sparklist_play::Adapter;
use sparklist_sim::Storage;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        Vec::new(),
        Vec::push,
        |pool, pass| exercise::pass(pool, |particle| play_fate::of(pass, particle)),
        |pool, visit| pool.iter().for_each(visit),
    )
}

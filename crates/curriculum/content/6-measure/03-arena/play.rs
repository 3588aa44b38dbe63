#[path = "../../shared/play_arena.rs"]
pub mod play_arena;
#[path = "../../shared/play_fate.rs"]
pub mod play_fate;

use sparklist_play::Adapter;
use sparklist_sim::Storage;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        play_arena::empty(),
        |arena, particle| arena.insert_after(0, particle),
        |arena, pass| arena.pass(|particle| play_fate::of(pass, particle)),
        play_arena::for_each,
    )
}

mod play_arena;
mod play_fate;

use sparklist_sim::Storage;

use crate::Adapter;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        play_arena::empty(),
        |arena, particle| arena.insert_after(0, particle),
        |arena, pass| arena.pass(|particle| play_fate::of(pass, particle)),
        play_arena::for_each,
    )
}

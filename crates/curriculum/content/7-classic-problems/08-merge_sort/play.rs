#[path = "../../shared/play_boxed.rs"]
pub mod play_boxed;
#[path = "../../shared/play_sorted.rs"]
pub mod play_sorted;

use exercise::List;
use sparklist_play::Adapter;
use sparklist_sim::{Particle, Storage};

/// After every step the list is sorted from left to right.
pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        List { head: None },
        |list, particle| play_boxed::push(&mut list.head, particle),
        |list, pass| {
            for spark in play_sorted::step(&mut list.head, pass) {
                play_boxed::push(&mut list.head, spark);
            }
            list.sort(&|a: &Particle, b: &Particle| a.position[0] < b.position[0]);
        },
        |list, visit| play_sorted::for_each(&list.head, visit),
    )
}

#[path = "../../shared/play_boxed.rs"]
pub mod play_boxed;
#[path = "../../shared/play_fate.rs"]
pub mod play_fate;

use exercise::List;
use sparklist_play::Adapter;
use sparklist_sim::Storage;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        List { sentinel: play_boxed::sentinel() },
        |list, particle| play_boxed::push(&mut list.sentinel.next, particle),
        |list, pass| list.pass(|particle| play_fate::of(pass, particle)),
        |list, visit| play_boxed::for_each(&list.sentinel.next, visit),
    )
}

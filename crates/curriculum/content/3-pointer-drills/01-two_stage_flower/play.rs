mod play_boxed;
mod play_fate;

use sparklist_sim::Storage;

use crate::Adapter;
use crate::exercise::List;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        List { sentinel: play_boxed::sentinel() },
        |list, particle| play_boxed::push(&mut list.sentinel.next, particle),
        |list, pass| list.pass(|particle| play_fate::of(pass, particle)),
        |list, visit| play_boxed::for_each(&list.sentinel.next, visit),
    )
}

#[path = "../../shared/play_boxed.rs"]
pub mod play_boxed;

use exercise::List;
use sparklist_play::Adapter;
use sparklist_sim::Storage;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        List { sentinel: play_boxed::sentinel() },
        |list, particle| play_boxed::push(&mut list.sentinel.next, particle),
        |list, pass| {
            let (expired, sparks) = play_boxed::age(&mut list.sentinel.next, pass);
            list.remove_expired(|particle| expired.contains(&particle.id));
            sparks.into_iter().for_each(|spark| play_boxed::push(&mut list.sentinel.next, spark));
        },
        |list, visit| play_boxed::for_each(&list.sentinel.next, visit),
    )
}

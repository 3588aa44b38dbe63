#[path = "../../shared/play_boxed.rs"]
pub mod play_boxed;

use exercise::List;
use sparklist_play::Adapter;
use sparklist_sim::Storage;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        List { head: None },
        |list, particle| play_boxed::push(&mut list.head, particle),
        |list, pass| {
            let (expired, sparks) = play_boxed::age(&mut list.head, pass);
            list.remove_expired(|particle| expired.contains(&particle.id));
            sparks.into_iter().for_each(|spark| play_boxed::push(&mut list.head, spark));
        },
        |list, visit| play_boxed::for_each(&list.head, visit),
    )
}

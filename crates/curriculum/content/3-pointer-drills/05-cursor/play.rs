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
            let mut cursor = list.cursor();
            while let Some(particle) = cursor.current() {
                match pass.advance(particle) {
                    None => cursor.move_next(),
                    Some(sparks) => {
                        sparks.into_iter().for_each(|spark| cursor.insert_after(spark));
                        cursor.remove();
                    }
                }
            }
        },
        |list, visit| play_boxed::for_each(&list.sentinel.next, visit),
    )
}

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
            let mut rest = list.head.take();
            while let Some(mut node) = rest {
                rest = node.next.take();
                match pass.advance(&mut node.element) {
                    None => play_boxed::push(&mut list.head, node.element),
                    Some(sparks) => sparks.into_iter().for_each(|s| play_boxed::push(&mut rest, s)),
                }
            }
        },
        |list, visit| list.for_each(visit),
    )
}

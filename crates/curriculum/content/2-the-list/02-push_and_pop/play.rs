#[path = "../../shared/play_boxed.rs"]
pub mod play_boxed;

use exercise::List;
use sparklist_play::Adapter;
use sparklist_sim::Storage;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        List { head: None },
        |list, particle| list.push(particle),
        |list, pass| {
            let mut living = List { head: None };
            while let Some(mut particle) = list.pop() {
                match pass.advance(&mut particle) {
                    None => living.push(particle),
                    Some(sparks) => sparks.into_iter().for_each(|spark| list.push(spark)),
                }
            }
            *list = living;
        },
        |list, visit| play_boxed::for_each(&list.head, visit),
    )
}

#[path = "../../shared/play_boxed.rs"]
pub mod play_boxed;
#[path = "../../shared/play_sorted.rs"]
pub mod play_sorted;

use exercise::List;
use sparklist_play::Adapter;
use sparklist_sim::{Particle, Storage};

/// The list is in order of life left. Every life drops by 1 in a step, so it stays in order.
pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        List { head: None },
        insert,
        |list, pass| {
            for spark in play_sorted::step(&mut list.head, pass) {
                insert(list, spark);
            }
        },
        |list, visit| play_sorted::for_each(&list.head, visit),
    )
}

fn insert(list: &mut List<Particle>, particle: Particle) {
    list.insert_sorted(particle, |a, b| a.life < b.life);
}

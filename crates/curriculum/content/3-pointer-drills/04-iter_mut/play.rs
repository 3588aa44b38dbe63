#[path = "../../shared/play_boxed.rs"]
pub mod play_boxed;

use std::collections::HashSet;

use exercise::List;
use sparklist_play::Adapter;
use sparklist_sim::Storage;

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        List { head: None },
        |list, particle| play_boxed::push(&mut list.head, particle),
        |list, pass| {
            let (mut gone, mut sparks) = (HashSet::new(), Vec::new());
            for particle in list.iter_mut() {
                if let Some(born) = pass.advance(particle) {
                    gone.insert(particle.id);
                    sparks.extend(born);
                }
            }
            sparks.retain_mut(|spark| pass.advance(spark).is_none());
            let mut rest = list.head.take();
            while let Some(node) = rest {
                rest = node.next;
                sparks.extend(Some(node.element).filter(|particle| !gone.contains(&particle.id)));
            }
            sparks.into_iter().for_each(|particle| play_boxed::push(&mut list.head, particle));
        },
        |list, visit| play_boxed::for_each(&list.head, visit),
    )
}

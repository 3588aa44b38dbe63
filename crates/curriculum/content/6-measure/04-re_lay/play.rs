#[path = "../../shared/play_arena.rs"]
pub mod play_arena;

use exercise::{Arena, Node, STEPS_BETWEEN_RE_LAYS};
use sparklist_play::{Adapter, Pass};
use sparklist_sim::{Particle, Storage};

pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        (play_arena::empty(), 0),
        |(arena, _), particle| insert_after(arena, 0, particle),
        |(arena, steps), pass| {
            step(arena, pass);
            *steps += 1;
            if *steps >= STEPS_BETWEEN_RE_LAYS {
                *steps = 0;
                arena.re_lay();
            }
        },
        |(arena, _), visit| play_arena::for_each(arena, visit),
    )
}

fn insert_after(arena: &mut Arena<Particle>, prev: usize, element: Particle) {
    let node = Node { element, next: arena.nodes[prev].next };
    let index = arena.free.pop().unwrap_or(arena.nodes.len());
    match arena.nodes.get_mut(index) {
        Some(slot) => *slot = node,
        None => arena.nodes.push(node),
    }
    arena.nodes[prev].next = Some(index);
}

/// The pass of the exercise before, so that the two benches differ only in the re-laying.
fn step(arena: &mut Arena<Particle>, pass: &mut Pass) {
    let mut prev = 0;
    while let Some(current) = arena.nodes[prev].next {
        let Some(sparks) = pass.advance(&mut arena.nodes[current].element) else {
            prev = current;
            continue;
        };
        arena.nodes[prev].next = arena.nodes[current].next;
        arena.free.push(current);
        sparks.into_iter().for_each(|spark| insert_after(arena, prev, spark));
    }
}

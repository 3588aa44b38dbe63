use exercise::List;
use sparklist_play::{Adapter, Pass};
use sparklist_sim::{Particle, Storage};

struct Sky(List<Particle>);

// SAFETY: every `Rc` of a node is inside the list, so they all change threads together.
unsafe impl Send for Sky {}

pub fn storage() -> Box<dyn Storage> {
    let sky = Sky(List { head: None, tail: None });
    Adapter::boxed(sky, |sky, particle| _ = sky.0.push_back(particle), step, for_each)
}

fn step(sky: &mut Sky, pass: &mut Pass) {
    let mut next = sky.0.head.clone();
    while let Some(node) = next {
        let fate = pass.advance(&mut node.borrow_mut().element);
        fate.iter().flatten().for_each(|&spark| _ = sky.0.push_back(spark));
        next = node.borrow().next.clone();
        if fate.is_some() {
            sky.0.unlink(&node);
        }
    }
}

fn for_each(sky: &Sky, visit: &mut dyn FnMut(&Particle)) {
    let mut next = sky.0.head.clone();
    while let Some(node) = next {
        visit(&node.borrow().element);
        next = node.borrow().next.clone();
    }
}

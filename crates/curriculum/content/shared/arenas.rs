//! Builds and draws the learner's arena.

use exercise::{Arena, Node};
use harness::lists::{Tag, tags};
use harness::{End, Row, View};

use super::{links, slots};

/// An arena as plain data. Slot 0 holds the sentinel.
#[derive(Clone)]
pub struct State {
    pub nodes: Vec<(Tag, Option<usize>)>,
    pub free: Vec<usize>,
}

/// Every way to lay a list in up to four slots behind a sentinel, fewest first, and a long one.
pub fn states(seed: u64) -> Vec<State> {
    let mut states = Vec::new();
    for count in 0..=4 {
        let mut orders = links::threadings(count, seed);
        let long = orders.pop().filter(|_| count == 4);
        let lay = |count, order: &Vec<usize>| State::new(count, order, &tags(order.len()));
        states.extend(orders.iter().map(|order| lay(count, order)));
        states.extend(long.iter().map(|order| lay(40, order)));
    }
    states
}

impl State {
    /// The list of `held`, at the places `order` among `count` slots after the sentinel's. The
    /// other slots are free, and hold a stale node.
    pub fn new(count: usize, order: &[usize], held: &[Tag]) -> Self {
        let mut nodes = vec![(Tag::named("stale"), None); count + 1];
        nodes[0].0 = Tag::sentinel();
        let mut prev = 0;
        for (place, &tag) in order.iter().zip(held) {
            nodes[prev].1 = Some(place + 1);
            prev = place + 1;
            nodes[prev].0 = tag;
        }
        let is_free = |index: &usize| nodes[*index].0.name() == "stale";
        Self { free: (1..=count).filter(is_free).collect(), nodes }
    }

    pub fn of<T>(arena: &Arena<T>, tag: fn(&T) -> Tag) -> Self {
        let nodes = arena.nodes.iter().map(|node| (tag(&node.element), node.next));
        Self { nodes: nodes.collect(), free: arena.free.clone() }
    }

    pub fn arena<T>(&self, element: fn(Tag) -> T) -> Arena<T> {
        let nodes = self.nodes.iter().map(|&(tag, next)| Node { element: element(tag), next });
        Arena { nodes: nodes.collect(), free: self.free.clone() }
    }

    /// The slots that the links lead through, from the sentinel's on.
    pub fn path(&self) -> (Vec<usize>, End) {
        links::follow(Some(0), |index| Some(self.nodes.get(index)?.1))
    }

    pub fn tags(&self, path: &[usize]) -> Vec<Tag> {
        path.iter().map(|&index| self.nodes[index].0).collect()
    }

    /// The slots, the list that they make, and the free slots in no particular order. What a slot
    /// holds once it is free and unlinked doesn't matter, and isn't shown.
    pub fn view(&self) -> View {
        let (path, end) = self.path();
        let label = |(index, (tag, next)): (usize, &(Tag, _))| {
            let is_empty = self.free.contains(&index) && !path.contains(&index);
            if is_empty { String::new() } else { format!("{tag} {}", links::arrow(*next)) }
        };
        let mut free = self.free.clone();
        free.sort();
        let view = View::of(slots::numbered(self.nodes.iter().enumerate().map(label).collect()));
        let view =
            if path.is_empty() { view } else { view.row(Row::chain(self.tags(&path)).end(end)) };
        if free.is_empty() { view } else { view.text(format!("free {free:?}")) }
    }
}

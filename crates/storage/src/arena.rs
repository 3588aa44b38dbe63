//! The same sentinel-headed list, with its nodes in a `Vec` and linked by index.
//!
//! ```text
//! index      0           1       2       3
//! aged     [sentinel →3][c →∅][b →1][a →2]
//! re-laid  [sentinel →1][a →2][b →3][c →∅]
//! ```
//!
//! A list is slow when its nodes have scattered, and not because it has links. Copying the nodes
//! into list order from time to time makes the next node the neighbouring one again.
//!
//! | | cost |
//! | --- | --- |
//! | birth, death | a link or two; a dead node's place stays empty until the next re-lay |
//! | pass | an index to follow per particle, nearly always to the next place in memory |
//! | re-lay | every node is copied once, into a second `Vec` that is kept for next time |
//! | newborns | go right after their parent, so the pass comes to them next |

use sparklist_sim::{Fate, Particle, Step, Storage};

/// The sentinel's index. Nothing links to the sentinel, so as a link it means the end.
const SENTINEL: u32 = 0;
const END: u32 = SENTINEL;

/// The nodes are re-laid once there is an empty place for every this many particles.
const PARTICLES_PER_HOLE: usize = 3;

#[derive(Clone, Copy, Default)]
struct Node {
    particle: Particle,
    next: u32,
}

/// A linked list whose nodes live in one `Vec`.
#[derive(Clone)]
pub struct ArenaStorage {
    /// Never empty: the sentinel is first.
    nodes: Vec<Node>,
    /// The last re-lay's source, and the next one's destination.
    spare: Vec<Node>,
    len: usize,
}

impl Default for ArenaStorage {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], spare: Vec::new(), len: 0 }
    }
}

impl ArenaStorage {
    /// Calls `advance` once on every particle, newborns too, and carries out each fate.
    pub fn pass<'a>(&mut self, mut advance: impl FnMut(&mut Particle) -> Fate<'a>) {
        let mut prev = SENTINEL;
        let mut current = self.nodes[SENTINEL as usize].next;
        while current != END {
            // A processor can't fetch a node until it has read the link to it, but it does guess
            // how a branch goes. Counting up while the links agree lets it run ahead.
            let mut fate = Fate::Lives;
            for (index, node) in (current..).zip(&mut self.nodes[current as usize..]) {
                fate = advance(&mut node.particle);
                if !matches!(fate, Fate::Lives) {
                    break;
                }
                (prev, current) = (index, node.next);
                if node.next != index + 1 {
                    break;
                }
            }
            match fate {
                Fate::Lives => {}
                Fate::Fades => current = self.unlink(prev, current),
                Fate::Bursts(sparks) => {
                    sparks.fold(current, |last, spark| self.link_after(last, spark));
                    current = self.unlink(prev, current);
                }
            }
        }
        if (self.nodes.len() - 1 - self.len) * PARTICLES_PER_HOLE > self.len {
            self.lay_out_in_order();
        }
        // The first write to new memory is slow. Making it now, a little in each step as the show
        // grows, keeps that cost out of the re-lay.
        if self.spare.len() <= self.len {
            self.spare.resize(self.len + 1, Node::default());
        }
    }

    /// Returns the new node's index.
    fn link_after(&mut self, at: u32, particle: Particle) -> u32 {
        let index = self.nodes.len() as u32;
        let next = std::mem::replace(&mut self.nodes[at as usize].next, index);
        self.nodes.push(Node { particle, next });
        self.len += 1;
        index
    }

    /// Returns the index of the node that followed.
    fn unlink(&mut self, prev: u32, gone: u32) -> u32 {
        let next = self.nodes[gone as usize].next;
        self.nodes[prev as usize].next = next;
        self.len -= 1;
        next
    }

    fn lay_out_in_order(&mut self) {
        let mut laid = std::mem::take(&mut self.spare);
        laid.clear();
        laid.push(Node { next: 1, ..Node::default() });
        self.walk(|&particle| laid.push(Node { particle, next: laid.len() as u32 + 1 }));
        laid[self.len].next = END;
        self.spare = std::mem::replace(&mut self.nodes, laid);
    }

    fn walk(&self, mut visit: impl FnMut(&Particle)) {
        let mut current = self.nodes[SENTINEL as usize].next;
        while current != END {
            for (index, node) in (current..).zip(&self.nodes[current as usize..]) {
                visit(&node.particle);
                current = node.next;
                if node.next != index + 1 {
                    break;
                }
            }
        }
    }
}

impl Storage for ArenaStorage {
    fn insert(&mut self, particle: Particle) {
        self.link_after(SENTINEL, particle);
    }

    fn len(&self) -> usize {
        self.len
    }

    fn step(&mut self, step: &Step) {
        self.pass(|particle| step.advance(particle));
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        self.walk(visit);
    }
}

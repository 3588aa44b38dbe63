mod arenas;
mod links;
mod slots;

use arenas::State;
use harness::Model;

/// `play` and `bench` read it.
const _: usize = exercise::STEPS_BETWEEN_RE_LAYS;

/// The nodes of these slots, side by side, each linked to its neighbour.
fn laid(state: &State, slots: &[usize]) -> State {
    let next = |place: usize| Some(place + 1).filter(|&next| next < slots.len());
    let node = |(place, &index): (usize, &usize)| (state.nodes[index].0, next(place));
    State { nodes: slots.iter().enumerate().map(node).collect(), free: Vec::new() }
}

fn right(state: &State) -> State {
    laid(state, &state.path().0)
}

pub fn check(seed: u64) {
    Model::<State>::new(|s| ("re_lay".into(), s.view()), |s| right(s).view())
        .suspect(
            "the old links were kept",
            "A link is an index into the old `Vec`, and the nodes have moved since.\nGive each \
             node the index that its successor has now.",
            |s| {
                let nodes = s.path().0.iter().map(|&index| s.nodes[index]).collect();
                State { nodes, free: Vec::new() }.view()
            },
        )
        .suspect(
            "the last link dangles",
            "It leads to a slot that doesn't exist.\nThe last node's `next` is `None`.",
            |s| {
                let mut state = right(s);
                let count = state.nodes.len();
                state.nodes[count - 1].1 = Some(count);
                state.view()
            },
        )
        .suspect(
            "the links make a cycle",
            "A node links to its own slot.\nBefore a push, `len()` is the index that the pushed \
             node will have. Its successor's is one more.",
            |s| {
                let mut state = right(s);
                state.nodes.iter_mut().for_each(|node| node.1 = node.1.map(|next| next - 1));
                state.view()
            },
        )
        .suspect(
            "the free slots are out of date",
            "Those indices were of the old `Vec`. Now each is a living node's slot, or no slot at \
             all.\nAfter a re-lay, nothing is free.",
            |s| State { free: s.free.clone(), ..right(s) }.view(),
        )
        .suspect(
            "the nodes were laid in slot order",
            "The gaps are closed, but the list's order has changed.\nFollow the links.",
            |s| {
                let mut slots = s.path().0;
                slots.sort();
                laid(s, &slots).view()
            },
        )
        .suspect(
            "removed nodes came back",
            "A free slot still holds its old node.\nCopy only the nodes that the links lead to.",
            |s| laid(s, &Vec::from_iter(0..s.nodes.len())).view(),
        )
        .suspect(
            "the sentinel was left behind",
            "Slot 0 must still hold the sentinel.\nStart the walk at it, not after it.",
            |s| laid(s, &s.path().0[1..]).view(),
        )
        .suspect(
            "the arena didn't change",
            "Its nodes are where they were. If you filled a new `Vec`, store it in `self.nodes`.",
            |s| s.view(),
        )
        .check(&arenas::states(seed), |state| {
            let mut arena = state.arena(|tag| tag);
            arena.re_lay();
            State::of(&arena, |&tag| tag).view()
        });
}

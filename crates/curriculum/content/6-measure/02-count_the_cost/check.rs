use exercise::Counted;
use harness::{Expected, Fields, Item, Subject, Tag, Target, cases, each, tags};

fn totals(moves: usize, allocations: usize) -> Fields {
    Fields::default().count("moves", moves).count("allocations", allocations)
}

/// Both totals start at `so_far`.
fn counted(held: &[Tag], room: usize, so_far: usize) -> Subject<Counted<Item>> {
    let mut items = Vec::with_capacity(held.len() + room);
    items.extend(held.iter().copied().map(Item::new));
    Subject::new(Counted { items, moves: so_far, allocations: so_far }, |counted, s| {
        s.items(&counted.items);
        s.fields = totals(counted.moves, counted.allocations);
        s.note(format!("capacity {}", counted.items.capacity()));
    })
}

pub fn check(seed: u64) {
    let starts = [(0, 0), (1, 0), (2, 0), (0, 10), (1, 10), (40, 10)];
    let lengths = cases::lengths(seed).into_iter().filter(|&length| length < 100);
    let all = Vec::from_iter(lengths.flat_map(|length| starts.map(|start| (tags(length), start))));
    each(&all, |&(ref before, (room, so_far))| {
        let blocks = usize::from(room == 0);
        let expected = Expected::holding(&[&before[..], &[Tag::added()]].concat())
            .fields(totals(so_far + blocks * before.len(), so_far + blocks))
            .allocations(blocks)
            .when(room == 0, "when the `Vec` is full")
            .when(room > 0, "when the `Vec` has room");
        counted(before, room, so_far)
            .call("push(new)", expected, |it| it.push(Item::new(Tag::added())));
    });
    for swaps in [false, true] {
        each(&all, |&(ref before, (room, so_far))| {
            for at in cases::indices(before.len(), seed) {
                let (mut after, later) = (before.clone(), before.len() - 1 - at);
                let name = if swaps { "swap_remove" } else { "remove" };
                let gone = if swaps { after.swap_remove(at) } else { after.remove(at) };
                let moves = if swaps { later.min(1) } else { later };
                let expected = Expected::holding(&after).fields(totals(so_far + moves, so_far));
                let expected =
                    expected.returning(&gone).allocations(0).at("index", Target::Slot(at));
                counted(before, room, so_far).call(&format!("{name}({at})"), expected, |it| {
                    if swaps { it.swap_remove(at) } else { it.remove(at) }
                });
            }
        });
    }
}

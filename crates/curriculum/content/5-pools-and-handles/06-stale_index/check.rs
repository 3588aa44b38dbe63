mod slots;

use exercise::Show;
use harness::lists::{Tag, items, tags};
use harness::{Accident, Model, Random, View};

#[derive(Clone, Copy)]
struct Removal {
    count: usize,
    index: usize,
    followed: Option<usize>,
}

impl Removal {
    /// The pool afterwards, with the camera at this index.
    fn leaving(self, followed: Option<usize>) -> View {
        let mut tags = tags(self.count);
        let removed = tags.swap_remove(self.index);
        view(&tags, followed).returning(removed)
    }

    fn unless_removed(self) -> Option<usize> {
        self.followed.filter(|&followed| followed != self.index)
    }

    fn after_the_swap(self, followed: Option<usize>) -> Option<usize> {
        followed.map(|followed| if followed == self.count - 1 { self.index } else { followed })
    }
}

fn view(tags: &[Tag], followed: Option<usize>) -> View {
    let row = slots::numbered(tags.iter().map(Tag::to_string).collect());
    match followed {
        Some(index) if index < tags.len() => View::of(row.pointer(index, "followed")),
        Some(index) => View::of(row).text(format!("followed is Some({index}), beyond the end")),
        None => View::of(row).text("followed is None"),
    }
}

pub fn check(seed: u64) {
    let mut cases = Vec::new();
    for count in 1..=4 {
        for index in 0..count {
            let cameras = (0..count).map(Some).chain([None]);
            cases.extend(cameras.map(|followed| Removal { count, index, followed }));
        }
    }
    let mut random = Random::new(seed);
    for followed in [Some(random.below(40)), Some(39)] {
        cases.push(Removal { count: 40, index: random.below(40), followed });
    }
    const STALE: &str = "a stale index was trusted";
    Model::<Removal>::new(
        |r| (format!("remove({})", r.index), view(&tags(r.count), r.followed)),
        |r| r.leaving(r.after_the_swap(r.unless_removed())),
    )
    .accident(
        Accident::Overflow,
        "an index went below 0",
        "Once its only particle has gone, the pool has no last index.\nWork out `len() - 1` before \
         the removal.",
    )
    .suspect(
        STALE,
        "The followed particle has gone, but its index was kept. The camera would jump to whichever \
         particle comes to that slot.",
        |r| r.leaving(r.followed),
    )
    .suspect(
        STALE,
        "The followed particle has gone, so `followed` should be `None`.\nAsk that first: it may \
         also have been the last.",
        |r| r.leaving(r.after_the_swap(r.followed)),
    )
    .suspect(
        STALE,
        "The followed particle was the last, but it was also the one removed.\nAsk whether it was \
         removed first.",
        |r| match r.followed == Some(r.count - 1) {
            true => r.leaving(Some(r.index)),
            false => r.leaving(r.unless_removed()),
        },
    )
    .suspect(
        "the particle moved, and its index did not",
        "The followed particle was the last, so `swap_remove` moved it into the hole.\nIts old \
         index is the length before the removal, less 1.",
        |r| r.leaving(r.unless_removed()),
    )
    .suspect(
        "the camera lost a living particle",
        "The followed particle is still there. Give up on it only when it is the one removed.",
        |r| r.leaving(None),
    )
    .suspect(
        "the camera lost a living particle",
        "The followed particle is still there: it has moved into the hole. Follow it.",
        |r| r.leaving(r.unless_removed().filter(|&followed| followed < r.count - 1)),
    )
    .suspect(
        "the index was shifted",
        "That is right for `remove`, which shifts all that follows. `swap_remove` moves only the last.",
        |r| r.leaving(r.unless_removed().map(|at| at - usize::from(at > r.index))),
    )
    .check(&cases, |removal| {
        let mut show = Show { particles: items(&tags(removal.count)), followed: removal.followed };
        let removed = show.remove(removal.index);
        let left: Vec<Tag> = show.particles.iter().map(|item| item.0).collect();
        view(&left, show.followed).returning(removed)
    });
}

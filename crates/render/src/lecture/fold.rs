//! Chooses which cells of a long row are drawn.

use std::collections::BTreeSet;

use sparklist_trace::Snapshot;

/// One thing in a row, from left to right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    /// The cell at this place.
    Cell(usize),
    /// So many cells that are left out.
    Fold(usize),
    /// Where the node that has just been removed was.
    Gone,
    /// The place after the last cell.
    End,
}

/// The cells that matter, and as many of their neighbours as fit.
pub(super) fn parts(snapshot: &Snapshot, fits: impl Fn(&[Part]) -> bool) -> Vec<Part> {
    let pointed_at = snapshot.pointers.iter().map(|&(place, _)| place);
    // A link that has changed is drawn with the nodes at both of its ends.
    let ends = |&place: &usize| place..=place + usize::from(snapshot.is_linked);
    let centres: Vec<_> = pointed_at.chain(snapshot.changed.iter().flat_map(ends)).collect();
    let mut shown: BTreeSet<_> =
        centres.iter().copied().filter(|&at| at < snapshot.count).collect();

    let centres = [&centres[..], &snapshot.relevant].concat();
    let distance = |place: usize| centres.iter().map(|centre| centre.abs_diff(place)).min();
    let mut others: Vec<_> = snapshot.cells.keys().copied().collect();
    others.sort_by_key(|&place| distance(place));
    let add = |shown: &mut BTreeSet<usize>, place| {
        let is_too_long = shown.insert(place) && !fits(&row(snapshot, shown));
        !(is_too_long && shown.remove(&place))
    };
    if snapshot.is_linked {
        add(&mut shown, 0);
    }
    _ = others.iter().all(|&place| add(&mut shown, place));
    // A box that takes the place of its fold may fit where a neighbour didn't.
    for place in others {
        let is_drawn = |place| place == snapshot.count || shown.contains(&place);
        if place.checked_sub(1).is_none_or(is_drawn) && is_drawn(place + 1) {
            add(&mut shown, place);
        }
    }
    row(snapshot, &shown)
}

fn row(snapshot: &Snapshot, shown: &BTreeSet<usize>) -> Vec<Part> {
    let (mut parts, mut next) = (Vec::new(), 0);
    for place in shown.iter().copied().chain([snapshot.count]) {
        parts.extend((place > next).then(|| Part::Fold(place - next)));
        parts.push(if place < snapshot.count { Part::Cell(place) } else { Part::End });
        next = place + 1;
    }
    parts
}

mod raw_nodes;

use harness::lists::{Chain, Item, items, lengths, mistakes, tags};
use harness::{Accident, Case, Mistake, Random, Row};

pub fn check(seed: u64) {
    for length in lengths(4, &mut Random::new(seed)) {
        let before = Chain::new(&tags(length));
        let case = Case::new("free_all").row("before", before.row());
        let case = case.row("expected", Row::text("every node freed once")).begin();
        let nothing_there =
            if length == 0 { mistakes::empty_list() } else { mistakes::past_the_end() };
        let case = case.suspect(Accident::NothingThere, nothing_there);

        let first = raw_nodes::build(items(&before.tags));
        let dropped = Item::dropped();
        // SAFETY: the list has just been built.
        unsafe { exercise::free_all(first) };
        let dropped = Item::dropped() - dropped;
        let yours = raw_nodes::finish(std::ptr::null_mut());

        if let Some(fault) = yours.fault {
            case.fail(fault);
        } else if let Some(tag) = yours.leaked.first() {
            case.row("not freed", Row::slots(&yours.leaked)).fail(mistakes::leak(tag));
        } else if dropped != length {
            let explanation = "Every node was freed, but an element may own memory too, and must \
                               be dropped once. Dropping `Box::from_raw(node)` does both.";
            let case = case.row("yours", Row::text(format!("elements dropped: {dropped}")));
            case.fail(Mistake::new("the elements were not dropped once each", explanation));
        }
    }
}

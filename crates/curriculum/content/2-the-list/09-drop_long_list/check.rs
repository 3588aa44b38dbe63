mod boxed;

use exercise::{List, Node};
use harness::lists::{Chain, Item, items, mistakes, tags};
use harness::memory::measure;
use harness::{Accident, Case, End, Mistake, Random, Row};

pub fn check(seed: u64) {
    for length in 0..=4 {
        let tags = tags(length);
        let list = List { head: boxed::link(items(&tags)) };
        let mut case = begin(Chain::new(&tags).row(), length);
        if length == 0 {
            case = case.suspect(Accident::NothingThere, mistakes::empty_list());
        }
        let before = Item::dropped();
        drop(list);
        all_freed(case, Item::dropped() - before, length);
    }

    let length = 2_000_000 + Random::new(seed).below(1000);
    let mut list = List { head: None };
    for element in (0..length).rev() {
        list.head = Some(Box::new(Node { element, next: list.head.take() }));
    }
    let explanation = "Dropping a node drops its `next` first, and so on down the list.\nTake \
                       each node's `next` out before the node is dropped.";
    let case = begin(Row::chain(0..4).start("head").end(End::More), length)
        .slow()
        .suspect(Accident::StackOverflow, Mistake::new("the drop is recursive", explanation));
    let ((), usage) = measure(|| drop(list));
    if usage.largest >= length {
        case.fail(mistakes::copied(usage.largest));
    }
    all_freed(case, usage.frees, length);
}

fn begin(list: Row, length: usize) -> Case {
    let expected = Row::text(format!("nodes freed: {length}"));
    Case::new("drop").row("before", list).row("expected", expected).begin()
}

fn all_freed(case: Case, freed: usize, length: usize) {
    if freed < length {
        let explanation = "Some nodes were never freed. Forgetting a list spares the stack, but \
                           its memory is gone for good.";
        let leak = Mistake::new("a node was leaked", explanation);
        case.row("yours", Row::text(format!("nodes freed: {freed}"))).fail(leak);
    }
}

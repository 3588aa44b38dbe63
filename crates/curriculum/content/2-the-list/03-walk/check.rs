mod boxed;

use exercise::List;
use harness::lists::walks::check_walk;
use harness::lists::{Chain, items, lengths, mistakes, tags};
use harness::{Accident, Case, Mistake, Random, Row};

pub fn check(seed: u64) {
    check_walk("for_each", seed, &|items, visit| {
        List { head: boxed::link(items) }.for_each(|item| visit(item));
    });
    for length in lengths(4, &mut Random::new(seed)) {
        let tags = tags(length);
        let case = Case::new("count()").row("list", Chain::new(&tags).row());
        let mut case = case.row("expected", Row::text(length)).begin();
        if length == 0 {
            case = case.suspect(Accident::NothingThere, mistakes::empty_list());
        }
        let yours = List { head: boxed::link(items(&tags)) }.count();
        if yours != length {
            let explanation = "Count one for each node, and none for the `None` at the end.";
            let off_by_one = Mistake::new("the count is off by one", explanation);
            let three = List { head: boxed::link(items(&harness::lists::tags(3))) };
            let is_off_by_one = yours.abs_diff(length) == 1 && three.count().abs_diff(3) == 1;
            case.row("yours", Row::text(yours)).fail(is_off_by_one.then_some(off_by_one));
        }
    }
}

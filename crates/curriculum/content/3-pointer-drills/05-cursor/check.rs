use std::fmt::Debug;

use exercise::{Cursor, Node};
use harness::{Expected, Item, Subject, Tag, Target, boxed, cases, each, nth, tags};

type Method<R> = fn(&mut Cursor<Item>) -> R;

/// Calls `method` on a cursor whose `prev` is at `at`, the sentinel being at 0. Wherever a cursor
/// has come from, that place is all that it knows.
fn call<R: Debug>(list: &[Tag], at: usize, name: &str, expected: Expected, method: Method<R>) {
    let mut head = boxed!(Node, list);
    let prev = std::ptr::from_ref(nth!(head, at));
    let mut list = Subject::new((head, Some(prev)), |(head, prev), s| {
        s.list("", head);
        s.pointer("prev", prev);
    });
    list.call(name, expected, |(head, prev)| {
        let mut cursor = Cursor { prev: Some(nth!(head, at)) };
        let returned = method(&mut cursor);
        *prev = cursor.prev.map(|node| std::ptr::from_ref(node));
        returned
    });
}

pub fn check(seed: u64) {
    let mut all = cases::places(seed);
    all.iter_mut()
        .for_each(|(list, _)| *list = [vec![Tag::sentinel()], tags(list.len() - 1)].concat());
    each(&all, |&(ref list, at)| {
        let expected = Expected::same().returning(&list.get(at + 1));
        call(list, at, "current()", expected, |cursor| cursor.current().map(|item| item.tag()));
    });
    each(&all, |&(ref list, at)| {
        let expected = Expected::same()
            .pointer("prev", Target::Element(*list.get(at + 1).unwrap_or(&list[at])));
        call(list, at, "move_next()", expected, |cursor| cursor.move_next());
    });
    each(&all, |&(ref list, at)| {
        let after = [&list[1..=at], list.get(at + 2..).unwrap_or_default()].concat();
        let expected = Expected::holding(&after).returning(&list.get(at + 1));
        call(list, at, "remove()", expected, |cursor| cursor.remove());
    });
    each(&all, |&(ref list, at)| {
        let (front, back) = list[1..].split_at((at + 1).min(list.len() - 1));
        let expected = Expected::holding(&[front, &[Tag::added()], back].concat());
        call(list, at, "insert_after(new)", expected, |it| {
            it.insert_after(Item::new(Tag::added()))
        });
    });
}

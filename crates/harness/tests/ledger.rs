//! What the ledger counts, on storages whose writes can be worked out by hand.

use sparklist_harness::memory::Allocator;
use sparklist_harness::memory::ledger::{Entry, record};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

#[test]
fn a_new_block_counts_whole_and_an_old_one_where_it_changed() {
    let (mut words, entry) = record(|| Vec::from_iter(1..=1000_u64));
    assert_eq!(entry, Entry { allocations: 1, written: 1000, held: 1000 });
    assert_eq!(record(|| words.swap(3, 900)).1, Entry { allocations: 0, written: 2, held: 1000 });
    assert_eq!(record(|| words.remove(700)).1.written, 299);
    assert_eq!(record(|| words.contains(&0)).1.written, 0);
    assert_eq!(record(|| drop(words)).1, Entry::default());
}

#[test]
fn moving_pointers_costs_as_much_as_moving_elements() {
    let (mut boxes, _) = record(|| Vec::from_iter((0..100_u64).map(Box::new)));
    assert_eq!(
        record(|| boxes.rotate_left(1)).1,
        Entry { allocations: 0, written: 100, held: 200 }
    );
}

#[test]
fn a_block_that_lives_for_one_call_is_counted() {
    let entry = record(|| drop(std::hint::black_box(vec![1_u64; 50]))).1;
    assert_eq!(entry, Entry { allocations: 1, written: 50, held: 0 });
}

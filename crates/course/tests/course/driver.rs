//! One driver judges every kind of list, and says what is wrong and when.
//!
//! Each verdict here was worked out from the change to the solution. `cargo course verify` tries
//! many more.

use crate::{CHECKER, COURSE};
use sparklist_course::{Attempt, Verdict};

/// The verdict on an exercise's solution with `old` replaced by `new`.
fn changed(exercise: &str, old: &str, new: &str) -> Verdict {
    let exercise = COURSE.find(exercise).unwrap();
    assert_eq!(exercise.solution().matches(old).count(), 1, "{old}");
    CHECKER.check(&Attempt::new(exercise, &exercise.solution().replace(old, new))).unwrap()
}

#[test]
fn the_smallest_failing_case_is_drawn_with_its_fact_its_rule_and_its_cause() {
    let moves_on =
        "prev.next = node.next; let Some(next) = &mut prev.next else { break }; prev = next;";
    assert_eq!(
        changed("remove_with_sentinel", "prev.next = node.next;", moves_on).to_string(),
        "\
✗ remove_expired: a node was skipped

  before     [sentinel] → [a life 0] → [b life 0] → ∅
  expected   [sentinel] → ∅
  yours      [sentinel] → [b life 0] → ∅
                           ↑ differs

  b was never looked at. This happens only when two nodes in a row expire.

  When a node is removed, stay where you are: the node that takes its place has
  not been looked at yet.
"
    );
}

#[test]
fn a_mistake_that_nobody_foresaw_gets_facts_and_no_advice() {
    let verdict = changed("remove_with_sentinel", "if expired(", "if !expired(");
    assert_eq!(verdict.name, "nothing changed");
    assert!(verdict.explanation.starts_with("a is still there."), "{verdict}");
    assert_eq!(verdict.advice, "");
}

#[test]
fn a_name_must_fit_the_larger_cases_too() {
    // On a list of two, losing the second node and losing the tail look alike.
    let pop = |rest| changed("push_and_pop", "self.head = first.next;", rest);
    let (one, all) = (pop("self.head = first.next.and_then(|b| b.next);"), pop(""));
    assert_eq!(one.diagram, all.diagram);
    assert_eq!((&one.name[..], &all.name[..]), ("a node was lost", "the tail was lost"));
}

#[test]
fn a_fault_on_long_lists_alone_is_found_with_its_length() {
    let verdict = changed("walk", "count += 1", "count += usize::from(count < 7)");
    assert!(
        verdict.explanation.ends_with("`7`, not `8`. This happens only from 8 nodes."),
        "{verdict}"
    );
}

#[test]
fn the_rule_is_found_even_where_each_failure_would_abort_the_program() {
    let peek = "std::hint::black_box((*(*node).next).next); (*node).next = new;";
    let verdict = changed("raw_insert_after", "(*node).next = new;", peek);
    assert_eq!(verdict.name, "it followed a null pointer");
    assert!(verdict.explanation.ends_with("This happens only at the last node."), "{verdict}");
}

#[test]
fn the_rule_is_found_after_an_endless_loop_a_stack_overflow_or_a_segmentation_fault() {
    for (death, name) in [
        ("loop {}", "it never finished"),
        ("fn deep() { deep() } deep()", "the stack overflowed"),
        ("(8 as *mut u64).write_volatile(1)", "it crashed with a segmentation fault"),
    ] {
        let at_the_end = format!("if (*node).next.is_null() {{ {death} }} (*node).next = new;");
        let verdict = changed("raw_insert_after", "(*node).next = new;", &at_the_end);
        assert_eq!(verdict.name, name);
        assert!(verdict.diagram.contains("first → [a] → [new] → ∅"), "{verdict}");
        assert!(verdict.explanation.ends_with("This happens only at the last node."), "{verdict}");
    }
}

#[test]
fn a_rule_that_fits_only_the_first_crashes_is_not_given() {
    // The first dozen crashes are all at the last node. Only lists of over 60 show another.
    let crash = "let (mut last, mut ahead) = (node, 0);
        while !(*last).next.is_null() { (last, ahead) = ((*last).next, ahead + 1) }
        if ahead == 0 || ahead > 60 { std::process::abort() }
        (*node).next = new;";
    let verdict = changed("raw_insert_after", "(*node).next = new;", crash);
    assert_eq!(verdict.name, "it crashed");
    assert!(!verdict.explanation.contains("only"), "{verdict}");
}

#[test]
fn a_rule_about_one_field_counts_the_calls_in_which_another_is_wrong_too() {
    // `allocations` is wrong on no slots, and also on four, where `moves` is named first.
    let guess = "matches!(self.items.len(), 0 | 4 | 8 | 16)";
    let verdict = changed("count_the_cost", "self.items.len() == self.items.capacity()", guess);
    assert_eq!(verdict.name, "`allocations` is wrong");
    assert!(!verdict.explanation.contains("no slots"), "{verdict}");
}

#[test]
fn a_doubly_linked_ring_is_judged_by_its_backward_links_too() {
    let exercise = COURSE.find("raw_ring").unwrap();
    let answer = exercise.answers().iter().find(|it| it.name == "remove_forgets_prev").unwrap();
    let verdict =
        CHECKER.check(&Attempt::new(exercise, &exercise.answered(answer).unwrap())).unwrap();
    assert!(verdict.diagram.contains("[sentinel] ⇄ [a] ⇄ ↺ back to [sentinel]"), "{verdict}");
    assert!(verdict.diagram.contains("yours      [sentinel] → ↺ back to [sentinel]"), "{verdict}");
    let fact =
        "The `prev` of the sentinel leads to the freed node a, and should lead to the sentinel.";
    assert!(verdict.explanation.starts_with(fact), "{verdict}");
}

#[test]
fn a_list_in_rc_and_refcell_is_drawn_with_its_counts() {
    let verdict = changed("refcell_links", "self.tail.as_ref().map(Rc::downgrade)", "None");
    // The second node has two owners: the first, and `tail`.
    assert!(verdict.diagram.contains("yours      head → [a rc 1] → [new rc 2] → ∅"), "{verdict}");
    let fact = "The `prev` of new leads to nothing, and should lead to a.";
    assert!(verdict.explanation.starts_with(fact), "{verdict}");
}

//! What each kind of row looks like, and what folding promises.

use sparklist_diagram::{Diagram, End, Row};

fn drawn(row: Row) -> String {
    Diagram::new().row("", row).to_string()
}

#[test]
fn a_chain_shows_how_it_ends() {
    let chain = || Row::chain(["a", "b"]);
    assert_eq!(drawn(chain().start("head")), "head → [a] → [b] → ∅\n");
    assert_eq!(drawn(chain().end(End::Cycle(0))), "[a] → [b] → ↺ back to [a]\n");
    assert_eq!(drawn(chain().end(End::Dangling)), "[a] → [b] → ✗ dangling\n");
    assert_eq!(drawn(chain().end(End::More)), "[a] → [b] → …\n");
    assert_eq!(drawn(Row::chain([""; 0]).start("head")), "head → ∅\n");
}

#[test]
fn pointers_that_would_collide_take_a_line_each() {
    let row = Row::chain(["a", "b"]).pointer(0, "previous").pointer(1, "x").pointer(2, "next");
    assert_eq!(drawn(row), "[a] → [b] → ∅\n ↑ previous ↑ next\n       ↑ x\n");
}

#[test]
fn two_pointers_at_one_box_share_an_arrow() {
    assert_eq!(drawn(Row::chain(["a"]).pointer(0, "p").pointer(0, "q")), "[a] → ∅\n ↑ p, q\n");
}

#[test]
fn slots_have_numbers_above_and_pointers_below() {
    let row = Row::slots(["a", "", "c"]).numbered().changed(2).pointer(1, "free");
    assert_eq!(drawn(row), " 0  1  2\n[a][ ][*c*]\n    ↑ free\n");
}

#[test]
fn rows_differ_first_where_a_label_differs_or_one_ends() {
    let row = Row::chain(["a", "b"]);
    assert_eq!(row.first_difference(&Row::chain(["a", "c"])), Some(1));
    assert_eq!(row.first_difference(&Row::chain(["a", "b", "c"])), Some(2));
    assert_eq!(row.first_difference(&row), None);
}

#[test]
fn folding_fits_the_width_keeps_what_matters_and_accounts_for_every_box() {
    for count in [1, 2, 9, 10, 40, 1000] {
        for width in [40, 61, 80] {
            for at in [0, count / 3, count - 1] {
                for row in [Row::chain(0..count), Row::slots(0..count).numbered()] {
                    let row = row.pointer(at, "current").keep(count / 2);
                    let text = Diagram::new().width(width).row("yours", row).to_string();
                    assert!(text.lines().all(|line| line.chars().count() <= width), "{text}");
                    assert!(text.contains(&format!("[{at}]")), "{text}");
                    assert!(text.contains(&format!("[{}]", count / 2)), "{text}");
                    let words: Vec<&str> = text.split_whitespace().collect();
                    let folds = words.windows(2).filter(|pair| pair[1] == "more");
                    let folded: usize = folds.map(|pair| pair[0].parse::<usize>().unwrap()).sum();
                    assert_eq!(folded + text.matches('[').count(), count, "{text}");
                }
            }
        }
    }
}

#[test]
fn boxes_without_labels_are_folded_away() {
    let row = Row::chain(["head", "a", "b"]).among(1_000_000, [0, 500, 501]).pointer(501, "p");
    assert_eq!(
        drawn(row),
        "[head] → … 499 more … → [a] → [b] → … 999498 more … → ∅\n                               ↑ p\n"
    );
}

#[test]
fn a_two_way_chain_shows_which_links_lead_back() {
    let chain = || Row::chain(["a", "b", "c"]).start("head").two_way();
    assert_eq!(drawn(chain()), "head → [a] ⇄ [b] ⇄ [c] → ∅\n");
    assert_eq!(drawn(chain().one_way(1)), "head → [a] ⇄ [b] → [c] → ∅\n");
    assert_eq!(drawn(chain().changed(0).changed(2)), "head → [a] ⇐═⇒ [b] ⇄ [c] ══⇒ ∅\n");
    assert_eq!(drawn(chain().start_changed()), "head ══⇒ [a] ⇄ [b] ⇄ [c] → ∅\n");
}

#[test]
fn the_last_link_of_a_ring_leads_back_unless_it_is_one_way() {
    let ring = || Row::chain(["s", "a"]).end(End::Cycle(0)).two_way();
    assert_eq!(drawn(ring()), "[s] ⇄ [a] ⇄ ↺ back to [s]\n");
    assert_eq!(drawn(ring().one_way(1)), "[s] ⇄ [a] → ↺ back to [s]\n");
}

#[test]
fn a_missing_backward_link_is_never_folded_away() {
    let text = drawn(Row::chain(0..1000).two_way().one_way(500));
    assert!(text.contains("[499] ⇄ [500] → [501] ⇄ [502]"), "{text}");
}

#[test]
fn a_shared_tail_is_drawn_once_with_its_count() {
    let one = Row::chain(["x", "b"]).reference_count(0, 1).reference_count(1, 2);
    let both = Diagram::new().row("one", one).row("two", Row::chain(["y"]).joins("b"));
    assert_eq!(both.to_string(), "one   [x rc 1] → [b rc 2] → ∅\ntwo   [y] → ↗ joins [b]\n");
}

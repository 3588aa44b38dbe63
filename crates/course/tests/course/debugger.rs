//! The debugger, on answers whose runs can be worked out by hand.

use crate::{CHECKER, COURSE};
use sparklist_course::debugger::Recording;
use sparklist_course::{Attempt, Outcome, Verdict};

struct Debugged {
    source: String,
    verdict: Verdict,
    recording: Recording,
}

/// Checks and records an exercise's solution, with these changes.
fn debugged(name: &str, changes: &[(&str, &str)]) -> Debugged {
    let mut source = COURSE.find(name).unwrap().solution();
    for (old, new) in changes {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }
    let attempt = Attempt::new(COURSE.find(name).unwrap(), &source);
    let mut verdict = CHECKER.check(&attempt).unwrap();
    let recording = CHECKER.debug(&attempt, &mut verdict);
    let recording = recording.unwrap_or_else(|error| panic!("{verdict}\n{error:#}"));
    Debugged { source, verdict, recording }
}

impl Debugged {
    fn code(&self, line: usize) -> &str {
        self.source.lines().nth(line - 1).unwrap().trim()
    }

    /// The quoted line, and what is said of it.
    fn quote(&self) -> (&str, &str) {
        let quote = self.recording.quote().unwrap();
        assert!(self.verdict.to_string().contains(&format!(".rs:{}", quote.line)));
        (self.code(quote.line), &quote.fact)
    }

    fn page(&self, step: usize) -> String {
        self.recording.page(step, "in your code", 80, 22)
    }

    /// The screen after the first run of the line that has this in it.
    fn after(&self, code: &str) -> String {
        let is_it = |step: &usize| self.code(self.recording.line(*step)).contains(code);
        self.page((0..self.recording.steps()).find(is_it).unwrap())
    }
}

#[track_caller]
fn assert_shows(page: &str, wanted: &[&str]) {
    wanted.iter().for_each(|text| assert!(page.contains(text), "no `{text}` in\n{page}"));
}

#[test]
fn a_skipped_node_is_put_down_to_the_line_that_moved_prev() {
    let skip = "prev.next = node.next;\n\
                if prev.next.is_none() { break; }\n\
                prev = prev.next.as_mut().unwrap();\n";
    let run = debugged("remove_with_sentinel", &[("prev.next = node.next;", skip)]);
    assert_eq!(run.quote(), ("prev = prev.next.as_mut().unwrap();", "moved `prev` to b"));
    assert_shows(
        &run.after("while let"),
        &["[sentinel] ══⇒ ∅", "node ══⇒ [a life 0] → [b life 0]"],
    );
    assert_shows(&run.after("prev.next = node.next"), &["node → [a life 0] → (moved out)"]);
}

#[test]
fn a_moved_box_is_no_longer_shown_and_every_step_fits_80_by_24() {
    let run = debugged("reverse", &[]);
    assert!(run.verdict.passed() && run.recording.quote().is_none());
    assert_shows(&run.after("node.next = self.head"), &["node → [a] → ∅"]);
    let relinked = run.after("self.head = Some(node)");
    assert!(
        relinked.contains("self.head ══⇒ [a] → ∅") && !relinked.contains("node →"),
        "{relinked}"
    );
    for page in (0..run.recording.steps()).map(|step| run.page(step)) {
        assert!(page.lines().count() <= 22 && page.lines().all(|it| it.chars().count() <= 80));
        assert_eq!(page.matches('▶').count(), 1);
    }
    let first = run.recording.next_iteration(0);
    let second = run.recording.next_iteration(first);
    assert!(
        [first, second].iter().all(|&it| run.code(run.recording.line(it)).starts_with("while"))
    );
    assert_eq!(run.recording.previous_iteration(second), first);
}

#[test]
fn a_drop_at_the_end_of_a_block_belongs_to_its_closing_brace() {
    let run = debugged("reverse", &[("self.head = Some(node);", "")]);
    assert_eq!(run.quote(), ("}", "freed a, as `node` went out of scope"));
}

#[test]
fn an_endless_loop_ends_at_the_first_state_that_repeats() {
    let run = debugged(
        "splice",
        &[("let mut end", "let mut n = 0;\nloop {\nn = 1 - n;\n}\nlet mut end")],
    );
    assert_eq!(run.verdict.outcome, Outcome::TimedOut);
    assert_eq!(run.quote().0, "loop {");
    // Called, three statements, and then two iterations of two steps each.
    assert_eq!(run.recording.steps(), 9);
    assert_shows(&run.page(8), &["all is as it was at step 5"]);
}

#[test]
fn a_panic_is_put_down_to_its_own_line_even_inside_a_long_statement() {
    let run = debugged("push_and_pop", &[("self.head.take()?;", "self\n.head.take()\n.unwrap();")]);
    assert_eq!(run.verdict.outcome, Outcome::Panicked);
    assert_eq!(run.quote(), (".unwrap();", "panicked"));
}

#[test]
fn a_crash_keeps_the_steps_before_it() {
    let wild = "let wild = 4096 as *mut Node<T>;\n(*wild).next = node;\nlet new =";
    let run = debugged("raw_insert_after", &[("let new =", wild)]);
    assert_eq!(run.verdict.outcome, Outcome::Crashed);
    assert_eq!(run.quote(), ("(*wild).next = node;", "was running when the program crashed"));
    assert_shows(&run.after("let wild"), &["wild = (not a valid address)"]);
}

#[test]
fn a_link_read_after_its_free_is_quoted_before_what_comes_of_it() {
    let changes = [("let next = (*node).next;", ""), ("node = next;", "node = (*node).next;")];
    let run = debugged("raw_free_all", &changes);
    assert_eq!(run.quote(), ("node = (*node).next;", "read a link from a after it was freed"));
    assert_shows(&run.after("drop("), &["freed   [a]", "↑ first, node"]);
}

#[test]
fn recursion_shows_its_calls_and_the_callers_nodes() {
    let recursive = "fn go<T>(link: Link<T>) -> Link<T> {
            let mut node = link?;
            node.next = go(node.next.take());
            Some(node)
        }
        let mut rest = go(self.head.take());";
    let run = debugged("reverse", &[("let mut rest = self.head.take();", recursive)]);
    let all = run.recording.printed();
    assert_shows(&all, &["› #2 go:", "› #3 go:", "node#2 → [a] → ∅", "go returns a"]);
}

#[test]
fn endless_recursion_is_put_down_to_the_recursive_call_and_not_to_a_helper() {
    let recursive = "fn helper() {}\nhelper();\nself.reverse();\nlet mut rest =";
    let run = debugged("reverse", &[("let mut rest =", recursive)]);
    assert_eq!(
        run.quote(),
        ("self.reverse();", "called `reverse` again, inside 10 calls of it that had not returned")
    );
    assert_shows(&run.recording.printed(), &["back from helper"]);
}

#[test]
fn a_particle_shows_its_fields_and_a_pool_its_slots() {
    let run = debugged("gravity", &[("vy += gravity", "vy -= gravity")]);
    assert_eq!(run.quote().0, "particle.vy -= gravity * DT;");
    assert_shows(&run.page(0), &["particle.x = ", "particle.vy = ", "gravity = "]);

    let run = debugged(
        "swap_remove",
        &[("pool.swap_remove(index);", "pool.swap_remove(index);\nindex += 1; // on")],
    );
    assert_eq!(run.quote(), ("index += 1; // on", "changed `index` from 0 to 1"));
    assert_shows(&run.after("if is_expired"), &["[a life 0][b life 0]", "↑ index"]);
}

#[test]
fn probes_change_neither_what_compiles_nor_what_it_does() {
    let awkward = include_str!("data/awkward.rs");
    let changes = [
        ("impl<T> List<T> {", &*format!("{awkward}impl<T> List<T> {{")),
        ("let mut rest =", "assert_eq!(awkward::all(), 55);\nlet mut rest ="),
        ("\n", "\r\n"),
    ];
    let run = debugged("reverse", &changes);
    assert!(run.verdict.passed(), "{}", run.verdict);
    assert_shows(&run.recording.printed(), &["late = 3", "first returns", "closure is called"]);
}

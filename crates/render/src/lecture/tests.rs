//! Reads back what the lecture view writes, and holds it against a trace made apart from it.

use sparklist_sim::{Scene, Show, pack};
use sparklist_storage::{ALL, source};
use sparklist_trace::{Action, Tag, Trace};

use super::{CHANGED, Layout};
use crate::app::{App, Input, View};
use crate::contrast::contrast;
use crate::pen::tests::{Written, written};

const TRACED: [(&str, &str); 4] = [
    ("list", source::LIST),
    ("pool", source::POOL),
    ("slotmap", source::SLOTMAP),
    ("arena", source::ARENA),
];
/// In `lab`, a rocket bursts in the first, and sparks fade in the second.
const STEPS: [u64; 2] = [146, 200];

/// Calls `check` after every `nth` move of a step, with that move's index and what is written.
fn watch(
    storage: &str,
    step: u64,
    size: [usize; 2],
    nth: usize,
    check: impl Fn(&Trace, usize, &Layout, &[Written]),
) {
    let scene = Scene::built_in("lab").unwrap();
    let kind = ALL.iter().find(|kind| kind.name == storage).unwrap();
    let mut show = Show::new(scene.clone(), 0, (kind.new)());
    (1..step).for_each(|_| show.step());
    let trace = Trace::of_next_step(&mut show).unwrap();

    // The app starts on the list, and gets to the others as Tab does.
    let layout = Layout::new(size, &scene.stage);
    let mut app = App::new("lab", scene, 0, ALL.to_vec());
    app.handle(Input::Resize(size));
    app.start_at(step);
    app.set_view(View::Lecture);
    assert!(app.set_storage(storage));
    for index in 0..trace.moves().len() {
        app.handle(Input::Arrow([1, 0]));
        if index % nth == 0 {
            written();
            app.screen();
            check(&trace, index, &layout, &written());
        }
    }
}

/// A row's labels by place, how many places it has, and where each pointer is.
#[derive(Debug, Default)]
struct Row {
    labels: Vec<(usize, String)>,
    count: usize,
    pointers: Vec<(String, usize)>,
}

/// Reads the last diagram of a page of the text trace.
fn row_in_text(page: &str) -> Row {
    let diagram = page.split("\n\n").nth(1).unwrap().rsplit("after\n").next().unwrap();
    let line = diagram.lines().find(|line| line.contains('[')).unwrap();
    let (mut row, mut columns, mut rest) = (Row::default(), Vec::new(), line);
    loop {
        let (between, boxed) = rest.split_once('[').unwrap_or((rest, ""));
        let words: Vec<_> = between.split_whitespace().collect();
        let folds = words.windows(2).filter(|pair| pair[1] == "more");
        row.count += folds.map(|pair| pair[0].parse::<usize>().unwrap()).sum::<usize>();
        let Some((label, after)) = boxed.split_once(']') else { break };
        let end = line[..line.len() - after.len()].chars().count();
        columns.push((end - label.len() - 2..end, row.count));
        row.labels.push((row.count, label.trim_matches(['*', ' ']).to_owned()));
        (row.count, rest) = (row.count + 1, after);
    }
    for line in diagram.lines() {
        for (at, _) in line.match_indices('↑') {
            let name = line[at..].split_whitespace().nth(1).unwrap().to_owned();
            let above = columns.iter().find(|(span, _)| span.contains(&line[..at].chars().count()));
            row.pointers.push((name, above.map_or(row.count, |&(_, place)| place)));
        }
    }
    row
}

/// Reads the row on the screen. Words that are centred one above the other belong together.
fn row_on_screen(layout: &Layout, written: &[Written]) -> Row {
    let lowest = (layout.cells.corner[1] + 39 * layout.line / 5) as f32;
    let is_in_row =
        |it: &&Written| layout.cells.contains(it.area.centre()) && it.area.centre()[1] < lowest;
    let mut words: Vec<_> = written.iter().filter(is_in_row).collect();
    words.sort_by_key(|it| it.area.centre()[0] as usize);
    let mut row = Row::default();
    for column in words.chunk_by_mut(|a, b| b.area.centre()[0] - a.area.centre()[0] < 3.0) {
        column.sort_by_key(|it| it.area.corner[1]);
        let mut texts: Vec<_> = column.iter().map(|it| it.text.as_str()).collect();
        let pointer = texts.pop_if(|name| ["prev", "current", "index"].contains(name));
        row.pointers.extend(pointer.map(|name| (name.to_owned(), row.count)));
        let (label, number) = match texts[..] {
            [] | [_, "gone"] | ["was", "last"] => continue,
            [count, "more"] => {
                row.count += count.parse::<usize>().unwrap();
                continue;
            }
            [name] => (name.to_owned(), None),
            [name, number] => (name.to_owned(), Some(number)),
            [name, generation, number] => {
                (format!("{name} {}", generation.replace("gen ", "g")), Some(number))
            }
            _ => panic!("{texts:?}"),
        };
        assert!(number.is_none_or(|number| number == row.count.to_string()), "{texts:?}");
        row.labels.push((row.count, label));
        row.count += 1;
    }
    row
}

#[test]
fn the_boxes_and_pointers_are_those_of_the_trace_after_every_move() {
    for ((storage, _), step) in TRACED.into_iter().flat_map(|it| STEPS.map(|step| (it, step))) {
        watch(storage, step, [800, 600], step as usize / 100, |trace, index, layout, written| {
            let page = trace.page(index, 2000);
            let (text, screen) = (row_in_text(&page), row_on_screen(layout, written));
            assert_eq!((screen.count, &screen.pointers), (text.count, &text.pointers), "{page}");
            assert!(screen.labels.len() >= text.count.min(3), "{page}{screen:?}");
            assert!(screen.labels.iter().all(|it| text.labels.contains(it)), "{page}{screen:?}");

            // Each box has its particle's colour, which in `lab` never changes.
            for word in written.iter().filter(|it| layout.cells.contains(it.area.centre())) {
                let mut particles = trace.visits().map(|[particle, _]| particle);
                let particle = particles.find(|&it| Tag::from(it).to_string() == word.text);
                let is_gone = trace.moves()[index].action == Action::Remove
                    && particle.map(Tag::from) == trace.subject(index);
                assert!(particle.is_none_or(|it| is_gone || word.paper == pack(it.colour())));
            }
        });
    }
}

#[test]
fn the_lit_line_is_the_one_in_the_storages_file_that_makes_the_move() {
    for ((storage, file), step) in TRACED.into_iter().flat_map(|it| STEPS.map(|step| (it, step))) {
        watch(storage, step, [1000, 500], step as usize / 100, |trace, index, layout, written| {
            let lit = written.iter().filter(|it| it.paper == CHANGED);
            let lit: Vec<_> = lit.filter(|it| layout.code.contains(it.area.centre())).collect();
            let lit = lit[0].text.trim().trim_end_matches([' ', '}']);
            let wanted: &[&str] = match trace.moves()[index].action {
                Action::Keep => &["Fate::Lives =>", "insert(newborn)", "(prev, current) ="],
                Action::Insert => &["sparks.f"],
                Action::Remove if step == STEPS[1] => &["Fate::Fades =>"],
                Action::Remove => &["remove(", "unlink(", "false"],
                Action::Finish => &["while "],
            };
            assert!(file.contains(lit) && wanted.iter().any(|it| lit.contains(it)), "{lit}");
            assert_eq!(lit.contains("Fades"), step == STEPS[1] && wanted == ["Fate::Fades =>"]);
        });
    }
}

#[test]
fn all_text_is_large_clear_whole_and_uncovered() {
    for ((storage, _), size) in
        TRACED.into_iter().flat_map(|it| [(it, [1920, 1080]), (it, [800, 600])])
    {
        watch(storage, STEPS[0], size, 5, |trace, index, layout, written| {
            let written: Vec<_> = written.iter().filter(|it| !it.text.is_empty()).collect();
            for (place, word) in written.iter().enumerate() {
                assert!(40 * word.area.size[1] >= size[1], "{word:?}");
                assert!(contrast(word.ink, word.paper) >= 4.5, "{word:?}");
                assert!((0..2).all(|axis| word.area.end()[axis] <= size[axis]), "{word:?}");
                let covered = written[..place].iter().find(|it| it.area.overlaps(word.area));
                assert!(covered.is_none(), "{word:?} covers {covered:?}");
            }
            let lines = written.iter().filter(|it| layout.explanation.contains(it.area.centre()));
            let said = lines.map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ");
            assert_eq!(Some(said.as_str()), trace.page(index, 2000).lines().last());

            let current = trace.after(index + 1).current().map(|tag| tag.to_string());
            let mut in_sky = written.iter().filter(|it| layout.sky.contains(it.area.centre()));
            assert!(
                current.is_none_or(|name| in_sky.any(|it| it.text == name)),
                "{storage} {index}"
            );
        });
    }
}

//! Plays each trace's moves on a plain `Vec`, and holds the diagrams and the result against it.

use sparklist_sim::{Fate, Particle, Scene, Show, Step};
use sparklist_trace::{Action, Detail, Tag, Trace, first_eventful_step, print};

const TRACED: [&str; 4] = ["list", "arena", "pool", "slotmap"];

fn show(storage: &str, scene: &Scene, seed: u64, steps: u64) -> Show {
    let storage = sparklist_storage::ALL.iter().find(|kind| kind.name == storage).unwrap();
    let mut show = Show::new(scene.clone(), seed, (storage.new)());
    (0..steps).for_each(|_| show.step());
    show
}

/// The boxes of a page's last diagram, each with its place in the row, and how many there are.
fn boxes(page: &str) -> (Vec<(usize, String)>, usize) {
    let diagram = page.split("\n\n").nth(1).unwrap().rsplit("after\n").next().unwrap();
    let (mut found, mut place) = (Vec::new(), 0);
    for (index, part) in diagram.split('[').enumerate() {
        let (label, rest) = if index == 0 { ("", part) } else { part.split_once(']').unwrap() };
        if index > 0 {
            found.push((place, label.trim_matches(['*', ' ']).to_owned()));
            place += 1;
        }
        let words: Vec<_> = rest.split_whitespace().collect();
        let folds = words.windows(2).filter(|pair| pair[1] == "more");
        place += folds.map(|pair| pair[0].parse::<usize>().unwrap()).sum::<usize>();
    }
    (found, place)
}

fn assert_shows(page: &str, labels: &[String]) {
    let (boxes, count) = boxes(page);
    assert_eq!(count, labels.len(), "{page}");
    assert!(boxes.iter().all(|(place, label)| labels[*place] == *label), "{page}{labels:?}");
    assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
}

/// Does to the starting particles only what the moves say, with the physics taken from `step`.
fn replay(trace: &Trace, storage: &str, step: &Step) -> Vec<Particle> {
    let mut model = trace.start().to_vec();
    let (mut at, mut inserted, mut visits) = (0, 0, 0);
    for (index, one) in trace.moves().iter().enumerate() {
        let Some(subject) = trace.subject(index) else { break };
        if storage == "slotmap" && inserted == 0 && visits >= trace.start().len() {
            // Only the newborns are left, and the last of them comes out first.
            model[at..].rotate_right(1);
        }
        if one.action == Action::Insert {
            let child = step.sparks(&model[at]).nth(inserted).unwrap();
            assert_eq!(child.id, subject.id);
            inserted += 1;
            let place = match storage {
                "list" => at + 1,
                "arena" => at + inserted,
                _ => model.len(),
            };
            model.insert(place, child);
        } else {
            assert_eq!(model[at].id, subject.id, "move {index} of the {storage}");
            let lives = matches!(step.advance(&mut model[at]), Fate::Lives);
            assert_eq!(lives, one.action == Action::Keep);
            (inserted, visits) = (0, visits + 1);
            match storage {
                _ if lives => at += 1,
                "pool" => _ = model.swap_remove(at),
                _ => _ = model.remove(at),
            }
        }
        let labels = model.iter().map(|particle| Tag::from(particle).to_string());
        let labels: Vec<_> = match storage {
            "slotmap" => continue,
            "pool" => labels.collect(),
            _ => ["sentinel".to_owned()].into_iter().chain(labels).collect(),
        };
        assert_shows(&trace.page(index, 80), &labels);
    }
    assert_eq!(at, model.len());
    model
}

/// Steps with bursts, fades, flowers, a ring, and nothing at all.
fn cases() -> Vec<(Scene, u64, u64)> {
    let mut cases = Vec::new();
    for (seed, name) in (0..).zip(["lab", "retro", "rain", "churn", "emitter"]) {
        let scene = Scene::built_in(name).unwrap().scaled_to(300).unwrap();
        let first = first_eventful_step(&scene, seed).unwrap();
        cases.extend([1, first, first + 1, 333].map(|step| (scene.clone(), seed, step)));
    }
    cases
}

/// Steps with many bursts among many particles.
fn busy_cases() -> Vec<(Scene, u64, u64)> {
    let busy = Scene::built_in("churn").unwrap().scaled_to(1500).unwrap();
    (200..203).map(|step| (busy.clone(), 9, step)).collect()
}

#[test]
fn replaying_the_moves_arrives_at_the_particles_of_an_untraced_show() {
    assert_replays(cases());
}

#[test]
#[ignore = "long; .ci/checks/long-tests.sh runs it"]
fn so_does_replaying_a_busy_show() {
    assert_replays(busy_cases());
}

fn assert_replays(cases: Vec<(Scene, u64, u64)>) {
    for (scene, seed, number) in cases {
        for storage in TRACED {
            let mut traced = show(storage, &scene, seed, number - 1);
            let trace = Trace::of_next_step(&mut traced).unwrap();
            let mut model = Vec::new();
            show("pool", &scene, seed, number - 1)
                .step_with(|_, step| model = replay(&trace, storage, step));

            model.sort_by_key(|particle| particle.id);
            let untraced = show("columns", &scene, seed, number).particles();
            assert_eq!(model, untraced, "step {number} of the {storage}");
            assert_eq!(traced.particles(), untraced, "watching changed the {storage}");
        }
    }
}

#[test]
fn the_slotmaps_slots_and_generations_follow_from_every_move_since_the_start() {
    let scene = Scene::built_in("churn").unwrap().scaled_to(150).unwrap();
    let mut show = show("slotmap", &scene, 3, 0);
    let (mut slots, mut free) = (Vec::<(Option<Tag>, u32)>::new(), Vec::new());
    let mut reused = 0;
    for _ in 0..260 {
        let trace = Trace::of_next_step(&mut show).unwrap();
        let launches = trace.start().iter().map(|particle| (None, Action::Keep, particle.into()));
        let mut launches: Vec<(_, _, Tag)> = launches.collect();
        launches.sort_by_key(|(.., tag)| tag.id);
        let moves = trace.moves().iter().enumerate();
        let moves = moves.filter_map(|(at, one)| Some((Some(at), one.action, trace.subject(at)?)));
        for (index, action, tag) in launches.into_iter().chain(moves) {
            match (action, slots.iter().position(|(holds, _)| *holds == Some(tag))) {
                (Action::Keep, None) if free.is_empty() => slots.push((Some(tag), 1)),
                (Action::Keep, None) => {
                    let slot: usize = free.pop().unwrap();
                    slots[slot] = (Some(tag), slots[slot].1 + 1);
                    reused += 1;
                }
                (Action::Remove, Some(slot)) => {
                    slots[slot] = (None, slots[slot].1 + 1);
                    free.push(slot);
                }
                _ => {}
            }
            let label = |(holds, generation): &(Option<Tag>, u32)| {
                format!("{} g{generation}", holds.map_or("free".to_owned(), |tag| tag.to_string()))
            };
            if let Some(index) = index.filter(|index| action != Action::Keep || index % 7 == 0) {
                assert_shows(&trace.page(index, 80), &slots.iter().map(label).collect::<Vec<_>>());
            }
        }
    }
    assert!(reused > 50);
}

#[test]
fn folded_printing_accounts_for_every_move_once() {
    for (scene, seed, number) in [cases(), busy_cases()].concat() {
        let trace = Trace::of_next_step(&mut show("list", &scene, seed, number - 1)).unwrap();
        let mut text = Vec::new();
        print(&trace, Detail::Folded, &mut text).unwrap();
        let mut numbers = Vec::new();
        for line in String::from_utf8(text).unwrap().lines() {
            let number = |word: &str| word.trim_end_matches(':').parse::<usize>().unwrap();
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["Move", one, ..] => numbers.push(number(one)),
                ["Moves", first, "to", last, ..] => numbers.extend(number(first)..=number(last)),
                _ => {}
            }
        }
        assert!(numbers.into_iter().eq(1..=trace.moves().len()));
    }
}

#[test]
fn the_step_picked_is_the_first_with_a_burst_or_else_a_removal() {
    for (name, wanted) in [("lab", Action::Insert), ("snow", Action::Remove)] {
        let scene = Scene::built_in(name).unwrap().scaled_to(200).unwrap();
        let mut show = show("list", &scene, 5, 0);
        let first = (1..).find(|_| {
            Trace::of_next_step(&mut show).unwrap().moves().iter().any(|one| one.action == wanted)
        });
        assert_eq!(first_eventful_step(&scene, 5), first);
    }
}

#[test]
fn a_pools_next_visit_is_one_particle_on_or_where_the_last_one_was() {
    let scene = Scene::built_in("snow").unwrap().scaled_to(2000).unwrap();
    let first = first_eventful_step(&scene, 0).unwrap();
    let trace = Trace::of_next_step(&mut show("pool", &scene, 0, first - 1)).unwrap();
    for index in 1..trace.moves().len() - 1 {
        let kept = trace.moves()[index - 1].action == Action::Keep;
        let hop = if kept { "48 bytes after" } else { "just where" };
        assert!(trace.whereabouts(index).unwrap().contains(hop));
    }
}

//! The lecture view's keys, and that going through a show by them changes nothing in it.

use proptest::prelude::*;
use sparklist_render::app::{App, Input, View};
use sparklist_sim::{Scene, Show};
use sparklist_storage::{ALL, PoolStorage};

const NEXT: Input = Input::Arrow([1, 0]);
const BACK: Input = Input::Arrow([-1, 0]);

fn lecture(scene: &str, step: u64) -> App {
    let mut app = App::new(scene, Scene::built_in(scene).unwrap(), 0, ALL.to_vec());
    app.handle(Input::Resize([400, 300]));
    app.set_view(View::Lecture);
    app.start_at(step);
    app.set_paused(true);
    app
}

fn type_in(app: &mut App, keys: &str) {
    keys.chars().for_each(|key| app.handle(Input::Char(key)));
}

fn assert_at(app: &App, step: u64, caption: &str) {
    let said = app.caption().unwrap();
    assert!(app.show().steps() == step && said.contains(caption), "{} {said}", app.show().steps());
}

#[test]
fn keys_go_to_the_next_burst_and_removal_and_tab_keeps_the_move() {
    let mut app = lecture("lab", 0);
    type_in(&mut app, "b");
    assert_at(&app, 146, "R1 has no life left, and bursts: this is child 1 of 30.");
    type_in(&mut app, "d");
    let removals =
        ["link out of R2", "swapped in", "Slot 1 is freed", "left empty", "node is freed"];
    for (storage, removal) in ["list", "pool", "slotmap", "arena", "list"].into_iter().zip(removals)
    {
        assert_eq!(app.storage(), storage);
        assert_at(&app, 146, "R1 has burst");
        assert_at(&app, 146, removal);
        type_in(&mut app, "\t");
    }
    type_in(&mut app, ",");
    assert_at(&app, 146, "6 before, 30 born, 1 gone, 35 after");
    app.handle(BACK);
    assert_at(&app, 145, "the pass is over");
}

#[test]
fn a_search_that_finds_nothing_stays_where_it_was() {
    let mut app = lecture("smoke", 20);
    app.handle(NEXT);
    let before = app.picture().clone();
    type_in(&mut app, "b");
    assert!(app.show().steps() == 20 && *app.picture() == before && *app.screen() != before);
}

#[test]
fn slow_motion_goes_by_moves_then_by_steps_and_then_ends() {
    let mut app = lecture("lab", 146);
    let mut two_seconds_after_z = || {
        type_in(&mut app, "z");
        (0..120).for_each(|_| app.tick());
        (app.show().steps(), app.caption().unwrap().contains("child 1 of 30"))
    };
    assert_eq!([(); 3].map(|()| two_seconds_after_z()), [(146, true), (158, false), (278, false)]);
}

#[test]
fn t_shows_the_step_that_has_just_been_taken_and_leaves_no_mark() {
    let mut app = lecture("lab", 146);
    app.set_view(View::Show);
    let before = (app.show().particles(), app.picture().clone());
    type_in(&mut app, "t");
    assert_at(&app, 146, "30 born");
    type_in(&mut app, "t");
    assert!((app.show().particles(), app.picture().clone()) == before);
}

#[test]
fn it_moves_out_of_columns_and_refuses_too_many_particles() {
    let mut app = lecture("lab", 10);
    assert!(!app.set_storage("columns"));
    app.set_view(View::Show);
    assert!(app.set_storage("columns"));
    app.set_view(View::Lecture);
    assert_eq!((app.view(), app.storage(), app.show().steps()), (View::Lecture, "list", 10));

    let text =
        "version = 1\nlauncher = [{ particles = ['a'], rate = 9e6 }]\nparticle = [{ name = 'a' }]";
    app.reload("many", Ok(Scene::parse("", text.as_bytes()).unwrap()));
    assert_eq!(app.view(), View::Lecture);
    type_in(&mut app, ".");
    assert_eq!(app.view(), View::Show);
}

#[test]
fn after_a_long_show_it_starts_from_the_next_step_and_goes_no_further_back() {
    let mut app = App::new("", Scene::built_in("rain").unwrap(), 0, ALL.to_vec());
    app.start_at(40_000);
    type_in(&mut app, "t..,,,,,\t");
    assert_eq!((app.show().steps(), app.storage()), (40_001, "pool"));
}

#[test]
fn clicks_and_keys_are_replayed_until_a_new_one_replaces_them() {
    let mut app = lecture("lab", 30);
    type_in(&mut app, "\n.x.\n....");
    let (particles, picture) = (app.show().particles(), app.picture().clone());
    type_in(&mut app, ",,,,,,,,,\t\t\t\t.........");
    assert!(app.show().particles() == particles && *app.picture() == picture);

    let mut other = lecture("lab", 30);
    type_in(&mut app, ",,,,,,y......");
    type_in(&mut other, "\ny......");
    assert!(app.show().particles() != particles);
    assert_eq!(app.show().particles(), other.show().particles());
}

fn key() -> impl Strategy<Value = Input> {
    let keys = ['.', ',', 'b', 'd', '\t', 't'].map(Input::Char);
    prop::sample::select([&keys[..], &[NEXT, NEXT, BACK, BACK]].concat())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn any_way_through_a_show_gives_the_plain_shows_particles(
        scene in prop::sample::select(vec!["lab", "rooftop", "apex"]),
        keys in prop::collection::vec(key(), 30),
    ) {
        let mut app = lecture(scene, 100);
        for key in keys {
            // Outside the lecture view, `b` changes a balloon.
            if key != Input::Char('b') || app.view() == View::Lecture {
                app.handle(key);
            }
        }
        let mut plain = Show::new(Scene::built_in(scene).unwrap(), 0, Box::new(PoolStorage::default()));
        (0..app.show().steps()).for_each(|_| plain.step());
        prop_assert_eq!(app.show().particles(), plain.particles());
    }

    #[test]
    fn back_and_forward_again_gives_the_same_picture(
        scene in prop::sample::select(vec!["lab", "retro", "emitter"]),
        (step, tabs, moves) in (60..260u64, 0..4usize, 1..150usize),
    ) {
        let mut app = lecture(scene, step);
        type_in(&mut app, &"\t".repeat(tabs));
        app.handle(NEXT);
        let before = app.picture().clone();
        (0..moves).for_each(|_| app.handle(BACK));
        prop_assert!(*app.picture() != before);
        (0..moves).for_each(|_| app.handle(NEXT));
        prop_assert!(*app.picture() == before);
    }
}

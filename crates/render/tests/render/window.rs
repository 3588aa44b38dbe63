use proptest::prelude::*;
use sparklist_render::window::{App, Input};
use sparklist_sim::scene::BUILT_IN;
use sparklist_sim::{Scene, unpack};
use sparklist_storage::ALL;

fn app(scene: Scene) -> App {
    App::new("test", scene, 5, ALL.to_vec())
}

fn built_in(name: &str) -> App {
    app(Scene::built_in(name).unwrap())
}

fn type_in(app: &mut App, keys: &str) {
    keys.chars().for_each(|key| app.handle(Input::Char(key)));
}

fn tick(app: &mut App, times: usize) {
    (0..times).for_each(|_| app.tick());
}

#[test]
fn space_pauses_and_a_full_stop_takes_one_step() {
    let mut app = built_in("lab");
    for (keys, steps) in [("", 3), (" ", 3), ("..", 5), (" ", 8), (".", 9)] {
        type_in(&mut app, keys);
        tick(&mut app, 3);
        assert_eq!(app.show().steps(), steps);
    }
    assert!(!app.has_quit());
    type_in(&mut app, "\x1b");
    assert!(app.has_quit());
}

#[test]
fn tab_changes_the_overlay_and_not_the_picture() {
    let mut app = built_in("retro");
    tick(&mut app, 150);
    for _ in ALL {
        let before = app.screen().clone();
        type_in(&mut app, "\t");
        let below_overlay = 100 * before.width;
        assert!(app.screen().pixels[below_overlay..] == before.pixels[below_overlay..]);
        assert!(app.screen().row(24) != before.row(24));
    }
}

#[test]
fn r_starts_the_show_again_even_while_it_is_paused() {
    let (mut app, mut fresh) = (built_in("retro"), built_in("retro"));
    tick(&mut app, 150);
    type_in(&mut app, "x+\n r");
    assert!(app.is_paused() && app.show().steps() == 0 && app.picture() == fresh.picture());
    app.set_paused(false);
    [&mut app, &mut fresh].into_iter().for_each(|app| tick(app, 100));
    assert_eq!(app.show().particles(), fresh.show().particles());
}

#[test]
fn starting_at_a_step_gives_the_picture_that_running_to_it_does() {
    let (mut run, mut started) = (built_in("retro"), built_in("retro"));
    tick(&mut run, 150);
    started.start_at(150);
    assert!(run.picture() == started.picture());
}

#[test]
fn enter_launches_a_rocket_that_bursts_at_the_pointer() {
    let mut app = built_in("lab");
    app.handle(Input::Pointer([123.0, 234.0]));
    type_in(&mut app, "\n");
    tick(&mut app, 50);
    let [x, y, _] = app.show().particles()[0].position;
    assert!((x - 123.0).abs() < 0.1 && (y - 234.0).abs() < 0.1, "{x}, {y}");
}

#[test]
fn a_held_key_repeats_a_step_but_not_a_screenshot_or_a_switch() {
    let mut app = built_in("lab");
    type_in(&mut app, " p");
    assert!(app.take_screenshot().is_some());
    "p \tlt+2r...".chars().for_each(|key| app.handle(Input::Repeat(key)));
    assert!(app.take_screenshot().is_none() && app.is_paused() && app.storage() == "list");
    assert_eq!((app.show().steps(), app.show().scene()), (3, &Scene::built_in("lab").unwrap()));
}

#[test]
fn a_russian_keyboard_has_the_same_keys() {
    let (mut english, mut russian) = (built_in("rooftop"), built_in("rooftop"));
    type_in(&mut english, "xxYvmNhabgl.");
    type_in(&mut russian, "ччНмьТрфипдю");
    let state = |app: &App| (app.show().scene().clone(), app.view(), app.show().steps());
    assert_eq!(state(&english), state(&russian));
}

#[test]
fn digits_choose_the_ten_scenes() {
    let mut app = built_in("churn");
    for (digit, scene) in "1234567890".chars().zip(BUILT_IN) {
        app.handle(Input::Char(digit));
        assert_eq!(
            (app.show().scene(), app.show().seed()),
            (&Scene::built_in(scene.name).unwrap(), 5)
        );
    }
}

#[test]
fn wind_and_mass_keys_go_the_stated_way() {
    let mut app = built_in("rooftop");
    type_in(&mut app, "xxyvmNhh");
    let scene = app.show().scene();
    assert_eq!((scene.air.wind, scene.spark_mass), ([40.0, -20.0, -20.0], 2.0));
    assert_eq!([scene.balloons[0].mass, scene.balloons[1].mass], [100.0, 160.0]);
    type_in(&mut app, "XXYVMnHH");
    assert_eq!(*app.show().scene(), Scene::built_in("rooftop").unwrap());
}

#[test]
fn a_bad_edit_keeps_the_show_running_and_a_good_one_restarts_it() {
    let mut app = built_in("lab");
    let shows_a_message = |app: &mut App| app.screen().row(590)[10] != 0;
    app.reload("mine", Err("mine.toml:3: oh dear".into()));
    tick(&mut app, 10);
    assert!(app.show().steps() == 10 && shows_a_message(&mut app));
    app.reload("mine", Ok(Scene::built_in("apex").unwrap()));
    assert!((app.show().steps(), app.show().seed()) == (0, 5) && !shows_a_message(&mut app));
}

#[test]
fn the_panel_edits_new_particles_and_emits_nothing() {
    let mut app = built_in("emitter");
    // The last row to its right end, and then the first to its left.
    for (row, to) in [(6.0, 1280.0), (0.0, 0.0)] {
        let y = 24.0 + 18.0 * row;
        let drag = [Input::Pointer([1200.0, y]), Input::Button(true), Input::Pointer([to, 500.0])];
        drag.into_iter().chain([Input::Button(false)]).for_each(|input| app.handle(input));
    }
    tick(&mut app, 1);
    let emitted = app.show().particles();
    assert_eq!((emitted[0].lifespan, emitted[0].colours[0]), (15 * 60, [0, 0xd2, 0x7a]));
    assert!(emitted.iter().all(|particle| (particle.position[0] - 640.0).abs() < 5.0));
}

fn camera_input() -> impl Strategy<Value = Input> {
    prop_oneof![
        [-1i8..=1, -1i8..=1].prop_map(Input::Arrow),
        (-3f32..3.0).prop_map(Input::Wheel),
        [0f32..900.0, 0f32..900.0].prop_map(Input::Pointer),
    ]
}

fn any_input() -> impl Strategy<Value = Input> {
    // All the keys but `p`, which writes a file.
    let keys: Vec<char> = " .\t1234567890+-sxXyYvVaAbgmMnNhHrl?éttt,dz\n".chars().collect();
    prop_oneof![
        4 => prop::sample::select(keys).prop_map(Input::Char),
        2 => camera_input(),
        1 => any::<bool>().prop_map(Input::Button),
        1 => Just(Input::RightClick),
        1 => [0usize..3, 0usize..3].prop_map(Input::Resize),
        1 => [0usize..500, 0usize..500].prop_map(Input::Resize),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn particles_appear_under_the_pointer_after_pan_zoom_and_resize(
        inputs in prop::collection::vec(camera_input(), 0..12),
        size in [700usize..1400, 500usize..900],
        offset in [-100f32..100.0, 0f32..100.0],
    ) {
        let text = "version = 1\n[air]\ngravity = 0\n[[particle]]\nname = 'dot'\n[emitter]\nparticle = 'dot'\n\
                    props = { birth_colour = '#00ff00', death_colour = '#00ff00', birth_size = 30 }";
        let mut app = app(Scene::parse("test", text.as_bytes()).unwrap());
        let pointer = [0, 1].map(|axis| size[axis] as f32 / 2.0 + offset[axis]);
        let press = [Input::Pointer(pointer), Input::Button(true), Input::Arrow([1, 1]), Input::Resize(size)];
        inputs.into_iter().chain([Input::Resize(size)]).chain(press).for_each(|input| app.handle(input));
        app.tick();

        let screen = app.screen();
        let (mut sum, mut weight) = ([0.0; 2], 0.0);
        for (index, [red, green, _]) in screen.pixels.iter().map(|&pixel| unpack(pixel)).enumerate() {
            // The panel has green in it too.
            let is_below_panel = index / screen.width > 150;
            let ink = if red == 0 && is_below_panel { f64::from(green) } else { 0.0 };
            sum[0] += ink * ((index % screen.width) as f64 + 0.5);
            sum[1] += ink * ((index / screen.width) as f64 + 0.5);
            weight += ink;
        }
        for axis in 0..2 {
            prop_assert!((sum[axis] / weight - f64::from(pointer[axis])).abs() < 0.5);
        }
    }

    #[test]
    fn any_input_leaves_a_screen_of_the_windows_size(inputs in prop::collection::vec(any_input(), 60)) {
        let (mut app, mut size) = (built_in("lab"), [800, 600]);
        for input in inputs {
            if let Input::Resize(new) = input {
                size = new.map(|side| side.max(1));
            }
            app.handle(input);
            tick(&mut app, 2);
            prop_assert_eq!(app.screen().pixels.len(), size[0] * size[1]);
        }
    }
}

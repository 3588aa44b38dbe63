use proptest::prelude::*;
use sparklist_render::{Frame, Renderer};
use sparklist_sim::scene::{Colour, Range};
use sparklist_sim::{Draws, Particle, Scene, Show, Storage, unpack};
use sparklist_storage::{ColumnStorage, PoolStorage};

/// A still, 64×64 scene with one species, from lines for its stage and for that species.
fn scene(stage: &str, species: &str) -> Scene {
    scene_of_size([64, 64], stage, species)
}

fn scene_of_size([width, height]: [usize; 2], stage: &str, species: &str) -> Scene {
    let text = format!(
        "version = 1\npalette = ['#ff0000', '#0000ff']\n[stage]\nwidth = {width}\nheight = {height}\n{stage}\n\
         [air]\ngravity = 0\n[[particle]]\nname = 'dot'\n{species}"
    );
    Scene::parse("test", text.as_bytes()).unwrap()
}

fn dot(id: u64, [x, y]: [f32; 2], size: f32, colour: [u8; 3]) -> Particle {
    let (colours, sizes) = ([colour; 2], [(size * 16.0) as u16; 2]);
    Particle {
        id,
        position: [x, y, 0.0],
        life: 100,
        lifespan: 100,
        colours,
        sizes,
        ..Particle::default()
    }
}

fn draw_on<S: Storage + Default>(scene: Scene, particles: &[Particle], steps: usize) -> Frame {
    let mut storage = S::default();
    particles.iter().for_each(|particle| storage.insert(*particle));
    let (mut renderer, mut show) = (Renderer::new(&scene), Show::new(scene, 0, Box::new(storage)));
    for _ in 0..steps {
        show.step();
        renderer.observe(&show);
    }
    renderer.picture(&show).clone()
}

fn draw(scene: Scene, particles: &[Particle], steps: usize) -> Frame {
    draw_on::<PoolStorage>(scene, particles, steps)
}

/// How many pixels' worth of red there is.
fn area(frame: &Frame) -> f32 {
    frame.pixels.iter().map(|&pixel| f32::from(unpack(pixel)[0]) / 255.0).sum()
}

const RED: [u8; 3] = [255, 0, 0];

proptest! {
    #[test]
    fn shapes_cover_their_area_wherever_they_are(x in 4f32..60.0, y in 4f32..60.0) {
        let disc = area(&draw(scene("", "shape = 'disc'"), &[dot(0, [x, y], 6.0, RED)], 1));
        prop_assert!((disc - 28.3).abs() < 0.7, "{}", disc);
        for square in ["shape = 'square'", "shape = 'square'\nspin = 1"] {
            let square = area(&draw(scene("", square), &[dot(7, [x, y], 3.0, RED)], 1));
            prop_assert!((square - 9.0).abs() < 0.6, "{}", square);
        }
    }

    #[test]
    fn a_glow_lights_every_pixel_as_its_formula_says(
        centre in [-20f32..170.0, -20f32..170.0],
        size in 1u8..200,
        opacity in prop_oneof![0.001f32..0.02, 0.02f32..1.0],
        blend in prop_oneof![Just("blend = 'add'"), Just("blend = 'over'")],
    ) {
        let mut scene = scene_of_size([150, 150], blend, &format!("shape = 'glow'\nopacity = {opacity}"));
        let (opacity, radius) = (scene.species[0].opacity, f32::from(size) / 2.0);
        scene.stage.sky = [Colour([0, 90, 0]); 2];
        let frame = draw(scene, &[dot(0, centre, size.into(), RED)], 0);
        for (index, &pixel) in frame.pixels.iter().enumerate() {
            let [x, y] = [index % 150, index / 150].map(|at| at as f32 + 0.5);
            let (dx, dy) = (x - centre[0], y - centre[1]);
            let nearness = (1.0 - (dx * dx + dy * dy) * (1.0 / (radius * radius))).max(0.0);
            let level = (nearness * nearness * nearness * opacity * 256.0).round_ties_even() as u32;
            let green = if blend.contains("add") { 90 } else { 90 * (256 - level) / 256 };
            prop_assert_eq!(unpack(pixel).map(u32::from), [255 * level / 256, green, 0]);
        }
    }

    #[test]
    fn points_add_up_as_a_plain_loop_would(
        points in prop::collection::vec(([-3f32..67.0, -3f32..67.0], any::<[u8; 3]>()), 0..600),
    ) {
        let mut expected = vec![[0u8; 3]; 64 * 64];
        for ([x, y], colour) in points.iter().filter(|(at, _)| at.iter().all(|c| (0.0..64.0).contains(c))) {
            let pixel = &mut expected[*y as usize * 64 + *x as usize];
            *pixel = [0, 1, 2].map(|channel| pixel[channel].saturating_add(colour[channel]));
        }
        let dots: Vec<_> = points.iter().map(|&(at, colour)| dot(0, at, 1.0, colour)).collect();
        let (plain, as_sprites) = ("shape = 'point'", "shape = 'point'\nfade_in = 0.001");
        let frames = [
            draw(scene("", plain), &dots, 1),
            draw_on::<ColumnStorage>(scene("", plain), &dots, 1),
            draw(scene("", as_sprites), &dots, 1),
        ];
        for frame in frames {
            prop_assert!(frame.pixels.into_iter().map(unpack).eq(expected.iter().copied()));
        }
    }
}

#[test]
fn each_frame_takes_15_from_a_trail() {
    let moving = Particle { velocity: [60.0, 0.0, 0.0], ..dot(0, [0.5, 0.5], 1.0, [200, 20, 0]) };
    let frame = draw(scene("trail_fade = 15", "shape = 'point'"), &[moving], 3);
    let row: Vec<_> = frame.row(0)[..5].iter().map(|&pixel| unpack(pixel)).collect();
    assert_eq!(row, [[0; 3], [170, 0, 0], [185, 5, 0], [200, 20, 0], [0; 3]]);
}

#[test]
fn opacity_is_the_share_of_life_left() {
    let frame = draw(scene("", "fade = true"), &[dot(0, [32.0; 2], 8.0, [200, 100, 0])], 75);
    assert_eq!(unpack(frame.row(32)[32]), [50, 25, 0]);
}

#[test]
fn newer_paint_goes_over_older_whatever_the_order_of_storage() {
    let (old, new) = (dot(1, [32.0; 2], 8.0, [200, 0, 0]), dot(2, [32.0; 2], 8.0, [0, 0, 200]));
    for stored in [[old, new], [new, old]] {
        let frame = draw(scene("blend = 'over'", "opacity = 0.5"), &stored, 1);
        assert_eq!(unpack(frame.row(32)[32]), [50, 0, 100]);
    }
}

#[test]
fn nearer_things_are_larger_and_further_from_the_middle() {
    let at_depth = |z| {
        let near = Particle { position: [42.0, 32.0, z], ..dot(0, [0.0; 2], 6.0, RED) };
        draw(scene("perspective = 100", ""), &[near], 1)
    };
    assert!((area(&at_depth(50.0)) - 4.0 * 28.3).abs() < 2.0);
    assert_eq!((at_depth(50.0).row(32)[52], at_depth(50.0).row(32)[42]), (0xff_00_00, 0));
    assert_eq!(area(&at_depth(150.0)), 0.0, "it is behind the viewer");
}

#[test]
fn a_tail_lies_back_along_the_flight() {
    let flying = Particle { velocity: [60.0, 0.0, 0.0], ..dot(0, [0.25, 8.5], 1.0, RED) };
    let frame = draw(scene("", "shape = 'point'\ntail = 0.25"), &[flying], 40);
    let lit = frame.pixels.iter().enumerate().filter(|(_, pixel)| **pixel != 0);
    assert!(lit.map(|(index, _)| (index % 64, index / 64)).eq((25..=40).map(|x| (x, 8))));
}

#[test]
fn blinking_steps_through_the_palette() {
    let colour = |steps| {
        draw(scene("", "blink = 0.1"), &[dot(0, [8.0; 2], 6.0, [0, 255, 0])], steps).row(8)[8]
    };
    assert_eq!(colour(3), 0x00_ff_00);
    assert_eq!((colour(9) | colour(15), colour(9)), (0xff_00_ff, colour(21)));
}

#[test]
fn threads_draw_the_same_picture_as_one() {
    for (name, particles, steps) in
        [("churn", 300_000, 110), ("festival", 20_000, 130), ("smoke", 900, 130)]
    {
        let pictures = [1, 3].map(|threads| {
            let scene = Scene::built_in(name).unwrap().scaled_to(particles).unwrap();
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
                let mut renderer = Renderer::new(&scene);
                let mut show = Show::new(scene, 0, Box::new(ColumnStorage::default()));
                (0..steps).for_each(|_| show.step());
                renderer.observe(&show);
                renderer.picture(&show).clone()
            })
        });
        assert!(pictures[0] == pictures[1], "{name}");
    }
}

/// Bands and strips each run only one way, so a fault at the edge of one would show here. The wide
/// stage's rows are also ones that collide in the cache.
#[test]
fn swapping_x_and_y_in_a_crowd_swaps_them_in_its_picture() {
    let mut draws = Draws::new(1);
    let mut within = |min, max| draws.within(Range::new(min, max));
    let member = |id: u64| Particle {
        velocity: [within(-300.0, 300.0), within(-300.0, 300.0), 0.0],
        life: 50,
        ..dot(
            id,
            [within(-20.0, 530.0), within(-20.0, 170.0)],
            within(0.0, 5.0).powi(2),
            [id as u8, 40, 9],
        )
    };
    let crowd: Vec<_> = (0..5_000).map(member).collect();
    let swap = |[x, y, z]: [f32; 3]| [y, x, z];
    let swapped = |it: &Particle| Particle {
        position: swap(it.position),
        velocity: swap(it.velocity),
        ..*it
    };
    let swapped: Vec<_> = crowd.iter().map(swapped).collect();

    for blend in ["blend = 'add'", "blend = 'over'"] {
        for shape in ["point", "disc", "square", "glow"] {
            let species = format!("shape = '{shape}'\ntail = 0.2\nopacity = 0.1");
            let wide = draw(scene_of_size([512, 150], blend, &species), &crowd, 0);
            let tall = draw(scene_of_size([150, 512], blend, &species), &swapped, 0);
            assert!(area(&wide) > 100.0);
            let columns = (0..150).flat_map(|x| tall.pixels[x..].iter().step_by(150));
            assert!(columns.eq(&wide.pixels), "{blend}, {shape}");
        }
    }
}

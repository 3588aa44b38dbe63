mod motion;

use exercise::Particle;
use harness::Model;
use motion::{DT, Motion};

pub fn check(seed: u64) {
    let with = |gravity| Motion::cases(seed).into_iter().map(move |motion| (motion, gravity));
    let cases: Vec<(Motion, f32)> = [120.0, 0.0, 981.0].into_iter().flat_map(with).collect();
    Model::<(Motion, f32)>::new(
        |(m, gravity)| (format!("fly(gravity {gravity})"), m.view()),
        |&(m, g)| m.moved().pulled(g).view(),
    )
    .suspect(
        "the velocity changed before the position",
        "The particle moved at its new velocity, and not at the one that it came with.\n\
         Change the position first, and the velocity second.",
        |&(m, g)| m.pulled(g).moved().view(),
    )
    .suspect("gravity was left out", "The particle moved, but `vy` is as it was.", |&(m, _)| {
        m.moved().view()
    })
    .suspect("nothing moved", "`vy` is right, but the position has to change too.", |&(m, g)| {
        m.pulled(g).view()
    })
    .suspect(
        "gravity pulled for a whole second",
        "`gravity` is how much `vy` grows in a second, and a step is only `DT` seconds long.",
        |&(m, g)| m.moved().pulled(g * 60.0).view(),
    )
    .suspect(
        "gravity pulled upward",
        "`y` grows downward, so falling faster means a greater `vy`: add.",
        |&(m, g)| m.moved().pulled(-g).view(),
    )
    .suspect(
        "the velocity was replaced",
        "The particle forgot how fast it was going.\nAdd to `vy`: `+=`, not `=`.",
        |&(m, g)| Motion { vy: g * DT, ..m.moved() }.view(),
    )
    .suspect(
        "gravity acted on the position too",
        "That is the exact curve, with its ½·g·Δt². The show keeps to a simpler rule: the position \
         changes by the old velocity alone.",
        |&(m, g)| Motion { y: m.moved().y + g * DT * DT / 2.0, ..m.moved().pulled(g) }.view(),
    )
    .suspect("gravity is always 120", "Each scene has its own. Use `gravity`.", |&(m, _)| {
        m.moved().pulled(120.0).view()
    })
    .suspect("gravity pulled sideways", "Gravity changes `vy` alone.", |&(m, g)| {
        Motion { vx: m.vx + g / 60.0, ..m.moved().pulled(g) }.view()
    })
    .suspect(
        "gravity moved the particle itself",
        "That sinks at a steady pace, and never speeds up.\nGravity changes `vy`, and `vy` \
         changes `y`.",
        |&(m, g)| Motion { y: m.moved().y + g / 60.0, ..m.moved() }.view(),
    )
    .check(&cases, |&(Motion { x, y, vx, vy }, gravity)| {
        let mut particle = Particle { x, y, vx, vy };
        exercise::fly(&mut particle, gravity);
        let Particle { x, y, vx, vy } = particle;
        Motion { x, y, vx, vy }.view()
    });
}

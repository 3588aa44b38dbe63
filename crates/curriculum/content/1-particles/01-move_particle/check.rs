mod motion;

use exercise::Particle;
use harness::Model;
use motion::{DT, Motion};

pub fn check(seed: u64) {
    // The first case is the first thing that a learner sees, so it shouldn't be the one at rest.
    let mut cases = Motion::cases(seed);
    cases.swap(0, 1);
    Model::<Motion>::new(|m| ("move_particle".into(), m.view()), |m| m.moved().view())
        .suspect(
            "nothing moved",
            "The position is as it was.\nChange the particle's own fields, not copies of them.",
            |m| m.view(),
        )
        .suspect(
            "it moved for a whole second",
            "The velocity is in pixels per second, and a step is only `DT` seconds long.\n\
             Multiply the velocity by `DT`.",
            |m| m.moved_for(1.0).view(),
        )
        .suspect(
            "the velocity was divided by the time",
            "Distance is speed times time: multiply by `DT`.",
            |m| m.moved_for(1.0 / DT).view(),
        )
        .suspect(
            "the position was replaced",
            "The particle forgot where it was.\nAdd the distance to the position: `+=`, not `=`.",
            |m| Motion { x: 0.0, y: 0.0, ..*m }.moved().view(),
        )
        .suspect("only one axis moved", "`x` is right. Do the same for `y`.", |m| {
            Motion { y: m.y, ..m.moved() }.view()
        })
        .suspect("only one axis moved", "`y` is right. Do the same for `x`.", |m| {
            Motion { x: m.x, ..m.moved() }.view()
        })
        .suspect("the axes were mixed up", "`y` moved by `vx`. It should move by `vy`.", |m| {
            Motion { vy: m.vy, ..Motion { vy: m.vx, ..*m }.moved() }.view()
        })
        .suspect(
            "up and down were swapped",
            "`y` grows downward, so a climbing rocket's `vy` is already negative.\n\
             Add on both axes.",
            |m| Motion { x: m.moved().x, ..m.moved_for(-DT) }.view(),
        )
        .check(&cases, |&Motion { x, y, vx, vy }| {
            let mut particle = Particle { x, y, vx, vy };
            exercise::move_particle(&mut particle);
            let Particle { x, y, vx, vy } = particle;
            Motion { x, y, vx, vy }.view()
        });
}

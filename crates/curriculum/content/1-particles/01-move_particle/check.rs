use exercise::{Particle, move_particle};
use harness::{Expected, Fields, Subject, cases, each};

const DT: f32 = 1.0 / 60.0;

fn fields(x: f32, y: f32, vx: f32, vy: f32) -> Fields {
    Fields::numbers(&[("x", x), ("y", y), ("vx", vx), ("vy", vy)])
}

pub fn check(seed: u64) {
    let climbing = [400.0, 600.0, 60.0, -300.0];
    each(&[&[climbing], &cases::numbers(seed)[..]].concat(), |&[x, y, vx, vy]| {
        let moved = |dx, dy| Expected::same().fields(fields(x + dx, y + dy, vx, vy));
        let per_second = "The velocity is in pixels per second, and a step is only `DT` seconds \
                          long. Multiply the velocity by `DT`.";
        let downward = "`y` grows downward, so a climbing rocket's `vy` is negative already. Add.";
        let add = "Add the distance to the position: `+=`, not `=`.";
        let expected = moved(vx * DT, vy * DT)
            .mistake("it moved for a whole second", per_second, moved(vx, vy))
            .mistake("up and down were swapped", downward, moved(vx * DT, -vy * DT))
            .mistake("the position was replaced", add, moved(vx * DT - x, vy * DT - y));
        Subject::new(Particle { x, y, vx, vy }, |p, s| s.fields = fields(p.x, p.y, p.vx, p.vy))
            .call("move_particle", expected, move_particle);
    });
}

use exercise::{Particle, fly};
use harness::{Expected, Fields, Subject, cases, each};

const DT: f32 = 1.0 / 60.0;

fn fields(x: f32, y: f32, vx: f32, vy: f32) -> Fields {
    Fields::numbers(&[("x", x), ("y", y), ("vx", vx), ("vy", vy)])
}

pub fn check(seed: u64) {
    let climbing = [400.0, 600.0, 60.0, -300.0, 120.0];
    each(&[&[climbing], &cases::numbers(seed)[..]].concat(), |&[x, y, vx, vy, gravity]| {
        let pull = gravity * DT;
        let flown = |dy, dvy| Expected::same().fields(fields(x + vx * DT, y + dy, vx, vy + dvy));
        let early = |gain| flown((vy + gain) * DT, pull);
        let order = "Change the position first, and the velocity second.";
        let curve = "That is the exact curve, with its ½·g·Δt². The show's rule is simpler: the \
                     position changes by the old velocity alone.";
        let per_second = "`gravity` is how much `vy` grows in a second, and a step is only `DT` \
                          seconds long.";
        let expected = flown(vy * DT, pull)
            .when(gravity != 0.0, "when gravity is not 0")
            .when(gravity < 0.0, "when gravity is negative")
            .when(gravity != 120.0, "when gravity is not 120")
            .mistake("the velocity changed before the position", order, early(pull))
            .mistake("gravity acted on the position too", curve, early(pull / 2.0))
            .mistake("gravity pulled for a whole second", per_second, flown(vy * DT, gravity));
        Subject::new(Particle { x, y, vx, vy }, |p, s| s.fields = fields(p.x, p.y, p.vx, p.vy))
            .call(&format!("fly(gravity {gravity})"), expected, |p| fly(p, gravity));
    });
}

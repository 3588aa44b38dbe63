use exercise::{Kind, Particle, burst};
use harness::{Expected, Fields, Snapshot, Subject, cases, each};

/// How many sparks there are, the first that is not as it should be, and the degrees between
/// neighbours. Speeds and angles are rounded, since `sin` and `cos` are not exact.
fn describe(rocket: &Particle, sparks: &[Particle]) -> Fields {
    let speed = |spark: &Particle| (spark.vx.hypot(spark.vy) * 10.0).round() / 10.0;
    let right = (rocket.x, rocket.y, 120.0, 60, Kind::Fading);
    let mut each =
        sparks.iter().map(|spark| (spark.x, spark.y, speed(spark), spark.life, spark.kind));
    let (x, y, speed, life, kind) = each.find(|spark| *spark != right).unwrap_or(right);
    let mut angles =
        Vec::from_iter(sparks.iter().map(|spark| spark.vy.atan2(spark.vx).to_degrees()));
    angles.sort_by(f32::total_cmp);
    angles.push(angles.first().map_or(0.0, |first| first + 360.0));
    let gaps = angles.windows(2).map(|pair| ((pair[1] - pair[0]) * 5.0).round() / 5.0);
    let (least, most) =
        gaps.fold((360.0, 0.0), |(least, most), gap| (gap.min(least), gap.max(most)));
    let counts = Fields::default().count("sparks", sparks.len()).value("kind", &kind);
    let motion =
        counts.count("life", life.into()).number("x", x).number("y", y).number("speed", speed);
    motion.number("least degrees apart", least).number("most degrees apart", most)
}

fn read((rocket, sparks): &(Particle, Option<Vec<Particle>>), s: &mut Snapshot) {
    let Particle { x, y, vx, vy, life, .. } = rocket;
    match sparks {
        Some(sparks) => s.fields = describe(rocket, sparks),
        None => s.note(format!("a rocket at x {x}, y {y}, with vx {vx}, vy {vy}, life {life}")),
    }
}

pub fn check(seed: u64) {
    let first = [400.0, 200.0, 60.0, -30.0];
    each(&[&[first], &cases::numbers(seed)[..]].concat(), |&[x, y, vx, vy]| {
        let life = if x < 0.0 { 7 } else { 0 };
        let rocket = Particle { x, y, vx, vy, life, kind: Kind::Exploding };
        let spark = |degrees: f32| {
            let (sin, cos) = degrees.to_radians().sin_cos();
            Particle { x, y, vx: 120.0 * cos, vy: 120.0 * sin, life: 60, kind: Kind::Fading }
        };
        let ring = |degrees: f32| {
            let sparks: [_; 30] = std::array::from_fn(|number| spark(degrees * number as f32));
            Expected::same().fields(describe(&rocket, &sparks))
        };
        let radians = "`sin` and `cos` take radians: a whole turn is `TAU`, not 360.";
        let own = "Each needs an angle of its own. With whole numbers, `7 / 30` is 0.";
        let expected = ring(12.0)
            .when(vx != 0.0 || vy != 0.0, "when the rocket is moving")
            .mistake("the angles are in degrees", radians, ring(12f32.to_degrees()))
            .mistake("all the sparks fly the same way", own, ring(0.0))
            .mistake("only half a ring", "π is half a turn. A whole one is `TAU`.", ring(6.0));
        Subject::new((rocket, None), read).call("burst", expected, |it| it.1 = Some(burst(&it.0)));
    });
}

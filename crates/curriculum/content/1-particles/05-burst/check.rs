mod motion;

use exercise::{Kind, Particle};
use harness::{Case, Mistake, Row};
use motion::Motion;

const COUNT: usize = 30;
const SPEED: f32 = 120.0;
const LIFE: u16 = 60;
/// Degrees between one spark and the next.
const GAP: f32 = 360.0 / COUNT as f32;

pub fn check(seed: u64) {
    for Motion { x, y, vx, vy } in Motion::cases(seed) {
        let rocket = Particle { x, y, vx, vy, life: 0, kind: Kind::Exploding };
        let ring: Vec<f32> = (0..COUNT).map(|number| GAP * number as f32).collect();
        let case = Case::new("burst")
            .row("rocket", Row::text(describe(&rocket)))
            .row("expected", Row::text(format!("{COUNT} such sparks, one in each direction:")))
            .row(
                "",
                Row::text(describe(&Particle {
                    vx: SPEED,
                    vy: 0.0,
                    life: LIFE,
                    kind: Kind::Fading,
                    ..rocket
                })),
            )
            .row("", directions(&ring))
            .begin();
        let sparks = exercise::burst(&rocket);
        let mut angles: Vec<f32> = sparks.iter().map(angle).collect();
        angles.sort_by(f32::total_cmp);

        let odd = sparks.iter().find(|spark| flaw(spark, &rocket).is_some());
        let is_even = angles.windows(2).all(|pair| (pair[1] - pair[0] - GAP).abs() < 0.1);
        if sparks.len() == COUNT && odd.is_none() && is_even {
            continue;
        }
        let mistake = match odd {
            _ if sparks.len() != COUNT => Some(miscounted(sparks.len())),
            Some(spark) => flaw(spark, &rocket),
            None => uneven(&sparks),
        };
        let mut case = case.row("yours", Row::text(format!("{} sparks", sparks.len())));
        if let Some(spark) = odd.or(sparks.first()) {
            case = case.row("", Row::text(describe(spark))).row("", directions(&angles));
        }
        case.fail(mistake);
    }
}

fn describe(p: &Particle) -> String {
    format!(
        "{:?} at ({:.0}, {:.0}), speed {:.0}, life {}",
        p.kind,
        p.x,
        p.y,
        p.vx.hypot(p.vy),
        p.life
    )
}

fn directions(angles: &[f32]) -> Row {
    Row::slots(angles.iter().map(|angle| format!("{angle:.0}°")))
}

fn angle(spark: &Particle) -> f32 {
    spark.vy.atan2(spark.vx).to_degrees().rem_euclid(360.0).abs()
}

fn miscounted(count: usize) -> Mistake {
    match count.abs_diff(COUNT) {
        1 => Mistake::new(
            "the count is off by one",
            "`0..30` has 30 numbers in it. `1..30` has 29, and `0..=30` has 31.",
        ),
        _ => Mistake::new("the wrong number of sparks", "Push one spark for each of `0..SPARKS`."),
    }
}

/// What is wrong with one spark, taken alone.
fn flaw(spark: &Particle, rocket: &Particle) -> Option<Mistake> {
    let has_speed = |vx: f32, vy: f32| (vx.hypot(vy) - SPEED).abs() < 0.05;
    let (name, why) = if spark.kind != Kind::Fading {
        ("it would burst for ever", "The sparks are rockets themselves. Make them `Fading`.")
    } else if spark.life == 0 {
        ("the sparks are born expired", "The rocket's life is 0 by now. A spark's is `SPARK_LIFE`.")
    } else if spark.life != LIFE {
        ("a spark has the wrong life", "Each starts with `SPARK_LIFE`.")
    } else if (spark.x, spark.y) != (rocket.x, rocket.y) {
        ("a spark starts in the wrong place", "Each starts exactly where the rocket is.")
    } else if spark.vx.is_nan() || spark.vy.is_nan() {
        ("a velocity is not a number", "Is there a division by 0? The first spark's number is 0.")
    } else if has_speed(spark.vx, spark.vy) {
        return None;
    } else if has_speed(spark.vx - rocket.vx, spark.vy - rocket.vy) {
        ("the sparks kept the rocket's velocity", "Real ones do. These take only its position.")
    } else {
        (
            "a spark has the wrong speed",
            "The velocity is `SPARK_SPEED` times the angle's cosine across, and `SPARK_SPEED` times \
             its sine down.",
        )
    };
    Some(Mistake::new(name, why))
}

/// Tells the mistake by how far each spark is turned from the one before.
fn uneven(sparks: &[Particle]) -> Option<Mistake> {
    let turns_one_way = |degrees: f32| {
        sparks.windows(2).all(|pair| {
            let error = (angle(&pair[1]) - angle(&pair[0]) - degrees).rem_euclid(360.0);
            !(0.1..359.9).contains(&error)
        })
    };
    let turns_by = |degrees: f32| turns_one_way(degrees) || turns_one_way(-degrees);
    let (name, why) = if turns_by(0.0) {
        (
            "all the sparks fly the same way",
            "Each spark needs an angle of its own. With whole numbers `7 / 30` is 0, so convert to \
             `f32` before you divide.",
        )
    } else if turns_by(GAP.to_degrees()) {
        (
            "the angles are in degrees",
            "`sin` and `cos` take radians: a whole turn is `TAU`, not 360.",
        )
    } else if turns_by(GAP / 2.0) {
        ("only half a ring", "π is half a turn. A whole one is `TAU`.")
    } else if turns_by(360.0 / (COUNT - 1) as f32) {
        ("the last spark is on top of the first", "A ring of 30 sparks has 30 gaps, not 29.")
    } else if turns_by(1f32.to_degrees()) {
        ("the number was used as the angle", "Spark 7 of 30 gets 7/30 of a whole turn, `TAU`.")
    } else {
        return None;
    };
    Some(Mistake::new(name, why))
}

//! The statistics, against the sign test's table and against simulated noisy machines.

use sparklist_bench::stats::{Estimate, TwoSpeeds, Verdict, median};
use sparklist_sim::Draws;

const TRIALS: usize = 2_000;

/// What a round's time is multiplied by: a little jitter, a long tail, or two speeds.
const NOISES: [fn(&mut Draws) -> f64; 3] = [
    |draws| 1.0 + 0.1 * f64::from(draws.share()),
    |draws| (1.0 - f64::from(draws.share())).powf(-0.3),
    |draws| (if draws.share() < 0.3 { 8.0 } else { 1.0 }) * (1.0 + 0.2 * f64::from(draws.share())),
];

/// Makes rounds as the runner does. Both contenders have the same noise, so the true median of
/// their ratio is `speed`.
fn race(speed: f64, most: usize, noise: fn(&mut Draws) -> f64, draws: &mut Draws) -> Estimate {
    let mut ratios = Vec::new();
    loop {
        ratios.push(speed * noise(draws) / noise(draws));
        let estimate = Estimate::of(ratios.clone());
        if estimate.is_narrow() || ratios.len() == most {
            return estimate;
        }
    }
}

fn share(
    speed: f64,
    most: usize,
    noise: fn(&mut Draws) -> f64,
    holds: impl Fn(Estimate) -> bool,
) -> f64 {
    let mut draws = Draws::new(most as u64);
    (0..TRIALS).filter(|_| holds(race(speed, most, noise, &mut draws))).count() as f64
        / TRIALS as f64
}

#[test]
fn the_median_is_the_middle_or_between_the_middle_two() {
    assert_eq!(median([9.0, 1.0, 2.0]), Some(2.0));
    assert_eq!(median([9.0, 1.0, 2.0, 4.0]), Some(3.0));
    assert_eq!(median([]), None);
}

#[test]
fn an_interval_ends_at_the_ranks_that_the_sign_tests_table_gives() {
    let ranks = |count: u32| Estimate::of((1..=count).rev().map(f64::from)).interval;
    assert_eq!([0, 1, 5].map(ranks), [None; 3]);
    let table = [
        (6, 1, 6),
        (8, 1, 8),
        (9, 2, 8),
        (12, 3, 10),
        (20, 6, 15),
        (100, 40, 61),
        (1000, 469, 532),
    ];
    for (count, low, high) in table {
        assert_eq!(ranks(count), Some([low, high].map(f64::from)), "{count} rounds");
    }
}

#[test]
fn an_interval_holds_the_true_ratio_95_times_in_100() {
    for (noise, most) in NOISES.into_iter().flat_map(|noise| [(noise, 6), (noise, 14)]) {
        let holds =
            |it: Estimate| it.interval.is_some_and(|[low, high]| (low..=high).contains(&3.0));
        let held = share(3.0, most, noise, holds);
        // So few trials leave the share uncertain by about 0.01.
        assert!((0.94..0.995).contains(&held), "{held} with up to {most} rounds");
    }
}

#[test]
fn equal_contenders_seldom_get_a_winner_and_unequal_ones_never_the_wrong_one() {
    for noise in NOISES {
        let claimed = share(1.0, 12, noise, |it| it.verdict() != Verdict::Unclear);
        assert!(claimed < 0.02, "{claimed}");
        assert_eq!(share(1.3, 12, noise, |it| it.verdict() == Verdict::Slower), 0.0);
    }
    assert_eq!(share(1.0, 12, NOISES[0], |it| it.verdict() != Verdict::Unclear), 0.0);
    assert_eq!(share(1.3, 12, NOISES[0], |it| it.verdict() == Verdict::Faster), 1.0);
}

#[test]
fn a_comparison_says_which_way_it_fell() {
    let words = |low: f64, high: f64| Estimate::of([low, high].repeat(3)).against("b");
    assert_eq!(words(2.0, 3.0), "2.50× (2.00–3.00) as fast as b");
    assert_eq!(words(0.1, 0.4), "4.00× (2.50–10.0) as slow as b");
    assert_eq!(
        words(0.9, 5.1),
        "not clearly faster or slower than b, at 3.00× (0.90–5.10) its speed"
    );
}

#[test]
fn two_speeds_are_found_but_not_in_jitter_or_one_interruption() {
    let turns = [[15.0; 15].as_slice(), &[120.0; 5]].concat();
    assert_eq!(
        TwoSpeeds::of(&turns),
        Some(TwoSpeeds { fast: 15.0, slow: 120.0, slow_share: 0.25 })
    );
    assert_eq!(TwoSpeeds::of(&[[15.0; 19].as_slice(), &[900.0]].concat()), None);
    assert_eq!(TwoSpeeds::of(&[15.0, 20.0, 30.0].repeat(7)), None);
    assert_eq!(TwoSpeeds::of(&[]), None);
}

use exercise::Kind::{Exploding, Fading, Flower, Fragment};
use exercise::bursts_into;
use harness::{Expected, Subject, each};

pub fn check(_seed: u64) {
    let children = [
        (Fading, None),
        (Exploding, Some(Fading)),
        (Fragment, Some(Fading)),
        (Flower, Some(Fragment)),
    ];
    each(&children, |&(kind, child)| {
        let expected = Expected::same().returning(&child);
        let operation = format!("bursts_into({kind:?})");
        Subject::new((), |_, _| {}).call(&operation, expected, |()| bursts_into(kind));
    });
}

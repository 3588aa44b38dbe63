use harness::lists::Tag;
use harness::lists::passes::Job;
use harness::{Mistake, Sweep};

pub fn check(seed: u64) {
    Sweep {
        operation: "remove_expired",
        job: Job::RemoveExpired,
        run: &|mut pool, probe| {
            let before: Vec<Tag> = pool.iter().map(|item| item.0).collect();
            exercise::remove_expired(&mut pool, |item| probe.expired(item));
            let after: Vec<Tag> = pool.iter().map(|item| item.0).collect();
            let moved = before.iter().zip(&after).filter(|(was, is)| was != is).count();
            let removed = before.len().saturating_sub(after.len());
            let why = format!(
                "The right particles are left, but {moved} changed places for {removed} removed.\n\
                 `remove` and `retain` shift all that follows, to keep the order. `swap_remove` \
                 moves one."
            );
            (after, (moved > removed).then(|| Mistake::new("too many particles moved", why)))
        },
    }
    .check(seed);
}

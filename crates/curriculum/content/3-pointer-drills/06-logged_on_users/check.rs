mod boxed;

use exercise::List;
use harness::lists::{Chain, Difference, Item, Replay, Tag, items, lengths, mistakes, tags};
use harness::memory::measure;
use harness::{Mistake, Random};

pub fn check(seed: u64) {
    let mut random = Random::new(seed);
    for length in lengths(4, &mut random) {
        let users = tags(length);
        let stranger = Tag::named("new");
        let some = if length <= 4 { users.clone() } else { random.sequence(&users, 3) };
        for user in [&[stranger], &some[..]].concat() {
            log_on(&users, user);
            log_off(&users, user);
        }
    }
}

fn log_on(users: &[Tag], user: Tag) {
    let is_new = !users.contains(&user);
    let mut after = Chain::behind_sentinel(users).allocating(usize::from(is_new));
    after.tags.extend(is_new.then_some(user));
    after.returned = Some(is_new.to_string());
    let operation = |list: &mut List<Item>| list.log_on(Item(user)).to_string();
    judge(format!("log_on({user})"), users, after, &operation, &|found| {
        if !is_new && found.yours.tags.len() > found.before.tags.len() {
            let explanation = format!("{user} was in the list already. Search before you insert.");
            Some(Mistake::new("a user is logged on twice", explanation))
        } else if is_new && found.yours.holds(&user) && found.yours.tags.last() != Some(&user) {
            let explanation = "The latest user goes last: move the cursor to the end first.";
            Some(Mistake::new("the order of logging on was lost", explanation))
        } else {
            None
        }
    });
}

fn log_off(users: &[Tag], user: Tag) {
    let at = users.iter().position(|other| *other == user);
    let mut after = Chain::behind_sentinel(users).returning(at.map(|_| user));
    after.tags.retain(|other| *other != user);
    let operation = |list: &mut List<Item>| format!("{:?}", list.log_off(&Item(user)));
    judge(format!("log_off({user})"), users, after, &operation, &|found| {
        let gone = users.iter().find(|other| **other != user && !found.yours.holds(other))?;
        let explanation = format!("{gone} was removed, but it was {user} who logged off.");
        Some(Mistake::new("the wrong user was logged off", explanation))
    });
}

fn judge(
    name: String,
    users: &[Tag],
    after: Chain,
    operation: &dyn Fn(&mut List<Item>) -> String,
    diagnose: &dyn Fn(&Difference) -> Option<Mistake>,
) {
    Replay {
        operations: vec![name],
        expected: &|done| if done == 0 { Chain::behind_sentinel(users) } else { after.clone() },
        yours: &|done| {
            let mut list = List { sentinel: boxed::sentinel(items(users)) };
            let (returned, usage) = measure(|| (done > 0).then(|| operation(&mut list)));
            Chain { returned, ..boxed::chain(Some(&list.sentinel)).costing(usage) }
        },
        if_nothing_there: Some(match users {
            [] => mistakes::empty_list(),
            _ => mistakes::past_the_end(),
        }),
    }
    .judge(diagnose);
}

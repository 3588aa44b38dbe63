use exercise::{List, Node};
use harness::{Expected, Item, Subject, Tag, Target, boxed, cases, each};

fn list(users: &[Tag]) -> Subject<List<Item>> {
    let list = List { sentinel: Node { element: Item::default(), next: boxed!(Node, users) } };
    Subject::new(list, |list, s| _ = s.sentinel(&list.sentinel))
}

pub fn check(seed: u64) {
    // "a0" sorts among the others, for an answer that takes the list to be in order of name.
    let strangers = cases::lists(seed)
        .into_iter()
        .flat_map(|users| ["new", "a0"].map(|name| (users.clone(), Tag::named(name))));
    let mut all = Vec::from_iter(
        strangers
            .chain(cases::places(seed).into_iter().map(|(users, at)| (users.clone(), users[at]))),
    );
    all.sort_by_key(|(users, _)| users.len());
    let about = |expected: Expected, users: &[Tag], user| match users.contains(&user) {
        true => expected
            .when(true, "for a user who is logged on already")
            .at("user", Target::Element(user)),
        false => expected.when(true, "for a user who is not logged on"),
    };
    each(&all, |&(ref users, user)| {
        let is_new = !users.contains(&user);
        let after = [&users[..], &Vec::from_iter(is_new.then_some(user))].concat();
        let expected = about(Expected::holding(&after).returning(&is_new), users, user);
        list(users).call(&format!("log_on({user})"), expected, |list| list.log_on(Item::new(user)));
    });
    each(&all, |&(ref users, user)| {
        let after = Vec::from_iter(users.iter().copied().filter(|&other| other != user));
        let expected = Expected::holding(&after).returning(&users.contains(&user).then_some(user));
        let record = Item::new(user);
        list(users).call(&format!("log_off({user})"), about(expected, users, user), |list| {
            list.log_off(&record)
        });
    });
}

use exercise::{List, Node};
use harness::{Expected, Item, Subject, Tag, boxed, cases, each};

/// The sentinel's element is equal to `user`, and must not be taken for them.
fn list(users: &[Tag], user: Tag) -> Subject<List<Item>> {
    let element = Item::new(Tag::sentinel().with_key(user.key.unwrap_or(0)));
    let list = List { sentinel: Node { element, next: boxed!(Node, users) } };
    Subject::new(list, |list, s| _ = s.sentinel(&list.sentinel))
}

pub fn check(seed: u64) {
    // Records are equal if their keys are. `new` is another record, perhaps of the same user.
    let mut all = Vec::new();
    for names in cases::lists(seed) {
        let users =
            Vec::from_iter(names.iter().zip(1..).map(|(tag, n)| tag.with_key(n * 37 % 2003)));
        let known = cases::indices(users.len(), seed).into_iter().map(|at| users[at]);
        all.extend(known.clone().map(|user| (users.clone(), user)));
        let keys = known.filter_map(|user| user.key).chain([0, 2003]);
        all.extend(keys.map(|key| (users.clone(), Tag::added().with_key(key))));
    }
    all.sort_by_key(|(users, user)| {
        (!users.contains(user) && users.iter().any(|it| it.key == user.key), users.len())
    });
    let about = |expected: Expected, is_on: bool| {
        expected
            .when(is_on, "for a user who is logged on already")
            .when(!is_on, "for a user who is not logged on")
    };
    each(&all, |&(ref users, user)| {
        let is_on = users.iter().any(|other| other.key == user.key);
        let after = [&users[..], &Vec::from_iter((!is_on).then_some(user))].concat();
        let expected = about(Expected::holding(&after).returning(&!is_on), is_on);
        list(users, user)
            .call(&format!("log_on({user})"), expected, |it| it.log_on(Item::new(user)));
    });
    each(&all, |&(ref users, user)| {
        let (gone, after): (Vec<Tag>, Vec<Tag>) = users.iter().partition(|it| it.key == user.key);
        let expected = about(Expected::holding(&after).returning(&gone.first()), !gone.is_empty());
        let record = Item::new(user);
        list(users, user).call(&format!("log_off({user})"), expected, |it| it.log_off(&record));
    });
}

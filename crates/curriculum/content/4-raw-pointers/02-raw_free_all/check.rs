use exercise::{Node, free_all};
use harness::{Expected, Subject, cases, each, raw};

pub fn check(seed: u64) {
    each(&cases::lists(seed), |before| {
        let mut list = Subject::new(raw!(Node, before)[0], |first, s| _ = s.list("first", first));
        // SAFETY: the nodes have just been made, and the check forgets them here.
        list.call("free_all", Expected::holding(&[]), |first| unsafe {
            free_all(std::mem::replace(first, std::ptr::null_mut()));
        });
    });
}

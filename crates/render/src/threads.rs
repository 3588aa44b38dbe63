//! Shares work between this thread and rayon's.

use std::sync::Mutex;

/// Does `work` on every task, with the help of other threads if `threads_pay`. Threads take tasks
/// as they are ready, and this one starts at once.
pub(crate) fn for_each<T>(
    threads_pay: bool,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T) + Sync,
) {
    let tasks = Queue::new(tasks);
    run(threads_pay, &|| tasks.remaining().for_each(&work));
}

/// This isn't generic, so that rayon's code is compiled only once.
fn run(on_every_thread: bool, work: &(dyn Fn() + Sync)) {
    if !on_every_thread {
        return work();
    }
    rayon::in_place_scope(|scope| {
        (1..rayon::current_num_threads()).for_each(|_| scope.spawn(|_| work()));
        work();
    });
}

/// Tasks that several threads take from.
pub(crate) struct Queue<I>(Mutex<I>);

impl<I: Iterator> Queue<I> {
    pub(crate) fn new(tasks: I) -> Self {
        Self(Mutex::new(tasks))
    }

    /// Takes tasks one at a time, until there are none.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = I::Item> {
        std::iter::from_fn(|| self.0.lock().ok()?.next())
    }
}

//! Builds what the learner will need next, while they read and write.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use super::Mode;
use super::build::cargo_arguments;
use crate::Checkout;
use crate::judge::{Toolkit, cargo, cargo_build};

/// Builds the optimised harness, and then the libraries for `play`. Dropping it stops the build.
///
/// It reports no failure. Whatever needs these builds them again, and says what is wrong.
pub struct BackgroundBuild {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl BackgroundBuild {
    /// Starts it. What is built already is kept.
    pub fn start(checkout: &Checkout) -> Self {
        let stop = Arc::<AtomicBool>::default();
        let (checkout, stopped) = (checkout.clone(), Arc::clone(&stop));
        let build = move || {
            let cancel = || stopped.load(Ordering::Relaxed);
            // The next verdict waits for this, so it has the usual priority.
            if Toolkit::prepare(&checkout, &cancel).is_ok() {
                let mut cargo = cargo_at_low_priority();
                cargo.args(cargo_arguments(Mode::Play));
                _ = cargo_build(&checkout, cargo, &cancel, &mut |_| {});
            }
        };
        Self { stop, thread: thread::Builder::new().spawn(build).ok() }
    }
}

impl Drop for BackgroundBuild {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The compilers that it starts have the same priority.
#[cfg(not(windows))]
fn cargo_at_low_priority() -> Command {
    let mut nice = Command::new("nice");
    nice.args(["-n", "19"]).arg(cargo().get_program());
    nice
}

/// The compilers that it starts have the same priority.
#[cfg(windows)]
fn cargo_at_low_priority() -> Command {
    use std::os::windows::process::CommandExt;
    const IDLE_PRIORITY_CLASS: u32 = 0x40;
    let mut cargo = cargo();
    cargo.creation_flags(IDLE_PRIORITY_CLASS);
    cargo
}

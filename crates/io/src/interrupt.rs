//! Turns Ctrl-C and its kin into an ordinary error, so that children are killed, scratch folders
//! removed and the terminal restored on the way out.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread::{sleep, spawn};
use std::time::Duration;

use signal_hook::consts;

/// The work was stopped from outside before it had a result.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// What shells report for a command ended by Ctrl-C.
pub const EXIT_STATUS: u8 = 130;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Starts listening for signals. If the program doesn't stop by itself within two seconds of one,
/// it is ended, just after a call to `before_exit`.
pub fn listen(before_exit: fn()) -> std::io::Result<()> {
    #[cfg(unix)]
    let signals = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
    #[cfg(not(unix))]
    let signals = [consts::SIGINT, consts::SIGTERM];
    for signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&REQUESTED))?;
    }
    // The main thread may be blocked, on a full pipe or on a terminal that has gone.
    spawn(move || {
        while !requested() {
            sleep(Duration::from_millis(200));
        }
        sleep(Duration::from_secs(2));
        before_exit();
        std::process::exit(EXIT_STATUS.into());
    });
    Ok(())
}

/// Whether a signal has asked the runner to stop.
pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

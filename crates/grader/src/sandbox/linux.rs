//! Confinement on Linux: Landlock or another user for files, a filter on system calls for what
//! those leave out, and resource limits.
//!
//! None of these can be undone, so a child applies them to itself: `sparklist course confine`
//! does that, and then becomes `rustc` or the check program.

mod calls;
mod landlocked;
mod permissions;
mod unprivileged;

use std::env;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::thread;

use anyhow::{Context, Result, anyhow};
pub(super) use landlocked::with_landlock;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
pub(super) use unprivileged::as_another_user;

use super::Entry;

pub const CAPS: &str =
    "time, output, memory (the compiler's too) and all that it writes in its folder";

/// What `rustc` and the linker need of the system: programs and libraries, and no one's files.
const SYSTEM: &[&str] = &[
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/lib",
    "/etc/ld.so.cache",
];

/// A command that runs `program` through [`enter`], with an empty environment.
pub(super) fn command(program: &Path, entry: &Entry) -> Command {
    // Unlike the program's path, this still works if it is rebuilt meanwhile.
    let mut command = Command::new("/proc/self/exe");
    command.env_clear().args(["course", "confine"]);
    command.args(entry.untrusted.then_some("--untrusted")).args(entry.filter.then_some("--filter"));
    command.args(entry.user.map(|user| format!("--user={user}")));
    for path in &entry.readable {
        command.arg("--readable").arg(path);
    }
    command.arg("--").arg(program);
    command
}

/// Returns only if it failed, and then the program has not been run.
pub fn enter(entry: &Entry) -> Result<()> {
    cap(entry.untrusted).context("can't set resource limits")?;
    if let Some(user) = entry.user {
        unprivileged::switch_to(user).context("can't become another user")?;
    }
    if !entry.readable.is_empty() {
        landlocked::restrict(&entry.readable)?;
    }
    if entry.filter {
        calls::filter()?;
    }
    let error = Command::new(&entry.command[0]).args(&entry.command[1..]).exec();
    Err(error).with_context(|| format!("can't start {}", entry.command[0].display()))
}

/// Finds out what the kernel enforces, on a thread that does nothing else.
fn on_a_spare_thread<T: Send + 'static>(trial: fn() -> Result<T>) -> Result<T> {
    thread::spawn(trial).join().map_err(|_| anyhow!("the trial of the sandbox panicked"))?
}

/// Where a confined `rustc` looks for its linker.
fn search_path(sysroot: &Path) -> Result<OsString> {
    Ok(env::join_paths([sysroot.join("bin"), "/usr/bin".into(), "/bin".into()])?)
}

/// A distribution's toolchain is spread over /usr, which also holds people's projects.
fn is_the_systems(sysroot: &Path) -> bool {
    sysroot == Path::new("/usr") || sysroot == Path::new("/usr/local")
}

/// Backstops, well above the runner's own limits, that hold even for code that avoids those.
fn cap(untrusted: bool) -> rustix::io::Result<()> {
    // The linker reserves far more addresses than it uses, so only its data is counted.
    let memory = if untrusted { Resource::As } else { Resource::Data };
    let file_bytes = if untrusted { 16 << 20 } else { 256 << 20 };
    let caps = [
        (memory, 2 << 30),
        (Resource::Fsize, file_bytes),
        (Resource::Cpu, 60),
        (Resource::Core, 0),
    ];
    caps.into_iter().try_for_each(|(resource, most)| {
        let most = Some(getrlimit(resource).maximum.map_or(most, |already| already.min(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })
    })
}

//! Confinement on Linux: Landlock for files and the network, a filter on system calls for what
//! Landlock leaves out, and resource limits.
//!
//! None of these can be undone, so a child applies them to itself: `sparklist course confine`
//! does that, and then becomes `rustc` or the check program.

mod calls;

use std::ffi::OsStr;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::Entry;

pub const CAPS: &str = "time, output, memory (the compiler's too) and the size of a file";

/// The first version of Landlock with rules for TCP.
const OLDEST: ABI = ABI::V4;
const NEWEST: ABI = ABI::V10;

/// Confines a thread that does nothing else, and says what this kernel enforced on it.
pub fn rules() -> Result<String> {
    let trial = thread::spawn(|| restrict(&[]).and_then(|abi| calls::filter().map(|()| abi)));
    let abi = trial.join().map_err(|_| anyhow!("the trial of Landlock panicked"))??;
    let since = |first| if abi >= first { "Landlock and seccomp" } else { "seccomp" };
    Ok(format!(
        "Students' code is confined by Landlock (ABI {abi}) and, as it runs, by seccomp:\n  \
         writing      only its scratch folder\n  \
         reading      that, the Rust toolchain, and the system's programs and libraries\n  \
         TCP          denied by Landlock and seccomp\n  \
         UDP          denied by {}\n  \
         Unix sockets denied by {}\n  \
         signals      to other processes denied by {}\n  \
         processes    it can start none (seccomp)\n",
        since(ABI::V10),
        since(ABI::V9),
        since(ABI::V6),
    ))
}

/// A command that runs `program` through [`enter`].
pub fn command(program: &OsStr, readable: &[PathBuf], untrusted: bool) -> Command {
    // Unlike the program's path, this still works if it is rebuilt meanwhile.
    let mut command = Command::new("/proc/self/exe");
    command.args(["course", "confine"]).args(untrusted.then_some("--untrusted"));
    for path in readable {
        command.arg("--readable").arg(path);
    }
    command.arg("--").arg(program);
    command
}

/// Returns only if it failed, and then the program has not been run.
pub fn enter(args: &Entry) -> Result<()> {
    cap(args.untrusted).context("can't set resource limits")?;
    if !args.readable.is_empty() {
        restrict(&args.readable)?;
        if args.untrusted {
            calls::filter()?;
        }
    }
    let error = Command::new(&args.command[0]).args(&args.command[1..]).exec();
    Err(error).with_context(|| format!("can't start {}", args.command[0].display()))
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

/// Shuts this thread, and all that it starts, into the current folder. No rule allows a port, so
/// every port is denied. Returns the version of Landlock in force.
fn restrict(readable: &[PathBuf]) -> Result<ABI> {
    let devices = AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::IoctlDev;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::ReadFile | AccessFs::WriteFile))?
        .add_rules(path_beneath_rules(["."], AccessFs::from_all(NEWEST) & !devices))?
        .restrict_self()?;
    match status.landlock {
        LandlockStatus::Available { effective_abi, .. } if effective_abi < OLDEST => {
            bail!("this kernel's Landlock has no rules for TCP, which came with Linux 6.7")
        }
        LandlockStatus::Available { effective_abi, .. }
            if status.ruleset != RulesetStatus::NotEnforced =>
        {
            Ok(effective_abi)
        }
        _ => bail!("this kernel has no Landlock, or has it turned off"),
    }
}

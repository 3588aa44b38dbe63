//! Confinement by Landlock, which shuts a process out of all files but those that it is given.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, Scope, path_beneath_rules,
};
use sparklist_course::Phase;

use super::{SYSTEM, calls, is_the_systems, on_a_spare_thread, search_path};
use crate::sandbox::{Confinement, Entry, Sandbox, workbench};

/// The first version of Landlock with rules for TCP.
const OLDEST: ABI = ABI::V4;
const NEWEST: ABI = ABI::V10;

struct Landlocked {
    abi: ABI,
    readable: Vec<PathBuf>,
    search_path: OsString,
}

pub fn with_landlock(secrets: &[PathBuf]) -> Result<Sandbox> {
    let abi = on_a_spare_thread(|| restrict(&[]).and_then(|abi| calls::filter().map(|()| abi)))?;
    let checker = workbench::checker(&workbench::in_cache()?)?;
    let [sysroot, toolkit] = checker.readable();
    let toolchain = if is_the_systems(sysroot) { sysroot.join("bin") } else { sysroot.to_owned() };
    let all = SYSTEM.iter().map(Path::new).chain([&toolchain, toolkit]);
    let readable: Vec<PathBuf> = all.filter_map(|path| path.canonicalize().ok()).collect();
    for secret in secrets.iter().filter_map(|path| path.canonicalize().ok()) {
        if let Some(open) = readable.iter().find(|open| secret.starts_with(open)) {
            let (secret, open) = (secret.display(), open.display());
            bail!("{secret} must be moved out of {open}, which the compiler has to read");
        }
    }
    let confinement = Box::new(Landlocked { abi, readable, search_path: search_path(sysroot)? });
    Ok(Sandbox { checker, confinement })
}

impl Confinement for Landlocked {
    fn command(&self, program: &Path, phase: Phase, _: &Path) -> Result<Command> {
        let untrusted = phase == Phase::Run;
        let entry = Entry {
            readable: self.readable.clone(),
            untrusted,
            filter: untrusted,
            ..Entry::default()
        };
        let mut command = super::command(program, &entry);
        command.envs((!untrusted).then_some(("PATH", &self.search_path)));
        Ok(command)
    }
}

impl fmt::Display for Landlocked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let since = |first| if self.abi >= first { "Landlock and seccomp" } else { "seccomp" };
        write!(
            f,
            "Students' code is confined by Landlock (ABI {}) and, as it runs, by seccomp:\n  \
             writing      only its scratch folder\n  \
             reading      that, the Rust toolchain, and the system's programs and libraries\n  \
             TCP          denied by Landlock and seccomp\n  \
             UDP          denied by {}\n  \
             Unix sockets denied by {}\n  \
             signals      to other processes denied by {}\n  \
             processes    it can start none (seccomp)",
            self.abi,
            since(ABI::V10),
            since(ABI::V9),
            since(ABI::V6),
        )
    }
}

/// Shuts this thread, and all that it starts, into the current folder. No rule allows a port, so
/// every port is denied. Returns the version of Landlock in force.
pub fn restrict(readable: &[PathBuf]) -> Result<ABI> {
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

//! The sandbox that a student's code is built and run in.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux.rs"]
mod system;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
#[path = "elsewhere.rs"]
mod system;

mod disk;
mod workbench;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fmt};

use anyhow::{Result, bail, ensure};
use sparklist_course::{Attempt, Checker, Course, Exercise, Interrupted, Phase, Verdict};
pub use system::enter;

/// The variables by which an unconfined `rustc` finds a linker, on any system.
const LINKER_VARIABLES: &[&str] = &[
    "PATH",
    "LIB",
    "ProgramData",
    "ProgramFiles",
    "ProgramFiles(x86)",
    "DEVELOPER_DIR",
    "SDKROOT",
];

/// What a process gives up in [`enter`], before it becomes another program.
#[derive(Debug, Default)]
pub struct Entry {
    /// What may be read besides the current folder. With none, Landlock isn't used.
    pub readable: Vec<PathBuf>,
    /// The user and group to become.
    pub user: Option<u32>,
    /// The program is the student's own, not the compiler, so its caps are lower.
    pub untrusted: bool,
    /// Whether to filter its system calls.
    pub filter: bool,
    /// The program and its arguments.
    pub command: Vec<OsString>,
}

/// A way to keep a program from the rest of the machine. `{}` says exactly what it enforces.
trait Confinement: fmt::Display + Sync {
    /// A command that starts `program`, and whose environment has only what that needs.
    fn command(&self, program: &Path, phase: Phase, scratch: &Path) -> Result<Command>;
}

/// Checks files in the strongest confinement that works here.
pub(crate) struct Sandbox {
    checker: Checker,
    confinement: Box<dyn Confinement>,
}

impl Sandbox {
    /// Landlock. Failing that, and only in a throwaway container, an unprivileged user or no
    /// confinement. The code is to read no `secrets`, and write no `results`.
    pub fn best(secrets: &[PathBuf], results: &[PathBuf], in_container: bool) -> Result<Self> {
        let reason = match system::with_landlock(secrets).and_then(Self::tried) {
            Err(error) if !error.is::<Interrupted>() => format!("{error:#}"),
            settled => return settled,
        };
        // A full disk is no reason to confine the code less.
        workbench::in_cache().iter().try_for_each(|cache| disk::ensure_room(cache))?;
        if !in_container {
            bail!(
                "students' code can't be confined here, so none was run: {reason}; in a \
                 throwaway container or virtual machine, add --in-container"
            );
        }
        let reason = match system::as_another_user(secrets, results, &reason).and_then(Self::tried)
        {
            Err(error) if !error.is::<Interrupted>() => format!("{reason}; {error:#}"),
            settled => return settled,
        };
        let checker = workbench::checker(&workbench::in_cache()?)?;
        Self { checker, confinement: Box::new(Unconfined { reason }) }.tried()
    }

    /// Tries it on a built-in solution, which tells a fault here from one in a teacher's check.
    fn tried(self) -> Result<Self> {
        let course = Course::built_in();
        let sample = &course.exercises()[0];
        let verdict = self.check(sample, &sample.solution(), 0)?;
        ensure!(verdict.passed(), "a trial with a right answer failed:\n{verdict}");
        Ok(self)
    }

    /// The verdict on a file. The only error is [`Interrupted`].
    pub fn check(&self, exercise: &Exercise, source: &str, seed: u64) -> Result<Verdict> {
        let (folder, excess) = (OnceLock::new(), OnceLock::new());
        let wrap = |phase, scratch: &Path, command| {
            folder.get_or_init(|| scratch.to_owned());
            self.wrap(phase, scratch, &command)
        };
        let cancel = || {
            let found = folder.get().and_then(|folder| disk::excess(folder));
            found.map(|found| excess.get_or_init(|| found)).is_some()
        };
        let attempt =
            Attempt { seed, wrap: &wrap, cancel: &cancel, ..Attempt::new(exercise, source) };
        match (self.checker.check(&attempt), excess.get()) {
            (_, Some(excess)) => Ok(Verdict::unjudged(exercise, excess)),
            (Ok(verdict), _) if disk::was_full(&verdict) => {
                Ok(Verdict::unjudged(exercise, "the disk is full"))
            }
            (result, _) => result,
        }
    }

    fn wrap(&self, phase: Phase, scratch: &Path, inner: &Command) -> Result<Command> {
        let mut command = self.confinement.command(inner.get_program().as_ref(), phase, scratch)?;
        command.args(inner.get_args()).current_dir(scratch);
        command.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
        Ok(command)
    }
}

impl fmt::Display for Sandbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n  environment  cleared\n  caps         {}", self.confinement, system::CAPS)
    }
}

/// Only the caps apply.
struct Unconfined {
    reason: String,
}

impl Confinement for Unconfined {
    fn command(&self, program: &Path, phase: Phase, _: &Path) -> Result<Command> {
        let mut command =
            system::command(program, &Entry { untrusted: phase == Phase::Run, ..Entry::default() });
        let for_linker = if phase == Phase::Run { &[] } else { LINKER_VARIABLES };
        // Windows' own libraries look for `SystemRoot`.
        let kept = for_linker.iter().chain(&["SystemRoot"]);
        command.envs(kept.filter_map(|name| Some((name, env::var_os(name)?))));
        Ok(command)
    }
}

impl fmt::Display for Unconfined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = &self.reason;
        write!(
            f,
            "Students' code is NOT confined: {reason}\n  It can use any file that you can, and the network."
        )
    }
}

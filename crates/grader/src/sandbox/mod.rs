//! The sandbox that a student's code is built and run in.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux.rs"]
mod system;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
#[path = "elsewhere.rs"]
mod system;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt};

use anyhow::{Result, bail, ensure};

use sparklist_course::{Attempt, Checker, Exercise, Interrupted, Phase, Verdict};
pub use system::enter;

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

/// The arguments of the hidden command that confines itself and then becomes another program.
#[derive(Debug)]
pub struct Entry {
    /// What may be read besides the current folder. With none, only the caps apply
    pub readable: Vec<PathBuf>,
    /// The program is the student's own, not the compiler
    pub untrusted: bool,
    /// The program and its arguments
    pub command: Vec<OsString>,
}

/// `{}` says exactly what it enforces.
pub(crate) enum Sandbox {
    Confined { readable: Vec<PathBuf>, search_path: OsString, rules: String },
    Open { reason: String },
}

impl Sandbox {
    /// A confined sandbox. Failing that, and only in a throwaway container, an open one. Either is
    /// first tried on the solution to `sample`, so that a fault here can't pass for a class of 0s.
    pub fn best(
        checker: &Checker,
        secrets: &[PathBuf],
        sample: &Exercise,
        in_container: bool,
    ) -> Result<Self> {
        match Self::confined(checker, secrets).and_then(|sandbox| sandbox.tried(checker, sample)) {
            Ok(sandbox) => Ok(sandbox),
            Err(error) if error.is::<Interrupted>() => Err(error),
            Err(error) if in_container => {
                Self::Open { reason: format!("{error:#}") }.tried(checker, sample)
            }
            Err(error) => bail!(
                "students' code can't be confined here, so none was run: {error:#}; in a \
                 throwaway container or virtual machine, add --in-container"
            ),
        }
    }

    fn confined(checker: &Checker, secrets: &[PathBuf]) -> Result<Self> {
        let rules = system::rules()?;
        let [sysroot, toolkit] = checker.readable();
        // A distribution's toolchain is spread over /usr, which also holds people's projects.
        let is_shared = sysroot == Path::new("/usr") || sysroot == Path::new("/usr/local");
        let toolchain = if is_shared { sysroot.join("bin") } else { sysroot.to_owned() };
        let all = SYSTEM.iter().map(Path::new).chain([&toolchain, toolkit]);
        let readable: Vec<PathBuf> = all.filter_map(|path| path.canonicalize().ok()).collect();
        for secret in secrets.iter().filter_map(|path| path.canonicalize().ok()) {
            if let Some(open) = readable.iter().find(|open| secret.starts_with(open)) {
                let (secret, open) = (secret.display(), open.display());
                bail!("{secret} must be moved out of {open}, which the compiler has to read");
            }
        }
        let search_path = env::join_paths([sysroot.join("bin"), "/usr/bin".into(), "/bin".into()])?;
        Ok(Self::Confined { readable, search_path, rules })
    }

    fn tried(self, checker: &Checker, sample: &Exercise) -> Result<Self> {
        let verdict = self.check(checker, Attempt::new(sample, &sample.solution()))?;
        ensure!(verdict.passed(), "the solution to {} doesn't pass:\n{verdict}", sample.name);
        Ok(self)
    }

    pub fn check(&self, checker: &Checker, attempt: Attempt) -> Result<Verdict> {
        let wrap = |phase, scratch: &Path, command| Ok(self.wrap(phase, scratch, &command));
        checker.check(&Attempt { wrap: &wrap, ..attempt })
    }

    fn wrap(&self, phase: Phase, scratch: &Path, inner: &Command) -> Command {
        let readable = match self {
            Self::Confined { readable, .. } => &readable[..],
            Self::Open { .. } => &[],
        };
        let mut command = system::command(inner.get_program(), readable, phase == Phase::Run);
        command.args(inner.get_args()).current_dir(scratch).env_clear();
        command.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
        // Windows' own libraries look for this.
        command.envs(env::var_os("SystemRoot").map(|folder| ("SystemRoot", folder)));
        match self {
            _ if phase == Phase::Run => &mut command,
            Self::Confined { search_path, .. } => command.env("PATH", search_path),
            Self::Open { .. } => command
                .envs(LINKER_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?)))),
        };
        command
    }
}

impl fmt::Display for Sandbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Confined { rules, .. } => write!(f, "{rules}")?,
            Self::Open { reason } => writeln!(
                f,
                "Students' code is NOT confined: {reason}\n  \
                 It can use any file that you can, and the network."
            )?,
        }
        write!(f, "  environment  cleared\n  caps         {}", system::CAPS)
    }
}

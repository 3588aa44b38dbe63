//! Confinement for root on a kernel without Landlock: the code is built and run as a user who owns
//! nothing but the scratch folder.

use std::fmt;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use rustix::process::{Gid, Uid, geteuid};
use rustix::thread;
use sparklist_course::Phase;
use walkdir::WalkDir;

use super::permissions::{READ_WRITE_ENTER, WRITE, Withheld, is_reachable};
use super::{SYSTEM, calls, on_a_spare_thread, search_path};
use crate::sandbox::{Confinement, Entry, Sandbox, workbench};

/// Each job has a user of its own, from here up. Ordinary accounts have lower numbers.
const FIRST_USER: u32 = 60_706;

struct Unprivileged {
    /// Why Landlock isn't used.
    reason: String,
    sysroot: PathBuf,
    /// The toolchain, in a place that other users can reach.
    public_sysroot: PathBuf,
    has_seccomp: bool,
    /// Secrets that couldn't be closed.
    exposed: Vec<PathBuf>,
    _withheld: Withheld,
}

pub fn as_another_user(secrets: &[PathBuf], results: &[PathBuf], reason: &str) -> Result<Sandbox> {
    ensure!(geteuid().is_root(), "only root can run it as another user");
    // Root's home is closed to others, and usually holds both the cache and the toolchain.
    let cache = workbench::in_cache().ok().filter(|cache| is_reachable(cache));
    let cache = cache.unwrap_or_else(|| workbench::under(Path::new("/var/cache")));
    let checker = workbench::checker(&cache)?;
    let sysroot = checker.readable()[0].to_owned();
    let public_sysroot = match is_reachable(&sysroot.join("bin")) {
        true => sysroot.clone(),
        false => mirror(&sysroot, &cache).context("can't share the Rust toolchain")?,
    };

    let needed = SYSTEM.iter().map(Path::new).chain([&*cache, &*public_sysroot]);
    let needed: Vec<_> = needed.filter_map(|path| path.canonicalize().ok()).collect();
    let (mut withheld, mut exposed) = (Withheld::default(), Vec::new());
    for secret in secrets {
        if !withheld.take(secret, READ_WRITE_ENTER, &needed).unwrap_or(false) {
            exposed.push(secret.clone());
        }
    }
    for result in results.iter().filter_map(|result| std::path::absolute(result).ok()) {
        // Others can't replace root's files in a shared folder, so that may stay as it is.
        for path in result.ancestors().take(2) {
            withheld.take(path, WRITE, &[])?;
        }
    }
    let (reason, has_seccomp) = (reason.to_owned(), on_a_spare_thread(calls::filter).is_ok());
    let confinement =
        Unprivileged { reason, sysroot, public_sysroot, has_seccomp, exposed, _withheld: withheld };
    Ok(Sandbox { checker, confinement: Box::new(confinement) })
}

/// Makes hard links to the compiler in `cache`, or a copy if that is on another disk. Once is enough.
fn mirror(sysroot: &Path, cache: &Path) -> Result<PathBuf> {
    let rustc = fs::metadata(sysroot.join("bin/rustc"))?;
    let mirror = cache.join(format!("toolchain-{}-{}", rustc.size(), rustc.mtime()));
    if mirror.is_dir() {
        return Ok(mirror);
    }
    let draft = tempfile::tempdir_in(cache)?;
    let parts =
        ["bin/rustc", "lib"].map(|part| WalkDir::new(sysroot.join(part)).follow_links(true));
    let entries = parts
        .into_iter()
        .flat_map(|part| part.into_iter().filter_entry(|entry| entry.file_name() != "src"));
    for entry in entries.flatten().filter(|entry| entry.file_type().is_file()) {
        let (from, to) =
            (entry.path().canonicalize()?, draft.path().join(entry.path().strip_prefix(sysroot)?));
        fs::create_dir_all(to.parent().unwrap_or(draft.path()))?;
        fs::hard_link(&from, &to).or_else(|_| fs::copy(&from, &to).map(drop))?;
    }
    fs::set_permissions(draft.path(), Permissions::from_mode(0o755))?;
    // Another run may have got there first.
    fs::rename(draft.path(), &mirror)
        .or_else(|error| if mirror.is_dir() { Ok(()) } else { Err(error) })?;
    Ok(mirror)
}

/// Gives up root for good, on this thread and in the program that it goes on to run.
pub fn switch_to(user: u32) -> rustix::io::Result<()> {
    thread::set_no_new_privs(true)?;
    thread::set_thread_groups(&[])?;
    thread::set_thread_gid(Gid::from_raw(user))?;
    thread::set_thread_uid(Uid::from_raw(user))
}

impl Confinement for Unprivileged {
    fn command(&self, program: &Path, phase: Phase, scratch: &Path) -> Result<Command> {
        let user = FIRST_USER + rayon::current_thread_index().unwrap_or(0) as u32;
        fs::set_permissions(scratch, Permissions::from_mode(0o700))?;
        for entry in WalkDir::new(scratch) {
            lchown(entry?.path(), Some(user), Some(user))?;
        }
        let untrusted = phase == Phase::Run;
        let filter = untrusted && self.has_seccomp;
        let entry = Entry { user: Some(user), untrusted, filter, ..Entry::default() };
        let public = program.strip_prefix(&self.sysroot).map(|rest| self.public_sysroot.join(rest));
        let mut command = super::command(public.as_deref().unwrap_or(program), &entry);
        if !untrusted {
            command.env("PATH", search_path(&self.public_sysroot)?);
        }
        Ok(command)
    }
}

impl fmt::Display for Unprivileged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let denied = if self.has_seccomp { "denied by seccomp" } else { "ALLOWED" };
        write!(
            f,
            "Students' code runs as an unprivileged user, without Landlock: {}\n  \
             writing      its scratch folder, and what any user may write, but not the results\n  \
             reading      what any user may read, but not the checks or the submissions\n  \
             network      {denied}\n  \
             processes    {denied}",
            self.reason
        )?;
        self.exposed
            .iter()
            .try_for_each(|path| write!(f, "\n  warning      it CAN read {}", path.display()))
    }
}

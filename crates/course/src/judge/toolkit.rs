//! `rustc`, and the libraries that are built once and then used by every check.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs, io, thread};

use anyhow::{Context, Result, ensure};
use include_dir::Dir;

use super::diagnostics::Diagnostics;
use super::scratch::Scratch;
use super::{Child, cargo, cargo_build, library};
use crate::text::COLUMNS;
use crate::{Checkout, Interrupted, files, interrupt};

/// The crates that a check program is linked with. Each may use those before it.
static CRATES: [(&str, &Dir); 3] = [
    ("sparklist_printing", &sparklist_printing::SOURCES),
    ("sparklist_diagram", &sparklist_diagram::SOURCES),
    ("sparklist_harness", &sparklist_harness::SOURCES),
];
const INSTANCES: &str = include_str!("instances.rs");
/// The processor time that `rustc` gets for one of them, on however slow a machine.
const BUILD_TIMEOUT: Duration = Duration::from_secs(600);

/// How often to look whether another build of the harness has ended.
const LOCK_INTERVAL: Duration = Duration::from_millis(20);

/// How the harness is compiled.
#[derive(Clone, Copy, Hash)]
pub enum Harness {
    /// What the checks' limits on time and on the stack are set for.
    Optimised,
    /// It takes a fifth of the time to build.
    Unoptimised,
}

pub struct Toolkit {
    pub sysroot: PathBuf,
    /// Holds the prebuilt libraries. It is named after all that they were built from.
    pub folder: PathBuf,
    harness: Harness,
    rustc: PathBuf,
    checkout: Checkout,
    libraries: Mutex<BTreeMap<String, PathBuf>>,
}

impl Toolkit {
    /// Finds `rustc`, and builds the optimised harness unless it is there already.
    pub fn prepare(checkout: &Checkout, cancel: &dyn Fn() -> bool) -> Result<Self> {
        let toolkit = Self::find(checkout, Harness::Optimised)?;
        toolkit.build_harness(cancel)?;
        Ok(toolkit)
    }

    /// Finds `rustc`, and builds nothing. The first check will build the harness.
    pub fn find(checkout: &Checkout, harness: Harness) -> Result<Self> {
        let named = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let sysroot = PathBuf::from(ask(&named, "--print=sysroot", checkout)?.trim_end());
        // Going round rustup's proxy saves a process at each step.
        let direct = sysroot.join("bin").join(format!("rustc{}", env::consts::EXE_SUFFIX));
        let rustc = if direct.is_file() { direct } else { named };

        let mut hasher = DefaultHasher::new();
        ask(&rustc, "-vV", checkout)?.hash(&mut hasher);
        (harness, INSTANCES).hash(&mut hasher);
        for file in CRATES.iter().flat_map(|(_, sources)| files_in(sources)) {
            (file.path(), file.contents()).hash(&mut hasher);
        }
        let folder = checkout.cache().join(format!("toolkit-{:016x}", hasher.finish()));
        Scratch::clear_abandoned(&checkout.cache());
        let (checkout, libraries) = (checkout.clone(), Mutex::default());
        Ok(Self { sysroot, folder, harness, rustc, checkout, libraries })
    }

    pub fn is_built(&self) -> bool {
        self.folder.join("libsparklist_harness.rlib").is_file()
    }

    /// `rustc`, not optimising: an optimiser could turn a recursion into a loop, or remove a read
    /// of freed memory, and hide the mistake.
    pub fn rustc(&self) -> Command {
        let mut rustc = Command::new(&self.rustc);
        rustc.args(["--edition=2024", "--error-format=json", "-Cembed-bitcode=no"]);
        // A verdict indents the compiler's words by two columns.
        rustc.arg("-Ccodegen-units=1").arg(format!("--diagnostic-width={}", COLUMNS - 2));
        rustc
    }

    pub fn scratch(&self) -> Result<Scratch> {
        Scratch::new(&self.checkout.cache())
    }

    /// The arguments that give a crate the harness.
    pub fn harness(&self) -> [OsString; 2] {
        library_arguments("harness", &self.folder.join("libsparklist_harness.rlib"))
    }

    /// The argument that gives a crate the generic code that is compiled already.
    pub fn instances(&self) -> OsString {
        joined("--extern=sparklist_instances=", &self.folder.join("libsparklist_instances.rlib"))
    }

    /// The argument that gives a crate the printing macros.
    pub fn printing(&self) -> OsString {
        joined("--extern=sparklist_printing=", &self.folder.join("libsparklist_printing.rlib"))
    }

    /// Does nothing if it is there already. It can vanish at any time, with `cargo clean`.
    fn build_harness(&self, cancel: &dyn Fn() -> bool) -> Result<()> {
        if self.is_built() {
            return Ok(());
        }
        let scratch = self.scratch()?;
        let _lock = wait_for_lock(&self.folder.with_extension("lock"), cancel)?;
        if self.is_built() {
            return Ok(());
        }
        let optimisation = match self.harness {
            Harness::Optimised => "-Copt-level=1",
            Harness::Unoptimised => "-Cdebug-assertions=off",
        };
        let mut earlier = Vec::new();
        let mut build = |name: &str, optimisation: &str| {
            let mut rustc = self.rustc();
            rustc.current_dir(scratch.path()).arg(format!("{name}/lib.rs"));
            rustc.args(["--crate-type=rlib", "--crate-name", name, "--out-dir=built", "-Lbuilt"]);
            rustc.args(&earlier).args([optimisation, "-Ccodegen-units=4"]);
            let rustc = Child::spawn_tool(rustc)?;
            let built = Diagnostics::collect_within(rustc, BUILD_TIMEOUT, cancel)?;
            ensure!(built.succeeded(), "can't build the checks' harness:\n{}", built.first_error());
            earlier.push(format!("--extern={name}"));
            Ok(())
        };
        for (name, sources) in CRATES {
            for file in files_in(sources) {
                let text = files::decode(file.contents());
                files::write(&scratch.path().join(name).join(file.path()), &text)?;
            }
            build(name, optimisation)?;
        }
        files::write(&scratch.path().join("sparklist_instances/lib.rs"), INSTANCES)?;
        build("sparklist_instances", "-Copt-level=0")?;

        // Where files can't be locked, another runner may have got there first.
        let rename = || match fs::rename(scratch.path().join("built"), &self.folder) {
            Err(_) if self.is_built() => Ok(()),
            result => result,
        };
        retry_while_held(rename).with_context(|| {
            format!("can't make {}; delete it and try again", self.folder.display())
        })
    }

    /// The arguments that give a crate these libraries from crates.io. Cargo builds each one the
    /// first time, at the version in the checkout's `Cargo.lock`.
    pub fn libraries(&self, names: &[String], cancel: &dyn Fn() -> bool) -> Result<Vec<OsString>> {
        let mut built = self.libraries.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        self.build_harness(cancel)?;
        let mut arguments = Vec::new();
        for name in names {
            if !built.get(name).is_some_and(|path| path.is_file()) {
                built.insert(name.clone(), self.build_library(name, cancel)?);
            }
            arguments.extend(library_arguments(name, &built[name]));
        }
        Ok(arguments)
    }

    fn build_library(&self, name: &str, cancel: &dyn Fn() -> bool) -> Result<PathBuf> {
        let mut cargo = cargo();
        cargo.args(["build", "--lib", "--features", name, "--target-dir"]);
        cargo.arg(self.folder.join("libraries")).env("RUSTC", &self.rustc);
        library(&cargo_build(&self.checkout, cargo, cancel, &mut |_| {})?, name)
    }
}

/// Waits until no other thread or process is doing the same work. Closing the file ends the lock.
fn wait_for_lock(path: &Path, cancel: &dyn Fn() -> bool) -> Result<File> {
    let file = File::options().write(true).create(true).truncate(false).open(path);
    let file = file.with_context(|| format!("can't write {}", path.display()))?;
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        ensure!(!interrupt::requested() && !cancel(), Interrupted);
        thread::sleep(LOCK_INTERVAL);
    }
    Ok(file)
}

/// On Windows a folder can't be renamed while a virus scanner has one of its new files open. That
/// shows as "access denied" or as a sharing violation, and soon ends. This waits for up to 5 s.
fn retry_while_held(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for pause in 0..9 {
        match rename() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(10 << pause)),
            result => return result,
        }
    }
    rename()
}

fn files_in(folder: &'static Dir) -> Vec<&'static include_dir::File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_in)).collect()
}

fn ask(rustc: &Path, question: &str, checkout: &Checkout) -> Result<String> {
    let output = Command::new(rustc).arg(question).current_dir(checkout.root()).output();
    let output = output.context("can't run rustc; install Rust from https://rustup.rs")?;
    ensure!(output.status.success(), "rustc: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The arguments that let `rustc` use the library at `path`, and those that it needs beside it.
pub fn library_arguments(name: &str, path: &Path) -> [OsString; 2] {
    let folder = path.parent().unwrap_or(Path::new("."));
    [joined(&format!("--extern={name}="), path), joined("-Ldependency=", folder)]
}

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{NotFound, PermissionDenied};

    use super::*;

    #[test]
    fn a_second_builder_waits_for_the_first_and_can_be_cancelled() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("toolkit.lock");
        let first = wait_for_lock(&path, &|| true).unwrap();
        assert!(wait_for_lock(&path, &|| true).unwrap_err().is::<Interrupted>());
        drop(first);
        assert!(wait_for_lock(&path, &|| false).is_ok());
    }

    #[test]
    fn a_rename_is_tried_again_only_while_the_folder_is_held() {
        let mut results = vec![Ok(()), Err(PermissionDenied.into()), Err(PermissionDenied.into())];
        assert!(retry_while_held(|| results.pop().unwrap()).is_ok());
        let mut results = vec![Ok(()), Err(NotFound.into())];
        assert!(retry_while_held(|| results.pop().unwrap()).is_err());
    }
}

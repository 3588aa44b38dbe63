//! The system calls that a student's program may make.
//!
//! Landlock alone would let it change the permissions and times of any file of the teacher's,
//! start processes that outlive the check, and on most kernels send UDP or reach the desktop
//! through a Unix socket. A list needs none of that, so everything not named here fails.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

#[rustfmt::skip]
const ALLOWED: &[libc::c_long] = {
    use libc::*;
    &[
        // Starting and ending.
        SYS_execve, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_exit, SYS_exit_group,
        // Memory.
        SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
        // Files, as far as Landlock lets them be opened.
        SYS_close, SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_lseek,
        SYS_fstat, SYS_newfstatat, SYS_statx, SYS_getcwd, SYS_getdents64, SYS_ppoll,
        // Its own threads and signal handlers.
        SYS_futex, SYS_sched_yield, SYS_sched_getaffinity, SYS_getpid, SYS_gettid, SYS_sigaltstack,
        SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_restart_syscall,
        // Time and chance.
        SYS_clock_gettime, SYS_clock_nanosleep, SYS_nanosleep, SYS_getrandom,
        #[cfg(target_arch = "x86_64")] SYS_arch_prctl,
        #[cfg(target_arch = "x86_64")] SYS_poll,
    ]
};

/// Applies to this thread, and to the program that it goes on to run.
pub fn filter() -> Result<()> {
    let mut rules: BTreeMap<_, _> = ALLOWED.iter().map(|&call| (call, Vec::new())).collect();
    let thread = libc::CLONE_THREAD as u64;
    let unnamed = (libc::O_TMPFILE & !libc::O_DIRECTORY) as u64;
    let only_if = [
        // A file with a name, so that it is counted among what the program has written.
        (libc::SYS_openat, 2, SeccompCmpOp::MaskedEq(unnamed), 0),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, 1, SeccompCmpOp::MaskedEq(unnamed), 0),
        // A thread, but not a process.
        (libc::SYS_clone, 0, SeccompCmpOp::MaskedEq(thread), thread),
        // A signal to itself, which is how a program aborts.
        (libc::SYS_tgkill, 0, SeccompCmpOp::Eq, std::process::id().into()),
        // Reading a limit, but not setting one.
        (libc::SYS_prlimit64, 2, SeccompCmpOp::Eq, 0),
        // Asking whether a file is open.
        (libc::SYS_fcntl, 1, SeccompCmpOp::Eq, libc::F_GETFD as u64),
    ];
    for (call, argument, test, value) in only_if {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Qword, test, value)?;
        rules.insert(call, vec![SeccompRule::new(vec![condition])?]);
    }
    // "Not implemented" makes the C library try an older call, such as `clone` for `clone3`.
    let refuse = SeccompAction::Errno(libc::ENOSYS as u32);
    let machine = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, refuse, SeccompAction::Allow, machine)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?).context("can't use seccomp")
}

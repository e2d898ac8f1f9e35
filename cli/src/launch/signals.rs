//! Standing in for the program while it runs. Each signal that is sent to the tool reaches the program once, the tool
//! stops when the program does, and it lives on to write its results.

use std::ffi::c_int;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, mem};

use libc::{SIGCHLD, pid_t};

use super::inherited;
use super::witness::Witness;

struct Signal {
    number: c_int,
    /// Zero for the kernel, and where it is not known.
    sender: pid_t,
    /// What `sigqueue` sent along.
    #[cfg(target_os = "linux")]
    value: Option<libc::sigval>,
    /// A process sent it, so it does not report the state of a child.
    is_sent: bool,
}

static KEPT: OnceLock<(c_int, &AtomicBool)> = OnceLock::new();

/// Has this signal set the flag, instead of reaching the program.
pub fn keep(number: c_int, flag: &'static AtomicBool) {
    KEPT.get_or_init(|| (number, flag));
    // It stays blocked, so that one that comes before or after the program does not end the tool.
    change_mask(libc::SIG_BLOCK, &only(number));
}

/// Runs `work` with every signal blocked. Those that it does not take arrive afterwards.
pub fn held_back_during<T>(work: impl FnOnce() -> T) -> T {
    let before = change_mask(libc::SIG_BLOCK, &every_signal());
    let result = work();
    change_mask(libc::SIG_SETMASK, &before);
    result
}

/// Calls `started` once the program runs.
pub fn run_forwarding(command: &mut Command, started: impl FnOnce()) -> io::Result<ExitStatus> {
    // SAFETY: the closure makes only system calls, which are safe after fork.
    unsafe {
        command.pre_exec(|| {
            // SIGKILL cannot be forwarded, so the kernel is asked to.
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            inherited::restore();
            Ok(())
        });
    }
    held_back_during(|| {
        let mut witness = Witness::start();
        // What went to the group before there was a program has yet to reach it.
        (1..=MOST).filter(|&number| is_pending(number)).for_each(|number| _ = witness.has_had(number));
        let program = command.spawn()?.id() as pid_t;
        started();
        loop {
            let signal = next(&every_signal());
            if let Some((_, flag)) = KEPT.get().filter(|(number, _)| *number == signal.number) {
                flag.store(true, Ordering::Relaxed);
            } else if signal.number != SIGCHLD || signal.is_sent {
                forward(&signal, program, &mut witness);
            }
            if is_pending(libc::SIGCONT) {
                continue;
            }
            let mut status = 0;
            // SAFETY: the pointer is valid.
            match unsafe { libc::waitpid(program, &mut status, libc::WNOHANG | libc::WUNTRACED) } {
                0 => {}
                -1 => return Err(io::Error::last_os_error()),
                _ if libc::WIFSTOPPED(status) => {
                    witness.continue_tool_with(program);
                    stop(libc::WSTOPSIG(status));
                }
                _ => {
                    // These were meant for the program, and must not end the tool.
                    (1..=MOST).for_each(|number| while take(number) {});
                    return Ok(ExitStatus::from_raw(status));
                }
            }
        }
    })
}

fn forward(signal: &Signal, program: pid_t, witness: &mut Witness) {
    if witness.is(signal.sender) {
        return;
    }
    let went_to_group = witness.has_had(signal.number);
    // SAFETY: the calls take no pointer.
    unsafe {
        // What the program sends to its parent is meant for the tool's.
        let target = if signal.sender == program { libc::getppid() } else { program };
        let has_had_it = went_to_group && (target != program || libc::getpgid(program) == libc::getpgrp());
        if has_had_it || target <= 0 {
            return;
        }
        #[cfg(target_os = "linux")]
        if let Some(value) = signal.value {
            libc::sigqueue(target, signal.number, value);
            return;
        }
        libc::kill(target, signal.number);
    }
}

/// Returns once the tool has been continued.
fn stop(signal: c_int) {
    // SAFETY: the default disposition is always valid.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
    let before = change_mask(libc::SIG_UNBLOCK, &only(signal));
    change_mask(libc::SIG_SETMASK, &before);
}

/// The highest number that a signal has.
const MOST: c_int = if cfg!(target_os = "linux") { 64 } else { 31 };

/// Consumes one blocked signal of this number, if there is one.
pub fn take(number: c_int) -> bool {
    is_pending(number) && next(&only(number)).number == number
}

/// Whether this signal is waiting, and is not ignored.
pub fn would_end_the_tool(number: c_int) -> bool {
    // SAFETY: all zeroes is a valid action, which the call only fills in.
    let disposition = unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(number, std::ptr::null(), &mut action);
        action.sa_sigaction
    };
    disposition == libc::SIG_DFL && is_pending(number)
}

fn is_pending(number: c_int) -> bool {
    // SAFETY: the set is valid, and filled before it is read.
    unsafe {
        let mut pending = mem::zeroed();
        libc::sigpending(&mut pending);
        libc::sigismember(&pending, number) == 1
    }
}

#[cfg(target_os = "linux")]
fn next(set: &libc::sigset_t) -> Signal {
    // SAFETY: the pointers are valid, and each field is read only for the codes that set it.
    unsafe {
        let mut info: libc::siginfo_t = mem::zeroed();
        while libc::sigwaitinfo(set, &mut info) < 0 {}
        let is_sent = matches!(info.si_code, libc::SI_USER | libc::SI_QUEUE | libc::SI_TKILL);
        let value = (info.si_code == libc::SI_QUEUE).then(|| info.si_value());
        Signal { number: info.si_signo, sender: if is_sent { info.si_pid() } else { 0 }, value, is_sent }
    }
}

#[cfg(not(target_os = "linux"))]
fn next(set: &libc::sigset_t) -> Signal {
    let mut number = 0;
    // SAFETY: the pointers are valid.
    while unsafe { libc::sigwait(set, &mut number) } != 0 {}
    Signal { number, sender: 0, is_sent: false }
}

fn every_signal() -> libc::sigset_t {
    // SAFETY: the set is valid.
    unsafe {
        let mut set = mem::zeroed();
        libc::sigfillset(&mut set);
        set
    }
}

fn only(signal: c_int) -> libc::sigset_t {
    // SAFETY: the set is valid.
    unsafe {
        let mut set = mem::zeroed();
        libc::sigemptyset(&mut set);
        libc::sigaddset(&mut set, signal);
        set
    }
}

/// Returns the mask as it was.
fn change_mask(how: c_int, set: &libc::sigset_t) -> libc::sigset_t {
    // SAFETY: both sets are valid.
    unsafe {
        let mut before = mem::zeroed();
        libc::pthread_sigmask(how, set, &mut before);
        before
    }
}

pub fn block_all() {
    change_mask(libc::SIG_BLOCK, &every_signal());
}

pub fn unblock(signal: c_int) {
    change_mask(libc::SIG_UNBLOCK, &only(signal));
}

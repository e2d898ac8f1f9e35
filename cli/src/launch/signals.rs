//! Standing in for the program while it runs: a signal sent to the tool goes to the program, and the tool lives
//! on to write its results. The program starts with the signal mask and dispositions that the tool was given.

use std::ffi::{c_int, c_void};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};
use std::{io, mem, ptr};

use libc::{SIGABRT, SIGALRM, SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGWINCH};

const FORWARDED: [c_int; 9] = [SIGHUP, SIGINT, SIGQUIT, SIGABRT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGWINCH];

static PROGRAM: AtomicI32 = AtomicI32::new(0);

pub fn run_forwarding(command: &mut Command) -> io::Result<ExitStatus> {
    // Signals wait until the handler knows whom to send them to.
    let mask = block_forwarded();
    // SAFETY: the default disposition is always valid. With SIGCHLD ignored, there would be no status to wait for.
    let on_child = unsafe { libc::signal(SIGCHLD, libc::SIG_DFL) };
    // SAFETY: the closure makes only system calls, which are safe after fork.
    unsafe {
        command.pre_exec(move || {
            // SIGKILL cannot be forwarded, so the kernel is asked to.
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            libc::signal(SIGCHLD, on_child);
            set_mask(&mask);
            Ok(())
        });
    }
    let mut program = command.spawn().inspect_err(|_| set_mask(&mask))?;
    PROGRAM.store(program.id() as i32, Ordering::Relaxed);

    // SAFETY: all zeroes is a valid sigaction.
    let mut action: libc::sigaction = unsafe { mem::zeroed() };
    action.sa_sigaction = forward as *const () as usize;
    action.sa_flags = libc::SA_SIGINFO | libc::SA_RESTART;
    let before = FORWARDED.map(|signal| (signal, replace_action(signal, &action)));
    set_mask(&mask);
    let status = program.wait();
    for (signal, action) in &before {
        replace_action(*signal, action);
    }
    status
}

extern "C" fn forward(signal: c_int, info: &libc::siginfo_t, _: *mut c_void) {
    let program = PROGRAM.load(Ordering::Relaxed);
    // SAFETY: each forwarded signal has a sender's id, which is 0 for the kernel.
    let sender = unsafe { info.si_pid() };
    // A terminal signals the whole foreground group, so the program has had these already.
    let from_terminal = sender == 0 && info.si_code != 0 && matches!(signal, SIGINT | SIGQUIT | SIGWINCH);
    if !from_terminal && sender != program {
        // SAFETY: kill is safe in a signal handler.
        unsafe { libc::kill(program, signal) };
    }
}

fn block_forwarded() -> libc::sigset_t {
    // SAFETY: both sets are valid, and the first is initialized before use.
    unsafe {
        let (mut set, mut before) = mem::zeroed();
        libc::sigemptyset(&mut set);
        for signal in FORWARDED {
            libc::sigaddset(&mut set, signal);
        }
        libc::sigprocmask(libc::SIG_BLOCK, &set, &mut before);
        before
    }
}

fn set_mask(mask: &libc::sigset_t) {
    // SAFETY: the set is valid.
    unsafe { libc::sigprocmask(libc::SIG_SETMASK, mask, ptr::null_mut()) };
}

fn replace_action(signal: c_int, action: &libc::sigaction) -> libc::sigaction {
    // SAFETY: the action is `forward`, which is safe at any moment, or one that was in place before.
    unsafe {
        let mut before = mem::zeroed();
        libc::sigaction(signal, action, &mut before);
        before
    }
}

//! The probe: the library that `robjc leaks`, `robjc messages` and `robjc run --zombies` preload ahead of the runtime.
//!
//! It stands in front of `malloc` and the messengers, hears from the runtime through [`interface`], and reports to the tool
//! through its log and the board. Its own memory bypasses its `malloc`. Without the tool, it passes every call on.

#![cfg(target_os = "linux")]

#[macro_use]
mod next;

mod allocation;
#[path = "../../src/services/inspection/interface.rs"]
#[allow(dead_code, reason = "the runtime uses the rest")]
mod interface;
mod leaks;
mod log;
mod messages;
mod session;
mod sys;
mod thread;
mod zombies;

use robjc_protocol::Task;

use interface::{Attach, Probe, Runtime};

const NO_HOOKS: Probe = Probe { born: None, died: None, retained: None, sent: None, misused: None };

const _: Attach = robjc_probe_1;

/// A program with the runtime built in calls this after the preloaded runtime has, and so takes its place.
#[unsafe(no_mangle)]
extern "C" fn robjc_probe_1(runtime: &'static Runtime) -> Option<&'static Probe> {
    messages::find_messengers();
    let session = session::get()?;
    if session::adopt(runtime) {
        // SAFETY: the handlers stay loaded.
        unsafe { libc::pthread_atfork(Some(before_fork), Some(after_fork), Some(in_child)) };
        if let Task::Leaks = session.task {
            leaks::exit::check_at_exit();
        }
    }
    Some(match session.task {
        Task::Leaks => &leaks::HOOKS,
        Task::Zombies => &zombies::HOOKS,
        Task::Messages { .. } => &messages::HOOKS,
    })
}

extern "C" fn before_fork() {
    leaks::heap::freeze();
}

extern "C" fn after_fork() {
    leaks::heap::thaw();
}

extern "C" fn in_child() {
    let id_in_parent = thread::current().id();
    session::after_fork();
    messages::after_fork();
    leaks::heap::after_fork(id_in_parent);
    leaks::heap::thaw();
}

//! The two moments of a check: when the program begins to exit, and after its last exit handler.

use std::ffi::{c_int, c_void};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use robjc_protocol::Record;

use super::{scan, summary, threads};
use crate::{allocation, session, thread};

pub fn check_at_exit() {
    unsafe extern "C" {
        fn __cxa_atexit(handler: extern "C" fn(*mut c_void), argument: *mut c_void, image: *mut c_void) -> c_int;
    }
    // Handlers run in reverse, and one that belongs to no image is not run early with an image's destructors.
    // SAFETY: the probe stays loaded.
    unsafe { __cxa_atexit(check, std::ptr::null_mut(), std::ptr::null_mut()) };
}

/// `main` returns into the C library's own `exit`, which first destroys the thread's C++ variables.
fn watch_for_return_from_main() {
    unsafe extern "C" {
        fn __cxa_thread_atexit_impl(
            handler: extern "C" fn(*mut c_void),
            argument: *mut c_void,
            image: *mut c_void,
        ) -> c_int;
    }
    if session::seeks_leaks() {
        // SAFETY: the last argument is an address in the probe.
        unsafe { __cxa_thread_atexit_impl(exit_begins, std::ptr::null_mut(), exit_begins as *mut c_void) };
    }
}

#[used]
#[unsafe(link_section = ".init_array")]
static CONSTRUCTOR: extern "C" fn() = {
    extern "C" fn construct() {
        threads::note_first();
        watch_for_return_from_main();
    }
    construct
};

next! {
    fn exit(status: c_int) -> (), or ();
}

#[unsafe(export_name = "exit")]
unsafe extern "C-unwind" fn exit_from_any_thread(status: c_int) {
    exit_begins(std::ptr::null_mut());
    // SAFETY: the caller's promise.
    unsafe { exit(status) }
}

extern "C" fn exit_begins(_: *mut c_void) {
    static HAS_BEGUN: AtomicBool = AtomicBool::new(false);
    if can_check() && !HAS_BEGUN.swap(true, Relaxed) {
        thread::unnoticed(scan::excuse_what_variables_reach);
    }
}

/// A signal handler may call `exit` while the thread holds the heap's lock.
fn can_check() -> bool {
    session::seeks_leaks() && session::has_started() && !thread::current().is_busy.get()
}

extern "C" fn check(_: *mut c_void) {
    if !can_check() {
        return;
    }
    thread::unnoticed(|| {
        let lost = match allocation::is_in_use() {
            true => scan::unreachable().map_err(|error| format!("its memory could not be read: {error}")),
            false => Err("another allocator comes before the tool's".into()),
        };
        session::send(&lost.map_or_else(Record::Unchecked, |lost| Record::Leaks(summary::of(&lost))));
    });
}

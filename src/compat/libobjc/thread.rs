//! GCC's thread functions, over POSIX threads.
//!
//! The runtime itself needs no notice of a thread; the count and the flag are kept for the programs that read them.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::{AcqRel, Relaxed, Release};

use crate::core::dispatch::{Sel, lookup};
use crate::core::object::Object;
use crate::sys::hook::Hook;

/// Called once, on the first thread that `objc_thread_detach` starts.
pub type ThreadCallback = Option<unsafe extern "C-unwind" fn()>;

/// What `pthread_join` would find behind the result of a thread that called `objc_thread_exit`.
#[unsafe(no_mangle)]
pub static __objc_thread_exit_status: AtomicI32 = AtomicI32::new(0);

/// 1 once a thread has been detached or added.
#[unsafe(no_mangle)]
pub static __objc_is_multi_threaded: AtomicI32 = AtomicI32::new(0);

/// The main thread, and those detached or added that have not yet left.
#[unsafe(no_mangle)]
pub static __objc_runtime_threads_alive: AtomicI32 = AtomicI32::new(1);

/// The function that `objc_set_thread_callback` set.
#[unsafe(no_mangle)]
pub static _objc_became_multi_threaded: Hook<unsafe extern "C-unwind" fn()> = Hook::empty();

thread_local! {
    static DATA: Cell<*mut c_void> = const { Cell::new(ptr::null_mut()) };
}

// The `libc` crate declares these as unable to unwind, but `pthread_exit` unwinds the whole thread.
unsafe extern "C-unwind" {
    fn pthread_exit(result: *mut c_void) -> !;
    fn pthread_create(
        thread: *mut libc::pthread_t,
        attributes: *const libc::pthread_attr_t,
        start: unsafe extern "C-unwind" fn(*mut Message) -> *mut c_void,
        argument: *mut Message,
    ) -> c_int;
}

#[repr(C)]
struct Message {
    receiver: Object,
    selector: Sel,
    argument: Option<Object>,
}

/// # Safety
/// `message` is a box that the caller gives up, and its method takes one object.
unsafe extern "C-unwind" fn run(message: *mut Message) -> *mut c_void {
    // SAFETY: passed on from the caller.
    unsafe {
        let Message { receiver, selector, argument } = *Box::from_raw(message);
        if __objc_is_multi_threaded.swap(1, AcqRel) == 0
            && let Some(callback) = _objc_became_multi_threaded.get()
        {
            callback();
        }
        let method = lookup::for_send(receiver, selector);
        method.cast::<unsafe extern "C-unwind" fn(Object, Sel, Option<Object>)>()(receiver, selector, argument);
    }
    objc_thread_remove();
    ptr::null_mut()
}

/// Sends a message with one object argument on a new thread. Returns the thread's identifier, or NULL on failure.
/// @header thr.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_thread_detach(
    selector: Option<Sel>,
    receiver: Option<Object>,
    argument: Option<Object>,
) -> *mut c_void {
    let (Some(selector), Some(receiver)) = (selector, receiver) else { return ptr::null_mut() };
    let message = Box::into_raw(Box::new(Message { receiver, selector, argument }));
    let mut thread = 0;
    __objc_runtime_threads_alive.fetch_add(1, Relaxed);
    // SAFETY: the box goes to the new thread, or is taken back if there is none.
    unsafe {
        if pthread_create(&mut thread, ptr::null(), run, message) != 0 {
            drop(Box::from_raw(message));
            objc_thread_remove();
            return ptr::null_mut();
        }
        libc::pthread_detach(thread);
    }
    thread as *mut c_void
}

/// Sets the function to call when the program detaches its first thread, and returns the previous one.
/// @header thr.h
/// @type function: objc_thread_callback
/// @type return: objc_thread_callback
#[unsafe(no_mangle)]
pub extern "C" fn objc_set_thread_callback(function: ThreadCallback) -> ThreadCallback {
    _objc_became_multi_threaded.replace(function)
}

/// Ends the calling thread.
/// @header thr.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_thread_exit() -> c_int {
    objc_thread_remove();
    // SAFETY: the caller's frames may be unwound.
    unsafe { pthread_exit(__objc_thread_exit_status.as_ptr().cast()) }
}

/// The calling thread's identifier.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_id() -> *mut c_void {
    // SAFETY: it has no requirement.
    (unsafe { libc::pthread_self() }) as *mut c_void
}

/// Lets other threads run.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_yield() {
    std::thread::yield_now();
}

/// The calling thread's policy and priority.
fn scheduling() -> Option<(c_int, libc::sched_param)> {
    let (mut policy, mut parameters) = (0, libc::sched_param { sched_priority: 0 });
    // SAFETY: both results have room.
    let status = unsafe { libc::pthread_getschedparam(libc::pthread_self(), &mut policy, &mut parameters) };
    (status == 0).then_some((policy, parameters))
}

/// Sets the calling thread's priority to the nearest that its scheduling policy allows. Returns 0, or -1 on failure.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_set_priority(priority: c_int) -> c_int {
    let Some((policy, mut parameters)) = scheduling() else { return -1 };
    // SAFETY: the calls only read their arguments.
    unsafe {
        parameters.sched_priority =
            priority.min(libc::sched_get_priority_max(policy)).max(libc::sched_get_priority_min(policy));
        if libc::pthread_setschedparam(libc::pthread_self(), policy, &parameters) == 0 { 0 } else { -1 }
    }
}

/// The calling thread's priority, or -1 on failure.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_get_priority() -> c_int {
    scheduling().map_or(-1, |(_, parameters)| parameters.sched_priority)
}

/// Stores one pointer for the calling thread. Returns 0.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_set_data(value: *mut c_void) -> c_int {
    DATA.set(value);
    0
}

/// The pointer that the calling thread stored, or NULL.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_get_data() -> *mut c_void {
    DATA.get()
}

/// Counts a thread that `objc_thread_detach` did not start.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_add() {
    __objc_is_multi_threaded.store(1, Release);
    __objc_runtime_threads_alive.fetch_add(1, Relaxed);
}

/// Stops counting the calling thread.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_remove() {
    __objc_runtime_threads_alive.fetch_sub(1, Relaxed);
}

//! Throwing. The unwinder's cost is per frame, so `throw_frame!` calls it from the exported function's own frame, and
//! the functions here run before it or after it has failed.

use std::ffi::{c_int, c_void};

use super::header::{Exception, Vendor};
use super::unwinder::{self, Actions, Reason};
use super::{cxx, handler, hooks, uncaught};
use crate::core::dispatch;
use crate::core::object::Object;
use crate::sys::log::Text;
use crate::sys::options::Opt;

/// Makes the exception that carries `object`, unless throwing it means rethrowing another.
pub extern "C-unwind" fn prepare(object: Option<Object>) -> Exception {
    handler::rethrow_if_token(handler::pointer(object));
    if let Some(exception) = object.and_then(mistaken_for_object) {
        // SAFETY: the handler that it landed in never began, so it is still in flight.
        unsafe { resume(exception) }
    }
    if hooks::BOX_CHOOSER.get().is_some() {
        unbox(object);
    }
    let object = hooks::PREPROCESSOR.get().map_or(object, |preprocess| preprocess(object));
    let runtime = cxx::runtime();
    let exception = Exception::new(object, runtime.map_or(Vendor::Libstdcxx, cxx::Runtime::vendor));
    if let Some(runtime) = runtime {
        enlist(exception, runtime);
    }
    if Opt::PrintExceptions.is_on() || Opt::PrintExceptionThrow.is_on() {
        print(exception, object);
    }
    exception
}

/// g++ gives its Objective-C handlers C++'s personality, so `@throw;` passes the exception itself for the object.
fn mistaken_for_object(object: Object) -> Option<Exception> {
    // SAFETY: an aligned object is not tagged, so it has a first word; no isa looks like a C++ exception class.
    unsafe {
        let address = Some(object.as_ptr().cast::<u64>()).filter(|address| address.is_aligned())?;
        Vendor::of_class(address.read()).and_then(|_| Exception::at(address.cast()))
    }
}

/// Lets an object that wraps another language's exception throw that instead.
pub fn unbox(object: Option<Object>) {
    if let Some(object) = object.filter(|object| dispatch::responds(object.class(), sel!(c"rethrow"))) {
        // SAFETY: the method takes nothing, and its result is not used.
        unsafe { send!(object, c"rethrow" => ()) };
    }
}

fn enlist(exception: Exception, runtime: &cxx::Runtime) {
    runtime.count(exception);
    uncaught::watch(runtime);
}

/// The personality routine of the throwing frame, which is the first to hear that the search is over. If the handler
/// that it found is not in Objective-C, it may belong to a C++ runtime that came with `dlopen` and is still unknown.
pub extern "C" fn depart(_version: c_int, actions: Actions, _class: u64, exception: Exception) -> Reason {
    if actions & unwinder::SEARCHING == 0
        && let Some(own) = exception.own().filter(|own| !own.is_counted.get())
        && let Some(runtime) = if own.is_claimed.get() { cxx::runtime() } else { cxx::runtime_in_use() }
    {
        enlist(exception, runtime);
    }
    unwinder::CONTINUE
}

/// Throws an exception again, or carries on a forced unwind.
///
/// # Safety
/// Nothing will delete the exception but the handler that catches it next.
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn resume(exception: Exception) -> ! {
    extern "C" fn unchanged(exception: Exception) -> Exception {
        exception
    }
    super::throw_frame!(unchanged, unwinder::_Unwind_Resume_or_Rethrow)
}

#[cold]
fn print(exception: Exception, object: Option<Object>) {
    unsafe extern "C" {
        fn backtrace(frames: *mut *mut c_void, capacity: c_int) -> c_int;
        fn backtrace_symbols_fd(frames: *const *mut c_void, count: c_int, file: c_int);
    }
    let name = Text(object.map_or(c"nil", |object| object.class().name()));
    inform!("EXCEPTIONS: throwing {:p} (object {:p}, a {name})", exception.as_ptr(), handler::pointer(object));
    if Opt::PrintExceptionThrow.is_on() {
        let mut frames = [std::ptr::null_mut(); 256];
        // SAFETY: the first call fills at most the buffer, and the second reads what was filled.
        unsafe {
            let count = backtrace(frames.as_mut_ptr(), frames.len() as c_int);
            backtrace_symbols_fd(frames.as_ptr(), count, libc::STDERR_FILENO);
        }
    }
}

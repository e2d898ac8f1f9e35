//! The end of a program whose exception nothing catches: the uncaught exception handler runs once, then C++'s
//! terminate handler if there is a C++ runtime, then `abort`.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::cxx::{self, TerminateHandler};
use super::header::Exception;
use super::{handler, hooks};
use crate::sys::hook::Hook;
use crate::sys::log::Text;

static NEXT_TERMINATE_HANDLER: Hook<TerminateHandler> = Hook::empty();

/// Where a throw ends up when the unwinder finds no handler. The stack is still whole, for a debugger to see.
///
/// # Safety
/// The unwinder has just found no handler for the exception.
pub unsafe extern "C-unwind" fn give_up(exception: Exception) -> ! {
    cxx::runtime_in_use();
    // SAFETY: the caller's promise.
    unsafe { handler::begin(exception) };
    terminate()
}

pub extern "C-unwind" fn terminate() -> ! {
    let runtime = cxx::runtime_in_use();
    let is_reported = report();
    match runtime {
        Some(runtime) => (runtime.terminate)(),
        None if is_reported => std::process::abort(),
        None if handler::current().is_some() => fatal!("terminating due to an uncaught exception of another language"),
        None => fatal!("terminating with no exception being handled"),
    }
}

/// The terminate handler in the header of each exception that the runtime throws. libc++abi's `std::terminate` calls it
/// in place of the program's, so it must not call that function in turn.
pub extern "C-unwind" fn handle_termination() -> ! {
    let runtime = cxx::runtime_in_use();
    report();
    runtime.and_then(|runtime| (runtime.get_terminate)()).map_or_else(|| std::process::abort(), |handler| handler())
}

/// Tells of the current exception if it is an Objective-C one that has not been told of.
fn report() -> bool {
    let Some(object) = handler::current().and_then(Exception::object) else { return false };
    if handler::mark_reported() {
        // The handler may free the object.
        let name = Text(object.map_or(c"nil", |object| object.class().name()));
        if let Some(handler) = hooks::UNCAUGHT_HANDLER.get() {
            handler(object);
        }
        inform!("terminating due to uncaught exception of class {name}");
    }
    true
}

/// C++ code that rethrows an object in vain goes straight to `std::terminate`. If the program has an uncaught exception
/// handler, this puts it in that path.
pub fn watch(runtime: &cxx::Runtime) {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);

    extern "C-unwind" fn on_terminate() -> ! {
        report();
        NEXT_TERMINATE_HANDLER.get().map_or_else(|| std::process::abort(), |next| next())
    }

    if !IS_WATCHING.load(Relaxed) && hooks::UNCAUGHT_HANDLER.get().is_some() && !IS_WATCHING.swap(true, Relaxed) {
        NEXT_TERMINATE_HANDLER.replace((runtime.set_terminate)(on_terminate));
    }
}

//! `@synchronized`.

use std::ffi::c_int;

use crate::core::object::{Object, monitor};
use crate::sys::Bool;
use crate::sys::options::{Level, Opt};

const SUCCESS: c_int = 0;
const NOT_OWNING_THREAD: c_int = -1;

/// Takes an object's recursive lock, and returns `OBJC_SYNC_SUCCESS`. Nil takes no lock.
/// @header objc-sync.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_sync_enter(object: Option<Object>) -> c_int {
    match object {
        Some(object) => monitor::enter(object.address()),
        None => report_nil(),
    }
    SUCCESS
}

/// Takes an object's recursive lock, unless another thread holds it.
/// @header objc-sync.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_sync_try_enter(object: Option<Object>) -> Bool {
    if object.is_none() {
        report_nil();
    }
    object.is_none_or(|object| monitor::try_enter(object.address())).into()
}

/// Gives up an object's lock once. Returns `OBJC_SYNC_NOT_OWNING_THREAD_ERROR` if this thread does not hold it.
/// @header objc-sync.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_sync_exit(object: Option<Object>) -> c_int {
    match object {
        Some(object) if !monitor::exit(object.address()) => {
            report(Opt::DebugSyncErrors, format_args!("objc_sync_exit({object:p}) returned error {NOT_OWNING_THREAD}"));
            NOT_OWNING_THREAD
        }
        _ => SUCCESS,
    }
}

#[cold]
fn report_nil() {
    report(Opt::DebugNilSync, format_args!("NIL SYNC DEBUG: @synchronized(nil) locks nothing"));
}

#[cold]
fn report(option: Opt, message: std::fmt::Arguments) {
    match option.level() {
        Level::Fatal => fatal!("{message}"),
        Level::On => inform!("{message}"),
        Level::Unset | Level::Off => {}
    }
}

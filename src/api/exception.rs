//! Throwing and catching.

use std::ffi::c_void;

use crate::core::object::Object;
use crate::services::exception::hooks::{self, Matcher, Preprocessor, UncaughtHandler};
use crate::services::exception::unwinder::{self};
use crate::services::exception::{Exception, handler, throw, throw_frame, uncaught};

/// Throws an object, which may be nil. An instance of a class of Apple's ABI is retained until its last handler ends;
/// any other that is counted, until a handler gets it.
/// @header objc-exception.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_exception_throw(exception: Option<Object>) -> ! {
    throw_frame!(throw::prepare, unwinder::_Unwind_RaiseException)
}

/// Throws the exception of the innermost running handler again.
/// @header objc-exception.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_exception_rethrow() -> ! {
    // Some compilers also pass that exception.
    handler::rethrow()
}

/// Starts a handler for the exception that the unwinder delivered, and returns the thrown object.
/// @header objc-exception.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_begin_catch(exception: *mut c_void) -> Option<Object> {
    // SAFETY: a landing pad passes on what it was given. It uses the result only if it caught an object.
    unsafe { Object::from_ptr(handler::begin(Exception::at(exception)?)) }
}

/// Ends the innermost handler, and frees its exception unless that was rethrown.
/// @header objc-exception.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_end_catch() {
    // SAFETY: compiled code calls this as a handler ends.
    unsafe { handler::end() }
}

/// Ends the program as an uncaught exception does, through C++'s terminate handler if it uses C++.
/// @header objc-exception.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_terminate() -> ! {
    uncaught::terminate()
}

/// Sets the function that sees, and may replace, each object before it is thrown. Returns the previous one, never NULL.
/// @header objc-exception.h
/// @type preprocessor: objc_exception_preprocessor
/// @type return: objc_exception_preprocessor
#[unsafe(no_mangle)]
pub extern "C" fn objc_setExceptionPreprocessor(preprocessor: Option<Preprocessor>) -> Preprocessor {
    hooks::PREPROCESSOR.replace(preprocessor).unwrap_or(hooks::default_preprocessor)
}

/// Sets the function that decides whether a clause for a class catches an object. Returns the previous one, never NULL.
/// @header objc-exception.h
/// @type matcher: objc_exception_matcher
/// @type return: objc_exception_matcher
#[unsafe(no_mangle)]
pub extern "C" fn objc_setExceptionMatcher(matcher: Option<Matcher>) -> Matcher {
    hooks::MATCHER.replace(matcher).unwrap_or(hooks::default_matcher)
}

/// Sets the function that is given an uncaught object before the program aborts. Returns the previous one, never NULL.
/// @header objc-exception.h
/// @type handler: objc_uncaught_exception_handler
/// @type return: objc_uncaught_exception_handler
#[unsafe(no_mangle)]
pub extern "C" fn objc_setUncaughtExceptionHandler(handler: Option<UncaughtHandler>) -> UncaughtHandler {
    hooks::UNCAUGHT_HANDLER.replace(handler).unwrap_or(hooks::default_uncaught_handler)
}

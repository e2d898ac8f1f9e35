//! Throwing and catching, and the personality routine of each ABI.

use std::ffi::{c_int, c_void};

use crate::exception::hooks::{self, Matcher, Preprocessor, UncaughtHandler};
use crate::exception::personality::{self, Dialect};
use crate::exception::unwinder::{self, Actions, Frame, Reason};
use crate::exception::{Exception, handler, throw, throw_frame, uncaught};
use crate::object::Object;

/// Throws an object, which may be nil. An instance of a class of Apple's ABI is retained until its last handler ends.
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
    // The GNUstep ABIs also pass that exception.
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
pub extern "C-unwind" fn objc_end_catch() {
    handler::end();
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

/// With 0, an object passed to `__cxa_throw` is caught by its declared class, not its own. Returns the previous value.
/// @header runtime.h
#[cfg(target_os = "linux")]
#[unsafe(no_mangle)]
pub extern "C" fn objc_set_apple_compatible_objcxx_exceptions(is_compatible: c_int) -> c_int {
    (!hooks::MATCHES_STATIC_TYPE.swap(is_compatible == 0, std::sync::atomic::Ordering::Relaxed)).into()
}

macro_rules! personalities {
    ($($(#[$attribute:meta])* $name:ident: $dialect:expr;)*) => {$(
        $(#[$attribute])*
        #[unsafe(no_mangle)]
        unsafe extern "C-unwind" fn $name(
            version: c_int,
            actions: Actions,
            _class: u64,
            exception: Option<Exception>,
            frame: Frame,
        ) -> Reason {
            match exception.filter(|_| version == 1) {
                Some(exception) => personality::visit($dialect, actions, exception, frame),
                None => unwinder::REFUSED,
            }
        }
    )*};
}

const LIKE_CXX: Dialect = Dialect { names_classes: false, takes_object: false, rethrows_unseen: false };

personalities! {
    __objc_personality_v0: LIKE_CXX;
    #[cfg(target_os = "linux")]
    __gnu_objc_personality_v0: Dialect { names_classes: true, takes_object: true, ..LIKE_CXX };
    #[cfg(target_os = "linux")]
    __gnustep_objc_personality_v0: Dialect { names_classes: true, ..LIKE_CXX };
    #[cfg(target_os = "linux")]
    __gnustep_objcxx_personality_v0: Dialect { rethrows_unseen: true, ..LIKE_CXX };
}

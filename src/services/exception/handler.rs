//! Each thread's stack of running Objective-C handlers, and who frees the exception when one ends.
//!
//! With a C++ runtime present, a handler of a C++-shaped exception is one of its handlers too, so that `throw;` and
//! `std::current_exception` work inside `@catch`.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::{NonNull, null_mut};

use super::header::Exception;
use super::{cxx, throw};
use crate::core::class::Class;
use crate::core::object::{self, Object};
use crate::sys::options::Opt;
use crate::sys::thread;

/// The innermost handler lies here, so only nested ones are allocated.
struct Handlers {
    innermost: Cell<Handler>,
    /// Passed from the personality routine to the `objc_begin_catch` that follows.
    box_class: Cell<Option<Class>>,
    is_reported: Cell<bool>,
}

#[derive(Clone, Copy)]
struct Handler {
    /// `None` outside all handlers.
    exception: Option<Exception>,
    /// What the handler was given.
    value: *mut c_void,
    owner: Owner,
    outer: Option<NonNull<Handler>>,
}

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Owner {
    /// The handler deletes the exception when it ends: it has a reference, or another language's sole ownership.
    Handler = 0,
    /// The C++ runtime is told when the handler ends.
    Cxx,
    /// Another language's exception that is in flight again, or belongs to a handler further out.
    Elsewhere,
    /// The object that wraps another language's exception.
    Box,
}

// SAFETY: zero is no handler, and its cells keep it from being `Sync`.
unsafe impl thread::StartsAsZero for Handlers {}

per_thread! {
    fn state() -> Handlers
}

pub fn expect_box(class: Option<Class>) {
    state().box_class.set(class);
}

/// Starts a handler, and gives the object if there is one.
///
/// # Safety
/// The exception has just landed, or found no handler.
pub unsafe fn begin(exception: Exception) -> *mut c_void {
    if Opt::PrintExceptions.is_on() {
        inform!("EXCEPTIONS: handling exception {:p}", exception.as_ptr());
    }
    let mut value = exception.object().map_or(exception.value(), pointer);
    let is_from_cxx = exception.vendor().is_some() && exception.own().is_none();
    let runtime = if is_from_cxx { cxx::runtime_in_use() } else { cxx::runtime() };
    let owner = if let Some(class) = state().box_class.take() {
        value = make_box(class, exception);
        Owner::Box
    } else if let Some(runtime) = runtime.filter(|runtime| runtime.adopts(exception)) {
        runtime.count(exception);
        // SAFETY: the exception has this runtime's shape, and the caller's promise holds.
        unsafe { (runtime.begin_catch)(exception) };
        Owner::Cxx
    } else if exception.own().is_none() && set_outermost_owner(exception, Owner::Handler) {
        Owner::Elsewhere
    } else {
        Owner::Handler
    };
    state().is_reported.set(false);
    let outer = state().innermost.get();
    let outer = outer.exception.map(|_| NonNull::from(Box::leak(Box::new(outer))));
    state().innermost.set(Handler { exception: Some(exception), value, owner, outer });
    value
}

/// # Safety
/// The innermost handler is over, and does not use its exception again.
pub unsafe fn end() {
    if Opt::PrintExceptions.is_on() {
        inform!("EXCEPTIONS: finishing handler");
    }
    let handler = state().innermost.get();
    let Some(exception) = handler.exception else { return };
    // SAFETY: `begin` boxed the outer handler, and made `owner` responsible for the exception.
    unsafe {
        let none = Handler { exception: None, ..handler };
        state().innermost.set(handler.outer.map_or(none, |outer| *Box::from_raw(outer.as_ptr())));
        match (handler.owner, cxx::runtime()) {
            (Owner::Handler, _) => exception.delete(),
            (Owner::Cxx, Some(runtime)) => (runtime.end_catch)(),
            _ => {}
        }
    }
}

/// Finishes with an exception at once, for a handler that will not say when it ends, and gives its object.
///
/// # Safety
/// The exception has just landed, and the caller does not use it again.
pub unsafe fn hand_over(exception: Exception, box_class: Option<Class>) -> *mut c_void {
    if let Some(class) = box_class {
        return make_box(class, exception);
    }
    let object = exception.object().flatten();
    if let Some(object) = object.filter(|_| exception.retains_object()) {
        // SAFETY: the reference is new.
        unsafe { object::autorelease(object::retain(object)) };
    }
    if cxx::runtime().is_some() {
        // SAFETY: the caller's promise.
        unsafe {
            begin(exception);
            end();
        }
    } else {
        // SAFETY: the flight is over, and its reference has no other heir.
        unsafe { exception.delete() };
    }
    pointer(object)
}

/// The exception of the innermost handler of either language, as far as that can be told.
pub fn current() -> Option<Exception> {
    let handler = state().innermost.get();
    let own = handler.exception.filter(|_| handler.owner != Owner::Cxx && handler.owner != Owner::Box);
    own.or_else(|| cxx::runtime()?.innermost_caught())
}

/// Whether this is the first call since a handler began. Several paths to `abort` lead through one another.
pub fn mark_reported() -> bool {
    !state().is_reported.replace(true)
}

/// Sends the innermost handler's exception on its way again.
pub fn rethrow() -> ! {
    if Opt::PrintExceptions.is_on() {
        inform!("EXCEPTIONS: rethrowing current exception");
    }
    let handler = state().innermost.get();
    let Some(exception) = handler.exception.filter(|_| handler.owner != Owner::Cxx) else {
        match cxx::runtime().filter(|runtime| runtime.innermost_caught().is_some()) {
            Some(runtime) => (runtime.rethrow)(),
            None => fatal!("objc_exception_rethrow was called with no exception being handled"),
        }
    };
    if let Some(own) = exception.own() {
        own.is_counted.set(false);
        own.is_claimed.set(false);
        // SAFETY: it is the runtime's own. The handler keeps its reference, and the flight needs another.
        unsafe { exception.add_reference() };
    } else if handler.owner == Owner::Box {
        // SAFETY: the value is what `make_box` returned.
        throw::unbox(unsafe { Object::from_ptr(handler.value) });
    } else {
        set_outermost_owner(exception, Owner::Elsewhere);
    }
    // SAFETY: no handler will delete it now.
    unsafe { throw::resume(exception) }
}

/// In some dialects, `@throw;` throws whatever the handler was given, which in `@catch (...)` need not be an object.
/// This rethrows the handler's exception if `value` is such a token, and otherwise returns.
pub fn rethrow_if_token(value: *mut c_void) {
    let handler = state().innermost.get();
    if handler.value == value && handler.exception.is_some_and(|exception| exception.value() == value) {
        rethrow();
    }
    if let Some(runtime) = cxx::runtime()
        && let Some(exception) = runtime.innermost_caught()
        && value == if runtime.adopts(exception) { exception.value() } else { null_mut() }
    {
        (runtime.rethrow)();
    }
}

/// Another language's exception has no count, so of the nested handlers that share one, the outermost owns it.
/// Returns whether any handler has this exception.
fn set_outermost_owner(exception: Exception, owner: Owner) -> bool {
    let (mut next, mut outermost) = (NonNull::new(state().innermost.as_ptr()), None);
    // SAFETY: the records are this thread's, and no reference to one is live.
    unsafe {
        while let Some(handler) = next.filter(|handler| handler.read().exception == Some(exception)) {
            outermost = next.filter(|_| handler.read().owner != Owner::Box);
            next = handler.read().outer;
        }
        outermost.map(|mut handler| handler.as_mut().owner = owner).is_some()
    }
}

fn make_box(class: Class, exception: Exception) -> *mut c_void {
    // SAFETY: that is the method which the hook promises.
    unsafe { send!(class, c"exceptionWithForeignException:", exception.as_ptr() => *mut c_void) }
}

pub fn pointer(object: Option<Object>) -> *mut c_void {
    object.map_or(null_mut(), |object| object.as_ptr().cast())
}

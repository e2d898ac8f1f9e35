//! Sends that the runtime wants to see although their answer is cached.
//!
//! The cache hides the answers for an intercepted name, so each such send takes the slow path, which calls this file.
//! That is every name in a program built with ThreadSanitizer, which must be told of the order that sends imply.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::selector::Marks;
use super::{Imp, Name, Sel, cache};
use crate::core::class::{Class, Realized, tree};
use crate::core::object::Object;
use crate::core::runtime::Runtime;
use crate::sys::tsan;
use crate::upward;

/// Whether `upward::sent` hears of the sends that take a slow path.
static IS_WATCHED: AtomicBool = AtomicBool::new(false);
static ARE_ALL_HIDDEN: AtomicBool = AtomicBool::new(false);

/// Has `upward::sent` hear of each send of this name. Call it before any cache is filled.
pub fn watch_name(name: Name) {
    IS_WATCHED.store(true, Relaxed);
    name.mark(Marks::INTERCEPTED);
}

/// Has it hear of every send, or stops that.
pub fn watch_all(is_on: bool, runtime: &mut Runtime) {
    IS_WATCHED.fetch_or(is_on, Relaxed);
    ARE_ALL_HIDDEN.store(is_on, Relaxed);
    tree::roots(runtime).collect::<Vec<_>>().into_iter().for_each(|root| cache::flush(root, runtime));
}

/// Each slow path of a send calls this, once the method has been searched from `class`.
#[inline]
pub fn note_send(receiver: Object, class: Class, selector: Sel) {
    if IS_WATCHED.load(Relaxed) {
        upward::sent(receiver, class, selector);
    }
}

/// From now on `upward::intercept` may put another function in the place of each send of this name, but those to `super`.
pub fn begin(name: Name) {
    if !has_begun(name) {
        let runtime = &mut Runtime::lock();
        // First, since a thread that sees the mark goes on at once. No cache is filled meanwhile.
        cache::hide(name, runtime);
        name.mark(Marks::INTERCEPTED);
        upward::methods_changed();
    }
}

#[inline]
pub fn has_begun(name: Name) -> bool {
    name.marks().contains(Marks::INTERCEPTED)
}

#[inline]
pub fn applies_to(name: Name) -> bool {
    has_begun(name) || tsan::is_present() || ARE_ALL_HIDDEN.load(Relaxed)
}

/// What to call instead of the method, for a message that is being sent.
pub fn of_send(receiver: Object, selector: Sel) -> Option<Imp> {
    let name = selector.name();
    // A class that counts for itself does so in code that the sanitizer may not see.
    if tsan::is_present() && !receiver.is_tagged() {
        if name == sel!(c"release").name() {
            tsan::release(receiver.address());
        } else if name == sel!(c"dealloc").name() {
            tsan::acquire(receiver.address());
        }
    }
    has_begun(name).then(|| upward::intercept(receiver, name))?
}

/// The same for a lookup. Compilers pass a typed selector and call the result at once. Whoever passes an untyped one may
/// keep the result, and needs the method itself.
pub fn of_lookup(receiver: Object, selector: Sel) -> Option<Imp> {
    of_send(receiver, selector).filter(|_| !selector.types_ptr().is_null())
}

/// A send comes after the `+initialize` methods of its class, and after its method was installed.
#[inline]
pub(super) fn note_answer(class: Realized, imp: Imp) {
    if tsan::is_present() {
        class.non_meta().ancestry().for_each(|class| tsan::acquire(class.as_ptr().addr()));
        tsan::acquire(imp.address());
    }
}

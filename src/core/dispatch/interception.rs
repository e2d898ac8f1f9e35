//! Sends that the runtime wants to see although their answer is cached.
//!
//! The cache hides the answers for an intercepted name, so each such send takes the slow path, which calls this file.
//! That is every name in a program built with ThreadSanitizer, which must be told of the order that sends imply.

use super::selector::Marks;
use super::{Imp, Name, Sel, cache};
use crate::core::class::Realized;
use crate::core::object::Object;
use crate::core::runtime::Runtime;
use crate::sys::tsan;
use crate::upward;

/// From now on `upward::intercept` may put another function in the place of each send of this name, but those to `super`.
pub fn begin(name: Name) {
    if !has_begun(name) {
        let runtime = &mut Runtime::lock();
        // First, since a thread that sees the mark goes on at once. No cache is filled meanwhile.
        cache::hide(name, runtime);
        name.mark(Marks::INTERCEPTED);
    }
}

#[inline]
pub fn has_begun(name: Name) -> bool {
    name.marks().contains(Marks::INTERCEPTED)
}

#[inline]
pub fn applies_to(name: Name) -> bool {
    has_begun(name) || tsan::is_present()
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

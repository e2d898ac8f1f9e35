//! Weak references to Foundation's objects.
//!
//! Foundation's count cannot refuse a retain, and nothing tells of a last release before `-dealloc` runs. So the
//! runtime *holds* an object from its first weak store on: it owns one reference, and the object cannot die unseen.
//! A wrapper around `-release` notices when only that reference is left, clears the weak references under their lock,
//! and lets go. A weak load just before that retains a live object, and its own release repeats the check.
//!
//! This assumes nothing about where the count is or what a class's `-release` does. A release that misses the wrapper
//! can leak the object, but never leaves a pointer dangling.

use std::cell::Cell;
use std::iter::successors;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

use crate::core::class::{Class, Flags, method};
use crate::core::dispatch::{Imp, Sel, lookup};
use crate::core::object::{self, Object, side};
use crate::services::block::trampoline::{self, Closure};
use crate::sys::hook::Hook;

/// A wrapper's hidden first argument, which has the implementation that it stands in front of.
type Wrapper<R> = Closure<Hook<unsafe extern "C-unwind" fn(Object, Sel) -> R>>;

/// A `-release` in progress. The object may be gone before it ends.
struct Releasing {
    object: Object,
    class: Class,
    outer: *const Releasing,
}

thread_local! {
    static RELEASING: Cell<*const Releasing> = const { Cell::new(std::ptr::null()) };
    /// Whether `-retainCount` is to include the runtime's reference.
    static SHOWS_HOLD: Cell<bool> = const { Cell::new(false) };
}

/// Wraps the root class ahead of any weak store, since the first may come from a `-dealloc`, which must store nil.
#[inline]
pub fn expect() {
    static IS_EXPECTED: AtomicBool = AtomicBool::new(false);
    // Set last, so that no thread goes on before the wrapper is there.
    if !IS_EXPECTED.load(Acquire) {
        super::pool_class().superclass().into_iter().for_each(wrap_counting);
        IS_EXPECTED.store(true, Release);
    }
}

/// Holds the object if it is one of Foundation's. False if it is being deallocated.
pub fn prepare_store(object: Object) -> bool {
    if is_held(object) || !is_counted_by_foundation(object.class()) {
        return true;
    }
    if is_inside_release(object) {
        return false;
    }
    wrap_counting(object.class());
    object::retain(object);
    // A singleton ignores the retain, and never dies. Another thread may have taken hold first.
    if whole_count(object) < 2 || replace_held(object, true) {
        object::release(object);
    }
    true
}

fn is_held(object: Object) -> bool {
    side::get(object.address()).is_held
}

fn replace_held(object: Object, is_held: bool) -> bool {
    side::update(object.address(), |entry| std::mem::replace(&mut entry.is_held, is_held))
}

fn is_counted_by_foundation(class: Class) -> bool {
    let flags = class.flags();
    flags.contains(Flags::BARE_ROOT)
        && !flags.intersects(Flags::META | Flags::PERMANENT_INSTANCES)
        && class.lineage().last().is_some_and(|root| [c"NSObject", c"NSProxy"].contains(&root.name()))
}

/// The class tells a dead object from a new one at its address. Key-value observing takes its subclass away in `-dealloc`.
fn is_inside_release(object: Object) -> bool {
    // SAFETY: each record is in a frame further up this thread's stack.
    let record = |record: *const Releasing| unsafe { record.as_ref() };
    successors(record(RELEASING.get()), |inner| record(inner.outer))
        .any(|releasing| releasing.object == object && releasing.class.inherits_from(object.class()))
}

fn wrap_counting(class: Class) {
    static RELEASE: extern "C-unwind" fn(&Wrapper<()>, Object) = release;
    static RETAIN_COUNT: extern "C-unwind" fn(&Wrapper<usize>, Object) -> usize = retain_count;
    wrap(class, sel!(c"release"), RELEASE);
    wrap(class, sel!(c"retainCount"), RETAIN_COUNT);
}

/// Wraps the method that instances of `class` answer with. One that ends up inside two wrappers still works.
fn wrap<R: 'static>(class: Class, selector: Sel, wrapper: extern "C-unwind" fn(&Wrapper<R>, Object) -> R) {
    let wrapper = Imp::new(wrapper as *const ());
    let Some(current) = lookup::existing(class, selector) else { return };
    if trampoline::block_of(current.address()).is_some_and(|block| block.function() == wrapper.address()) {
        return;
    }
    let Some(method) = lookup::method(class, selector) else { return };
    // SAFETY: the selector fixes the method's type.
    let function = |imp: Imp| unsafe { imp.cast() };
    let (imp, closure): (_, &Wrapper<R>) = trampoline::create_closure(wrapper, Hook::new(function(current)));
    closure.captured.replace(method::set_imp(method, imp).map(function));
}

fn call_wrapped<R>(wrapper: &Wrapper<R>, object: Object, selector: Sel) -> Option<R> {
    // SAFETY: the method was sent to this object.
    wrapper.captured.get().map(|wrapped| unsafe { wrapped(object, selector) })
}

extern "C-unwind" fn release(wrapper: &Wrapper<()>, object: Object) {
    let releasing = Releasing { object, class: object.class(), outer: RELEASING.get() };
    with(&RELEASING, &raw const releasing, || call_wrapped(wrapper, object, sel!(c"release")));
    // From here `object` is only an address, until the table says that the runtime holds what is there.
    if side::may_hold(object.address()) {
        let_go_if_alone(object);
    }
}

#[inline(never)]
fn let_go_if_alone(object: Object) {
    let is_alone = || is_held(object) && whole_count(object) == 1 && replace_held(object, false);
    if is_held(object) && object::weak::release_and_clear(object, is_alone) {
        object::release(object);
    }
}

/// Hides the runtime's reference. `NSPort`, for one, closes when it sees a count of one.
extern "C-unwind" fn retain_count(wrapper: &Wrapper<usize>, object: Object) -> usize {
    let is_hidden = !SHOWS_HOLD.get() && is_held(object);
    let count = with(&SHOWS_HOLD, true, || call_wrapped(wrapper, object, sel!(c"retainCount")));
    count.unwrap_or_default().saturating_sub(is_hidden.into())
}

fn whole_count(object: Object) -> usize {
    // SAFETY: -retainCount takes nothing and returns a number.
    with(&SHOWS_HOLD, true, || unsafe { send!(object, c"retainCount" => usize) })
}

/// Gives a thread's variable a value while `body` runs, even if that throws.
#[inline]
fn with<T: Copy, R>(key: &'static std::thread::LocalKey<Cell<T>>, value: T, body: impl FnOnce() -> R) -> R {
    struct Restore<'a, T: Copy>(&'a Cell<T>, T);
    impl<T: Copy> Drop for Restore<'_, T> {
        fn drop(&mut self) {
            self.0.set(self.1);
        }
    }
    key.with(|cell| {
        let _restore = Restore(cell, cell.replace(value));
        body()
    })
}

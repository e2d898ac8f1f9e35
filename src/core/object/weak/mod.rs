//! Zeroing weak references.
//!
//! A load gives nil from the moment of the last release; the variable itself is cleared when the object is destructed.
//! A class that counts for itself takes part through `-allowsWeakReference` and `-retainWeakReference`.

mod table;

use std::sync::OnceLock;

use super::Object;
use super::count::home::Home;
use super::count::{self, root};
use crate::core::class::Class;
use crate::core::class::Conventions;
use crate::core::dispatch;
use crate::sys::log::Text;
use crate::sys::options::{Level, Opt};
use crate::upward;
use table::Fault;
pub use table::{Variable, destroy, transfer};

/// What a store does with an object that refuses weak references, as a deallocating one does.
#[derive(Clone, Copy, PartialEq)]
pub enum OnRefusal {
    /// Unless its class's conventions ask for nil.
    Abort,
    StoreNil,
}

/// Called with no lock held before each weak store of an object whose class counts for itself and has no
/// `-allowsWeakReference`. It may prepare the class, or refuse the object.
pub static STORE_HOOK: OnceLock<fn(Object) -> bool> = OnceLock::new();

/// Gives a variable its first value.
#[inline]
pub fn init(variable: &Variable, value: Option<Object>, on_refusal: OnRefusal) -> Option<Object> {
    write(value, on_refusal, |value| table::init(variable, address_of(value), || mark(value)))
}

pub fn store(variable: &Variable, value: Option<Object>, on_refusal: OnRefusal) -> Option<Object> {
    write(value, on_refusal, |value| table::store(variable, address_of(value), || mark(value)))
}

#[inline]
fn address_of(value: Option<Object>) -> usize {
    value.map_or(0, Object::address)
}

#[inline]
fn mark(value: Option<Object>) -> bool {
    value.and_then(Home::of).is_some_and(Home::mark_weak)
}

#[inline]
fn write(value: Option<Object>, on_refusal: OnRefusal, assign: impl FnOnce(Option<Object>) -> bool) -> Option<Object> {
    let custom = value.filter(|&object| !object.is_tagged() && !count::has_default_counting(object));
    let is_allowed = custom.is_none_or(allows_weak_reference);
    let is_stored = assign(value.filter(|_| is_allowed)) && is_allowed;
    let object = value?;
    if !is_stored {
        if on_refusal == OnRefusal::Abort && !object.class().follows(Conventions::DYING_WEAK_IS_NIL) {
            fatal!(
                "Cannot form weak reference to instance ({object:p}) of class {}. It is possible that this object was \
                 over-released, or is in the process of deallocation.",
                Text(object.class().name())
            );
        }
        return None;
    }
    if custom.is_some()
        && !object.class().is_meta()
        && dispatch::responds(object.class(), sel!(c"_setWeaklyReferenced"))
    {
        // SAFETY: the method takes and returns nothing.
        unsafe { send!(object, c"_setWeaklyReferenced" => ()) }
    }
    value
}

fn allows_weak_reference(object: Object) -> bool {
    object.class().ensure_initialized();
    if dispatch::responds(object.class(), sel!(c"allowsWeakReference")) {
        // SAFETY: the method takes nothing and returns a BOOL.
        unsafe { send!(object, c"allowsWeakReference" => i8) != 0 }
    } else {
        STORE_HOOK.get().is_none_or(|hook| hook(object))
    }
}

/// The variable's object, retained.
#[inline(always)]
pub fn load(variable: &Variable) -> Option<Object> {
    let retain = |address| {
        // SAFETY: the table keeps the object from being freed.
        let object = unsafe { Object::from_address(address) }?;
        count::direct_home(object)?.retain_inline().then_some(object)
    };
    table::load_inline(variable, retain).or_else(|| load_in_general(variable))
}

#[inline(never)]
fn load_in_general(variable: &Variable) -> Option<Object> {
    let loaded = table::load(variable, |address| {
        // SAFETY: the table keeps the object from being freed.
        let object = unsafe { Object::from_address(address) }?;
        count::has_default_counting(object).then(|| root::try_retain(object).then_some(object))
    });
    match loaded {
        Ok(Some(object)) => object,
        Ok(None) => load_custom(variable),
        // SAFETY: the value is nil or tagged.
        Err(value) => unsafe { Object::from_address(value) },
    }
}

#[inline(never)]
fn load_custom(variable: &Variable) -> Option<Object> {
    // Finding a method may run +initialize or a resolver, so that is done between two visits to the table.
    let mut prepared: Option<(Class, bool)> = None;
    loop {
        let mut orphan = None;
        let loaded = table::load(variable, |address| {
            // SAFETY: the table keeps the object from being freed.
            let Some(object) = (unsafe { Object::from_address(address) }) else { return Ok(None) };
            match prepared.filter(|&(class, _)| class == object.class()) {
                None => Err(object.class()),
                // SAFETY: the method takes nothing and returns a BOOL.
                Some((_, true)) => Ok((unsafe { send!(object, c"retainWeakReference" => i8) } != 0).then_some(object)),
                Some((_, false)) if !root::try_retain(object) => Ok(None),
                // Its -retain cannot fail. If that ends in the runtime's count, holding the count up makes it safe.
                // The hold ends under the lock, since it does not keep an object with a count of its own from dying.
                Some((_, false)) => {
                    let retained = upward::weak_load(object).map(count::retain);
                    orphan = root::release_was_last(object).then_some(object);
                    Ok(retained)
                }
            }
        });
        if let Some(object) = orphan {
            root::begin_dealloc(object);
        }
        match loaded {
            Ok(Ok(object)) => return object,
            Ok(Err(class)) => {
                class.ensure_initialized();
                prepared = Some((class, dispatch::responds(class, sel!(c"retainWeakReference"))));
            }
            // SAFETY: the value is nil or tagged.
            Err(value) => return unsafe { Object::from_address(value) },
        }
    }
}

/// Gives `to` its first value from `from`.
pub fn copy(to: &Variable, from: &Variable) {
    let object = load(from);
    init(to, object, OnRefusal::StoreNil);
    if let Some(object) = object {
        count::release(object);
    }
}

/// Sets every variable that points at `object` to nil. It does not read the object.
#[inline(never)]
pub(super) fn clear(object: Object) {
    table::clear_if(object.address(), || true);
}

/// For a class that counts for itself: runs `release` while no weak load of the object can run, and clears the
/// object's weak references if it says that this was the last reference. `release` must not send `-dealloc`.
pub fn release_and_clear(object: Object, release: impl FnOnce() -> bool) -> bool {
    table::clear_if(object.address(), release)
}

#[cold]
fn report(fault: Fault) {
    const CAUSE: &str = "This is probably incorrect use of objc_storeWeak() and objc_loadWeak().";
    match fault {
        Fault::Unlisted { variable } => {
            inform!("Attempted to unregister unknown __weak variable at {variable:#x}. {CAUSE}");
        }
        Fault::Overwritten { variable, found, expected } => {
            inform!("__weak variable at {variable:#x} holds {found:#x} instead of {expected:#x}. {CAUSE}");
        }
    }
    if Opt::DebugWeakErrors.level() == Level::Fatal {
        std::process::abort();
    }
}

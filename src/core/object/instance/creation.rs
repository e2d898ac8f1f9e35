//! `+alloc`, `-init` and `+new`, without the messages where the class overrides nothing.

use std::ffi::c_void;

use crate::core::class::Conventions;
use crate::core::class::initialize::{self, Cause};
use crate::core::class::{Class, Flags};
use crate::core::dispatch::Sel;
use crate::core::object::Object;
use crate::sys::log::Text;

/// What a root class's `+allocWithZone:` does.
#[inline(never)]
pub fn root_alloc_with_zone(class: Class) -> Option<Object> {
    #[inline(never)]
    fn in_general(class: Class) -> Option<Object> {
        let class = class.realize();
        match super::allocate(class.shape(), 0) {
            Some(object) => super::finish(object, class),
            None => fatal!("attempt to allocate object of class '{}' failed", Text(class.name())),
        }
    }
    class.shape().and_then(super::create_quickly).or_else(|| in_general(class))
}

/// The flag is set by `+initialize`. Until then the class gets a real message, as in objc4, unless its conventions
/// say otherwise.
#[inline]
fn has_default_alloc(class: Class, selector: impl FnOnce() -> Sel) -> bool {
    #[cold]
    fn once_initialized(class: Class, selector: Sel) -> bool {
        if class.realize().follows(Conventions::ALLOCATES_WITHOUT_MESSAGE) {
            let metaclass = class.metaclass().realize();
            initialize::ensure(metaclass, Some(Cause { class: metaclass, selector }));
        }
        class.flags().contains(Flags::DEFAULT_ALLOC)
    }
    let flags = class.flags();
    flags.contains(Flags::DEFAULT_ALLOC) || !flags.contains(Flags::INITIALIZED) && once_initialized(class, selector())
}

#[inline]
pub fn alloc_with_zone(class: Class) -> Option<Object> {
    if has_default_alloc(class, || sel!(c"allocWithZone:")) {
        return root_alloc_with_zone(class);
    }
    // SAFETY: +allocWithZone: takes a pointer and returns an object.
    unsafe { send!(class, c"allocWithZone:", std::ptr::null_mut::<c_void>() => Option<Object>) }
}

/// A new instance, if the class has these flags and nothing else stands in the way.
#[inline(always)]
fn quickly(class: Class, flags: Flags) -> Option<Object> {
    class.shape().filter(|shape| shape.flags.contains(flags)).and_then(super::create_quickly)
}

#[inline]
pub fn alloc(class: Class) -> Option<Object> {
    #[inline(never)]
    fn apart(class: Class) -> Option<Object> {
        alloc_in_general(class)
    }
    quickly(class, Flags::DEFAULT_ALLOC).or_else(|| apart(class))
}

#[inline(always)]
fn alloc_in_general(class: Class) -> Option<Object> {
    if has_default_alloc(class, || sel!(c"alloc")) {
        return root_alloc_with_zone(class);
    }
    // SAFETY: +alloc takes nothing and returns an object.
    unsafe { send!(class, c"alloc" => Option<Object>) }
}

#[inline(always)]
pub fn alloc_init(class: Class) -> Option<Object> {
    quickly(class, Flags::DEFAULT_ALLOC | Flags::DEFAULT_INIT).or_else(|| alloc_init_in_general(class))
}

#[inline(never)]
fn alloc_init_in_general(class: Class) -> Option<Object> {
    let object = alloc_in_general(class)?;
    if object.class().flags().contains(Flags::DEFAULT_INIT) {
        return Some(object);
    }
    // SAFETY: -init takes nothing and returns an object.
    unsafe { send!(object, c"init" => Option<Object>) }
}

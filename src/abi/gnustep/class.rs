//! Class records: taking them over in place, and reading them for the core.

use std::ffi::c_char;
use std::sync::atomic::Ordering::{Relaxed, Release};

use super::ivars;
use super::layout::{self, ClassRecord, field, malformed, record};
use crate::abi::gnu;
use crate::core::class::Conventions;
use crate::core::class::ivar::IvarRecord;
use crate::core::class::{Class, Flags, Format, FormatRef, InstanceLayout, MethodList, Property, Protocol};
use crate::core::runtime::Runtime;
use crate::sys::log::Text;

struct Gnustep2;

static FORMAT: FormatRef = &(&Gnustep2 as &dyn Format);

/// Linking gives a metaclass its isa.
fn is_linked(class: Class) -> bool {
    // SAFETY: in every ABI a class starts with its metaclass, and that with its isa.
    unsafe { !(*field!(class, isa)).isa.is_null() }
}

/// Readies `class` for messages, after any superclasses that are not, which may belong to images that load later.
/// Calls `linked` with each.
///
/// # Safety
/// If the class is not linked, it is in this format, and so is each superclass that is not.
pub unsafe fn link(class: Class, runtime: &mut Runtime, mut linked: impl FnMut(Class, &mut Runtime)) {
    // Empty for most classes, which follow their superclass.
    let mut subclasses = Vec::new();
    let mut next = Some(class).filter(|&class| !is_linked(class));
    while let Some(class) = next {
        let superclass = class.superclass();
        // SAFETY: the caller's promise.
        unsafe { adopt(class) };
        if let Some(unlinked) = superclass.filter(|&superclass| !is_linked(superclass)) {
            // SAFETY: the caller's promise.
            if unsafe { is_adopted(unlinked) } {
                malformed(record(class), format_args!("class '{class}' has a cycle among its superclasses"));
            }
            subclasses.push(class);
            next = superclass;
        } else {
            class.link(superclass, runtime);
            linked(class, runtime);
            next = subclasses.pop();
        }
    }
}

/// # Safety
/// The class is in this format.
unsafe fn is_adopted(class: Class) -> bool {
    // SAFETY: the caller's promise.
    unsafe { !field!(class, identity).name.is_null() }
}

/// # Safety
/// The class is in this format.
unsafe fn adopt(class: Class) {
    // SAFETY: the caller's promise.
    if unsafe { is_adopted(class) } {
        return;
    }
    for class in [class, class.metaclass()] {
        // SAFETY: the record is as the compiler left it, so nothing uses it yet.
        unsafe {
            let (identity, abi_version) = (field!(class, emitted), field!(class, abi_version));
            if identity.name.is_null() || abi_version != 0 {
                let name = Text(layout::text(identity.name));
                malformed(record(class), format_args!("class '{name}' has no name or the ABI version {abi_version}"));
            }
            field!(class, identity) = identity;
            class.adopt(FORMAT);
        }
    }
}

// SAFETY: what it gives is in the class's image, or kept for good.
unsafe impl Format for Gnustep2 {
    unsafe fn name(&self, class: Class) -> *const c_char {
        // SAFETY: the caller's promise.
        unsafe { field!(class, identity).name }
    }

    unsafe fn flags(&self, class: Class) -> Flags {
        // SAFETY: the caller's promise.
        let is_meta = unsafe { field!(class, flags).load(Relaxed) } & ClassRecord::META != 0;
        if is_meta { Flags::BARE_ROOT | Flags::META } else { Flags::BARE_ROOT }
    }

    fn conventions(&self, inherited: Conventions) -> Conventions {
        let own =
            Conventions::RESOLVES_EVERY_SEND | Conventions::INHERITS_CONFORMANCE | Conventions::RETAINS_BY_FUNCTION;
        gnu::CONVENTIONS | own | gnu::library::conventions() | inherited.passed_on()
    }

    unsafe fn methods(&self, class: Class) -> Option<MethodList> {
        // SAFETY: the caller's promise.
        unsafe { layout::methods(field!(class, methods)) }
    }

    unsafe fn lay_out(&self, class: Class, superclass_size: usize) -> InstanceLayout {
        // SAFETY: the caller's promise.
        let (entries, size) = unsafe { (layout::ivars(field!(class, ivars)), field!(class, negated_size)) };
        ivars::place(entries, size.unsigned_abs(), superclass_size)
            .unwrap_or_else(|| malformed(record(class), format_args!("class '{class}' is larger than 2 GiB")))
    }

    unsafe fn ivars(&self, class: Class) -> Vec<IvarRecord> {
        // SAFETY: the caller's promise.
        let entries = unsafe { layout::ivars(field!(class, ivars)) };
        ivars::describe(entries, class.realized().map_or(0, |class| class.unaligned_size()))
    }

    unsafe fn properties(&self, class: Class) -> Vec<Property> {
        // SAFETY: the caller's promise.
        unsafe { layout::properties(field!(class, properties)) }
    }

    unsafe fn protocols(&self, class: Class) -> Vec<Protocol> {
        // SAFETY: the caller's promise.
        unsafe { layout::protocols(field!(class, protocols)) }
    }

    unsafe fn version(&self, class: Class) -> i32 {
        // SAFETY: the caller's promise.
        unsafe { field!(class, identity).version as i32 }
    }

    unsafe fn record_bytes(&self, _: Class) -> usize {
        size_of::<ClassRecord>()
    }

    unsafe fn did_initialize(&self, class: Class) {
        // SAFETY: the caller's promise.
        unsafe { field!(class, flags).fetch_or(ClassRecord::INITIALIZED, Release) };
    }
}

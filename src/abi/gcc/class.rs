//! The core's view of a class record in GCC's format.

use std::ffi::{CStr, c_char};
use std::sync::atomic::Ordering::Relaxed;

use super::records::{ClassExtension, ClassRecord};
use super::{Abi, inherited, ivars, property};
use crate::abi::gnu;
use crate::core::class::Conventions;
use crate::core::class::ivar::{IvarRecord, Ownership};
use crate::core::class::{Class, Flags, Format, FormatRef, InstanceLayout, MethodList, Property, Protocol};

struct Reader(Abi);

/// Whether the class has been through [`adopt`]. The dynamic linker can bind two definitions to one record.
///
/// # Safety
/// `class` is a record in GCC's format.
pub unsafe fn is_adopted(class: Class) -> bool {
    // SAFETY: the caller's promise.
    unsafe { ClassRecord::of(class) }.info & ClassRecord::ADOPTED != 0
}

/// Hands a class and its metaclass to the core, unlinked. Returns the name of the superclass.
///
/// # Safety
/// `class` is a record as its compiler wrote it, in a pinned image.
pub unsafe fn adopt(class: Class, abi: Abi) -> Option<&'static CStr> {
    static FORMATS: [&dyn Format; 4] =
        [&Reader(Abi::Gcc), &Reader(Abi::GccLibrary), &Reader(Abi::Gnustep), &Reader(Abi::GnustepArc)];
    let format: FormatRef = &FORMATS[abi as usize];
    // SAFETY: the caller's promise.
    let kind = |class| unsafe { ClassRecord::of(class) }.info & (ClassRecord::CLASS | ClassRecord::META);
    if kind(class) != ClassRecord::CLASS || kind(class.metaclass()) != ClassRecord::META {
        fatal!("the record at {:p} is listed as a class but is not one", class.as_ptr());
    }
    // SAFETY: the caller's promise; the format reads the name and version from their new places.
    let adopt = |class: Class| unsafe {
        ClassRecord::vacate_header(class);
        class.adopt(format);
    };
    adopt(class.metaclass());
    adopt(class);
    class.missing_superclass()
}

impl Reader {
    fn ownership(&self, extension: Option<&ClassExtension>, index: usize) -> Ownership {
        match extension {
            Some(extension) if extension.weak_ivars.has(index) => Ownership::Weak,
            Some(extension) if extension.strong_ivars.has(index) => Ownership::Strong,
            _ if self.0 == Abi::GnustepArc => Ownership::Unretained,
            _ => Ownership::Unknown,
        }
    }
}

// SAFETY: what it gives is in the class's image, or kept for good.
unsafe impl Format for Reader {
    unsafe fn name(&self, class: Class) -> *const c_char {
        // SAFETY: the caller's promise.
        unsafe { ClassRecord::of(class) }.name.as_ptr()
    }

    unsafe fn superclass_name(&self, class: Class) -> Option<&'static CStr> {
        // SAFETY: the caller's promise.
        unsafe { ClassRecord::of(class) }.superclass_name.get()
    }

    unsafe fn flags(&self, class: Class) -> Flags {
        let mut flags = Flags::BARE_ROOT;
        flags.set(Flags::COUNTS_ITSELF, matches!(self.0, Abi::Gcc | Abi::GccLibrary));
        // SAFETY: the caller's promise.
        flags.set(Flags::META, unsafe { ClassRecord::of(class) }.info & ClassRecord::META != 0);
        flags
    }

    fn conventions(&self, inherited: Conventions) -> Conventions {
        let own = match self.0 {
            Abi::Gcc => gnu::GCC_CONVENTIONS,
            Abi::GccLibrary => {
                gnu::GCC_CONVENTIONS | Conventions::REPLACING_GIVES_INHERITED | Conventions::CALLS_OWN_STRUCTORS
            }
            Abi::Gnustep | Abi::GnustepArc => gnu::CONVENTIONS | Conventions::EXACT_SIZE,
        };
        own | gnu::library::conventions() | inherited.passed_on()
    }

    unsafe fn methods(&self, class: Class) -> Option<MethodList> {
        // SAFETY: the caller's promise.
        unsafe { ClassRecord::of(class) }.methods.list()
    }

    unsafe fn lay_out(&self, class: Class, superclass_size: usize) -> InstanceLayout {
        // SAFETY: the caller's promise.
        let (record, extension) = unsafe { (ClassRecord::of(class), ClassRecord::extension_of(class)) };
        let size = record.instance_size.unsigned_abs() as usize;
        let layout = match extension {
            Some(extension) if record.instance_size <= 0 && !record.ivars.items().is_empty() => {
                ivars::place(record.ivars.items(), extension, size, superclass_size)
            }
            _ => InstanceLayout { size: size.max(superclass_size), alignment: align_of::<usize>() },
        };
        if record.info & ClassRecord::META == 0 {
            inherited::fill(record.name.or_empty(), record.ivars.items());
        }
        layout
    }

    unsafe fn ivars(&self, class: Class) -> Vec<IvarRecord> {
        // SAFETY: the caller's promise.
        let (record, extension) = unsafe { (ClassRecord::of(class), ClassRecord::extension_of(class)) };
        // gcc describes its own class record as the ivars of a root's metaclass, which is not true of ours.
        let ivars = if class.is_meta() { &[] } else { record.ivars.items() };
        let described = ivars.iter().enumerate().map(|(index, ivar)| IvarRecord {
            name: ivar.name.as_ptr(),
            types: ivar.types.as_ptr(),
            offset: ivar.offset.load(Relaxed) as isize,
            ownership: self.ownership(extension, index),
        });
        described.collect()
    }

    unsafe fn properties(&self, class: Class) -> Vec<Property> {
        // SAFETY: the caller's promise.
        unsafe { ClassRecord::extension_of(class) }
            .map(|extension| property::read_all(&extension.properties))
            .unwrap_or_default()
    }

    unsafe fn protocols(&self, class: Class) -> Vec<Protocol> {
        // SAFETY: the caller's promise.
        unsafe { ClassRecord::of(class) }.protocols.iter().collect()
    }

    unsafe fn record_bytes(&self, class: Class) -> usize {
        // SAFETY: the caller's promise.
        size_of::<ClassRecord>() + unsafe { ClassRecord::extension_of(class) }.map_or(0, size_of_val)
    }

    unsafe fn version(&self, class: Class) -> i32 {
        // SAFETY: the caller's promise.
        unsafe { ClassRecord::of(class) }.version as i32
    }
}

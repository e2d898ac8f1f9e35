//! The records that the link supplies for a gcc-built class and for its ivars. mac/stubs writes the same layouts.

use std::ffi::{CStr, c_char};
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::abi::gcc;
use crate::core::class::{Class, Flags, table};
use crate::core::runtime::Runtime;
use crate::loader::{self, Image};
use crate::sys::log::Text;

/// `OBJC_CLASS_$_Name` or `OBJC_METACLASS_$_Name`.
#[repr(C)]
pub struct ClassStub {
    /// One of the two below, where a class has its isa.
    kind: usize,
    name: *const c_char,
    /// The address of gcc's symbol for the class, so that a link without its library fails.
    definition: usize,
}

const CLASS: usize = 2;
const METACLASS: usize = 3;

/// `OBJC_IVAR_$_Class.name`.
#[repr(C)]
pub struct IvarStub {
    offset: AtomicIsize,
    name: *const c_char,
    owner: &'static ClassStub,
}

/// The class of this name that a library defines. The runtime's own do not count.
pub fn find(name: &CStr, runtime: &Runtime) -> Option<Class> {
    table::find(name, runtime).filter(|class| !class.declared_flags().contains(Flags::YIELDS_NAME))
}

impl ClassStub {
    /// `None` if there is a class at this address, or if it is null.
    ///
    /// # Safety
    /// Otherwise there is a class's stub, which outlives the result.
    pub unsafe fn at<'a>(address: usize) -> Option<&'a ClassStub> {
        let stub = std::ptr::with_exposed_provenance::<ClassStub>(address);
        // SAFETY: a class and a stub both start with a word, and only a stub's is this small.
        unsafe { (address != 0 && stub.cast::<usize>().read() == CLASS).then(|| &*stub) }
    }

    pub fn name(&self) -> &'static CStr {
        // SAFETY: a stub points to its name, and is used only while its image is loaded.
        unsafe { CStr::from_ptr(self.name) }
    }

    pub fn is_class(&self, name: &CStr) -> bool {
        self.kind == CLASS && self.name() == name
    }

    pub fn class(&self, runtime: &Runtime) -> Option<Class> {
        find(self.name(), runtime).map(|class| if self.kind == METACLASS { class.metaclass() } else { class })
    }

    /// The class, for an image that is starting. The loader initializes the libraries that the image was linked with
    /// first, but it may use others. No lock may be held.
    pub fn require(&self, image: &Image) -> Class {
        let known = || self.class(&Runtime::lock());
        let after_constructors = || {
            // Opening a library runs them.
            loader::containing(self.definition).inspect(|library| library.pin());
            known()
        };
        // It is this image, or another whose constructors have begun.
        let ahead_of_constructors = || {
            gcc::early::register_classes(self.definition);
            known()
        };
        known().or_else(after_constructors).or_else(ahead_of_constructors).unwrap_or_else(|| {
            fatal!("{image} needs the class '{}', which no loaded library defines", Text(self.name()))
        })
    }
}

impl IvarStub {
    pub fn bind(&self, image: &Image, runtime: &mut Runtime) {
        // SAFETY: a stub points to its name.
        let name = unsafe { CStr::from_ptr(self.name) };
        let class = self.owner.class(runtime).map(|class| class.realize_locked(runtime));
        let Some(ivar) = class.and_then(|class| class.find_ivar(name, runtime)) else {
            fatal!("{image} needs the ivar '{}', which class '{}' lacks", Text(name), Text(self.owner.name()))
        };
        self.offset.store(ivar.offset(), Relaxed);
    }
}

/// The class that a `@catch` clause means, if that is not the record that it points to. No section lists the clauses, so
/// they are never bound.
pub fn caught_class(record: Class) -> Option<Class> {
    // SAFETY: a clause points to a class or to a stub in its own image.
    unsafe { ClassStub::at(record.as_ptr().expose_provenance()) }
        .map_or(Some(record), |stub| stub.class(&Runtime::lock()))
}

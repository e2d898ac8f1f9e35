//! Objective-C types dressed as `std::type_info`, which is how most compilers name what a
//! clause catches, and how a C++ runtime sees a thrown object.
//!
//! The vtables suit libstdc++ and libc++abi at once, since both keep "can this clause catch it?" in the fifth slot.

use std::ffi::{CStr, c_char, c_uint, c_void};
use std::ptr::null_mut;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::header::{Exception, Vendor};
use super::hooks;
use crate::core::class::{self, Class};
use crate::core::object::Object;

#[repr(C)]
pub struct TypeInfo {
    slots: *const Slots,
    name: *const c_char,
}

/// The type info of [`Naming::ClassPointer`]. The class is null if it is weakly linked and missing.
#[repr(C)]
pub struct ClassTypeInfo(pub TypeInfo, pub Option<Class>);

// SAFETY: type infos are not written while they are in use.
unsafe impl Sync for TypeInfo {}

#[repr(C)]
pub struct Vtable {
    offset_to_top: isize,
    /// [`KIND`] in the runtime's own vtables, which marks them even after a copy relocation has moved them.
    kind: *const TypeInfo,
    slots: Slots,
    naming: Naming,
}

// SAFETY: vtables are never written.
unsafe impl Sync for Vtable {}

#[repr(C)]
struct Slots {
    destructors: [extern "C" fn() -> bool; 2],
    /// Only libstdc++ gives this slot a meaning.
    is_pointer: unsafe extern "C" fn(&TypeInfo) -> bool,
    is_function: extern "C" fn() -> bool,
    catches: unsafe extern "C-unwind" fn(&TypeInfo, &TypeInfo, &mut *mut c_void, c_uint) -> bool,
    /// The searches for a base class, of which there is none.
    casts: [extern "C" fn() -> bool; 3],
}

#[derive(Clone, Copy, PartialEq)]
#[repr(usize)]
pub enum Naming {
    AnyObject,
    ClassPointer,
    ClassName,
}

impl Vtable {
    pub const fn new(naming: Naming) -> Vtable {
        extern "C" fn no() -> bool {
            false
        }
        extern "C" fn is_pointer(_: &TypeInfo) -> bool {
            false
        }
        let slots = Slots { destructors: [no; 2], is_pointer, is_function: no, catches, casts: [no; 3] };
        Vtable { offset_to_top: 0, kind: &raw const KIND, slots, naming }
    }
}

static ANY_OBJECT: Vtable = Vtable::new(Naming::AnyObject);
static KIND: TypeInfo = TypeInfo::any_object(c"N5robjc9type_infoE");

/// Whether an object given to `__cxa_throw` under a class's type info is matched by that class, not by its own.
pub static MATCHES_STATIC_TYPE: AtomicBool = AtomicBool::new(false);

impl TypeInfo {
    pub const fn any_object(name: &'static CStr) -> TypeInfo {
        TypeInfo { slots: &raw const ANY_OBJECT.slots, name: name.as_ptr() }
    }

    /// An `id` that goes by its class's name in a C++ runtime's last words.
    pub fn of_thrown(object: Option<Object>) -> TypeInfo {
        TypeInfo::any_object(object.map_or(c"nil", |object| object.class().name()))
    }

    pub fn name(&self) -> &CStr {
        // SAFETY: every type info has a name.
        unsafe { CStr::from_ptr(self.name) }
    }

    pub fn is_any_object(&self) -> bool {
        self.slots == &raw const ANY_OBJECT.slots
    }

    pub fn is_objective_c(&self) -> bool {
        self.naming().is_some()
    }

    fn naming(&self) -> Option<Naming> {
        let vtable = self.slots.wrapping_byte_sub(std::mem::offset_of!(Vtable, slots)).cast::<Vtable>();
        // SAFETY: every C++ vtable has the `kind` word, and the runtime's own have the rest.
        unsafe { ((*vtable).kind == &raw const KIND).then(|| (*vtable).naming) }
    }

    /// The value that a clause of this type gets, if it catches `exception`.
    pub fn catch(&self, exception: Exception) -> Option<*mut c_void> {
        let (thrown, mut value) = (exception.type_info()?, exception.value());
        if self.is_objective_c() != thrown.is_objective_c() {
            return None;
        }
        // SAFETY: these are the calls that the runtime which threw the exception would make.
        unsafe {
            if exception.vendor() == Some(Vendor::Libstdcxx) && ((*thrown.slots).is_pointer)(thrown) {
                value = value.cast::<*mut c_void>().read();
            }
            ((*self.slots).catches)(self, thrown, &mut value, 1).then_some(value)
        }
    }
}

/// On entry `value` is the address of the thrown value; a match replaces it with the object.
unsafe extern "C-unwind" fn catches(clause: &TypeInfo, thrown: &TypeInfo, value: &mut *mut c_void, _: c_uint) -> bool {
    let Some(thrown_naming) = thrown.naming() else { return false };
    // SAFETY: the value of an Objective-C type is an `id`.
    let object = unsafe { value.cast::<Option<Object>>().read() };
    let is_match = match clause.naming() {
        Some(Naming::ClassPointer) => {
            // SAFETY: compilers pair this vtable with the longer record, and the reference came from C.
            let class = unsafe { (*(std::ptr::from_ref(clause).addr() as *const ClassTypeInfo)).1 };
            class.and_then(crate::upward::caught_class).is_some_and(|class| hooks::matches(Some(class), object))
        }
        Some(Naming::ClassName) if thrown_naming == Naming::ClassName && MATCHES_STATIC_TYPE.load(Relaxed) => {
            hooks::inherits_name(class::table::look_up(thrown.name()), clause.name())
        }
        Some(Naming::ClassName) => hooks::matches_name(clause.name(), object),
        _ => true,
    };
    if is_match {
        *value = object.map_or(null_mut(), |object| object.as_ptr().cast());
    }
    is_match
}

//! What a front end tells the core about a class: a view of the `ro`, read on demand and never copied at load.

use std::ffi::{CStr, c_char};

use super::ivar::{IvarRecord, Strength};
use super::{Class, Conventions, Flags, MethodList, Property, Protocol};

/// A thin pointer, so that it fits the class's state word.
pub type FormatRef = &'static &'static dyn Format;

#[derive(Clone, Copy)]
pub struct InstanceLayout {
    /// Where the last ivar ends, not rounded.
    pub size: usize,
    pub alignment: usize,
}

/// Unless it says otherwise, a method may run under the runtime lock. [`Class::ro`] is the safe way to call one.
///
/// # Safety
/// Each `unsafe` method must be given a class or metaclass in this format. An implementation gives only strings and
/// records that last as long as the class.
pub unsafe trait Format: Sync {
    /// Null if the class is named lazily and has not been yet.
    unsafe fn name(&self, class: Class) -> *const c_char;

    /// Names a class that has no name. No lock is held.
    unsafe fn name_lazily(&self, class: Class) -> *const c_char {
        fatal!("class {:p} has no name", class.as_ptr())
    }

    /// The name of the superclass, if the record came with a name there and not a pointer.
    unsafe fn superclass_name(&self, _: Class) -> Option<&'static CStr> {
        None
    }

    /// [`Flags::META`], and what the class asks for beyond its superclass's flags.
    unsafe fn flags(&self, class: Class) -> Flags;

    /// What code in this format expects of the API, for a class whose superclass has the `inherited` conventions.
    fn conventions(&self, inherited: Conventions) -> Conventions;

    unsafe fn methods(&self, class: Class) -> Option<MethodList>;

    /// Places the ivars after those of a superclass of this size. Called once, as a class (not a metaclass) is realized.
    unsafe fn lay_out(&self, class: Class, superclass_size: usize) -> InstanceLayout;

    /// Called at most once, after `lay_out`.
    unsafe fn ivars(&self, class: Class) -> Vec<IvarRecord>;

    /// Called at most once.
    unsafe fn properties(&self, class: Class) -> Vec<Property>;

    unsafe fn protocols(&self, class: Class) -> Vec<Protocol>;

    /// The size of the class's structures, lists and strings aside.
    unsafe fn record_bytes(&self, _: Class) -> usize {
        super::realize::CLASS_LAYOUT.size
    }

    /// For records that hold none it is as on a Mac, where programs tell metaclasses by it.
    unsafe fn version(&self, class: Class) -> i32 {
        if class.is_meta() && !class.follows(Conventions::UNMARKED_METACLASS) { 7 } else { 0 }
    }

    /// What `class_getIvarLayout` and `class_getWeakIvarLayout` give.
    unsafe fn ivar_layout(&self, _: Class, _: Strength) -> *const u8 {
        std::ptr::null()
    }

    /// The class (not a metaclass) has finished `+initialize`.
    unsafe fn did_initialize(&self, _: Class) {}
}

/// A class together with the format that can read it.
#[derive(Clone, Copy)]
pub struct RoView(Class, FormatRef);

impl Class {
    pub fn ro(self) -> RoView {
        RoView(self, self.format())
    }
}

/// Each calls the [`Format`] method of the same name.
macro_rules! views {
    ($($name:ident($($argument:ident: $type:ty)?) -> $result:ty;)*) => {$(
        pub fn $name(self $(, $argument: $type)?) -> $result {
            // SAFETY: the class is in this format.
            unsafe { self.1.$name(self.0 $(, $argument)?) }
        }
    )*};
}

impl RoView {
    /// A metaclass is in its class's format.
    pub fn metaclass(self) -> RoView {
        RoView(self.0.metaclass(), self.1)
    }

    views! {
        name() -> *const c_char;
        name_lazily() -> *const c_char;
        superclass_name() -> Option<&'static CStr>;
        flags() -> Flags;
        methods() -> Option<MethodList>;
        ivars() -> Vec<IvarRecord>;
        properties() -> Vec<Property>;
        protocols() -> Vec<Protocol>;
        record_bytes() -> usize;
        version() -> i32;
        ivar_layout(strength: Strength) -> *const u8;
        did_initialize() -> ();
    }
}

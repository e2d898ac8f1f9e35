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

/// Each method takes a class or metaclass in this format. Unless it says otherwise, it may run under the runtime lock.
pub trait Format: Sync {
    /// Null if the class is named lazily and has not been yet.
    fn name(&self, class: Class) -> *const c_char;

    /// Names a class that has no name. No lock is held.
    fn name_lazily(&self, class: Class) -> *const c_char {
        fatal!("class {:p} has no name", class.as_ptr())
    }

    /// The name of the superclass, if the record came with a name there and not a pointer.
    fn superclass_name(&self, _: Class) -> Option<&'static CStr> {
        None
    }

    /// [`Flags::META`], and what the class asks for beyond its superclass's flags.
    fn flags(&self, class: Class) -> Flags;

    /// What code in this format expects of the API, for a class whose superclass has the `inherited` conventions.
    fn conventions(&self, inherited: Conventions) -> Conventions;

    fn methods(&self, class: Class) -> Option<MethodList>;

    /// Places the ivars after those of a superclass of this size. Called once, as a class (not a metaclass) is realized.
    fn lay_out(&self, class: Class, superclass_size: usize) -> InstanceLayout;

    /// Called at most once, after `lay_out`.
    fn ivars(&self, class: Class) -> Vec<IvarRecord>;

    /// Called at most once.
    fn properties(&self, class: Class) -> Vec<Property>;

    fn protocols(&self, class: Class) -> Vec<Protocol>;

    /// The size of the class's structures, lists and strings aside.
    fn record_bytes(&self, _: Class) -> usize {
        super::realize::CLASS_LAYOUT.size
    }

    /// For records that hold none it is as on a Mac, where programs tell metaclasses by it.
    fn version(&self, class: Class) -> i32 {
        if class.is_meta() && !class.follows(Conventions::UNMARKED_METACLASS) { 7 } else { 0 }
    }

    /// What `class_getIvarLayout` and `class_getWeakIvarLayout` give.
    fn ivar_layout(&self, _: Class, _: Strength) -> *const u8 {
        std::ptr::null()
    }

    /// The class (not a metaclass) has finished `+initialize`.
    fn did_initialize(&self, _: Class) {}
}

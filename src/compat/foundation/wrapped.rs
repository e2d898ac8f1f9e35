//! Putting a function of the runtime's in front of one of Foundation's methods.

use std::ffi::CStr;

use crate::core::class::{Class, method};
use crate::core::dispatch::{Imp, Name};
use crate::core::object::monitor;
use crate::core::runtime::Runtime;
use crate::sys::hook::Hook;

/// The method's own function, of type `F`, once it is wrapped.
pub struct Wrapped<F>(Hook<F>);

impl<F: Copy> Wrapped<F> {
    pub const fn new() -> Self {
        Wrapped(Hook::empty())
    }

    pub fn original(&self) -> Option<F> {
        self.0.get()
    }

    /// Does nothing the second time, or while the class has no such method. It sends no message.
    ///
    /// # Safety
    /// `F` is the type of the method and of the wrapper.
    pub unsafe fn wrap(&self, class: Class, name: &CStr, wrapper: *const ()) {
        let _alone = monitor::Held::new(std::ptr::from_ref(self).addr());
        let method = class.realize().own_method(Name::intern(name), &mut Runtime::lock());
        if let Some(method) = method.filter(|_| self.original().is_none()) {
            // SAFETY: the caller's promise.
            self.0.replace(method.imp().map(|imp| unsafe { imp.cast() }));
            // SAFETY: as above.
            method::set_imp(method, unsafe { Imp::new(wrapper) });
        }
    }
}

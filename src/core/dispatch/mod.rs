//! From a receiver and a selector to a function: selectors, the method cache, lookup, forwarding and the messengers.

/// The one selector of this name.
macro_rules! sel {
    ($name:expr) => {{
        static SELECTOR: $crate::core::dispatch::selector::Constant =
            $crate::core::dispatch::selector::Constant::new($name);
        SELECTOR.get()
    }};
}

/// The [`Imp`] of a function, given by name.
macro_rules! imp {
    ($function:path) => {{
        const { assert!(size_of_val(&$function) == 0) };
        // SAFETY: only a function has no size and yet casts to a pointer.
        unsafe { $crate::core::dispatch::Imp::new($function as *const ()) }
    }};
}

/// Sends a message to an `Object` or a `Class`: `send!(object, c"isEqual:", other => Bool)`.
///
/// It needs `unsafe`, since the method must take these arguments and give this result, in registers.
macro_rules! send {
    (@any $argument:expr) => { _ };
    ($receiver:expr, $name:expr $(, $argument:expr)* => $result:ty) => {{
        let (receiver, selector) = ($crate::core::object::Object::from($receiver), sel!($name));
        $crate::core::dispatch::lookup::for_send(receiver, selector)
            .cast::<unsafe extern "C-unwind" fn(_, _ $(, send!(@any $argument))*) -> $result>()(
                receiver, selector $(, $argument)*)
    }};
}

pub mod cache;
pub mod forward;
pub mod interception;
pub mod lookup;
pub mod messenger;
pub mod selector;

use std::ffi::c_void;
use std::ptr::NonNull;

pub use lookup::responds;
pub use selector::{Name, Sel};

/// A method's function.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(transparent)]
pub struct Imp(NonNull<c_void>);

// SAFETY: code belongs to no thread.
unsafe impl Send for Imp {}
// SAFETY: as above.
unsafe impl Sync for Imp {}

impl Imp {
    /// # Safety
    /// `function` is the address of a function.
    pub const unsafe fn new(function: *const ()) -> Imp {
        Imp(NonNull::new(function.cast_mut().cast()).unwrap())
    }

    /// # Safety
    /// `address` is zero or that of a function.
    #[inline]
    pub unsafe fn from_address(address: usize) -> Option<Imp> {
        NonNull::new(std::ptr::with_exposed_provenance_mut(address)).map(Imp)
    }

    #[inline]
    pub fn address(self) -> usize {
        self.0.as_ptr().expose_provenance()
    }

    /// # Safety
    /// `F` is a function pointer type that the function can be called through.
    #[inline]
    pub unsafe fn cast<F: Copy>(self) -> F {
        const { assert!(size_of::<F>() == size_of::<Imp>()) };
        // SAFETY: the caller's promise.
        unsafe { std::mem::transmute_copy(&self) }
    }
}

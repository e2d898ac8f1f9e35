//! `class_createInstance`, `object_copy` and `object_dispose` for Foundation's classes.
//!
//! On a Mac these go together with `+alloc` and `-release`. Foundation keeps a header before each object, so here its own
//! functions must allocate and free.

use std::ffi::{CStr, c_void};
use std::ptr::null_mut;
use std::sync::OnceLock;

use crate::compat::foundation::count;
use crate::core::class::{Class, Realized};
use crate::core::dispatch::Imp;
use crate::core::object::{Object, instance};
use crate::loader;

pub struct Allocator {
    root: Class,
    allocate: unsafe extern "C-unwind" fn(Class, usize, *mut c_void) -> Option<Object>,
    deallocate: unsafe extern "C-unwind" fn(Object),
}

static ALLOCATOR: OnceLock<Allocator> = OnceLock::new();

/// No lock may be held.
pub(super) fn find_allocator(root: Class) {
    let find = || {
        let library = loader::containing(root.as_ptr().addr())?;
        let path = if library.is_executable { std::ptr::null() } else { library.path().as_ptr() };
        // SAFETY: the names are terminated, the library stays loaded, and the functions have these types.
        unsafe {
            let handle = std::ptr::NonNull::new(libc::dlopen(path, libc::RTLD_LAZY | libc::RTLD_NOLOAD))?;
            let function = |name: &CStr| Imp::from_address(libc::dlsym(handle.as_ptr(), name.as_ptr()) as usize);
            let (allocate, deallocate) = (function(c"NSAllocateObject")?, function(c"NSDeallocateObject")?);
            Some(Allocator { root, allocate: allocate.cast(), deallocate: deallocate.cast() })
        }
    };
    if let Some(allocator) = ALLOCATOR.get().is_none().then(find).flatten() {
        ALLOCATOR.get_or_init(|| allocator);
    }
}

impl Allocator {
    /// `None` if the class's instances are the runtime's to allocate.
    #[inline]
    pub fn of(class: impl FnOnce() -> Option<Class>) -> Option<&'static Allocator> {
        let allocator =
            ALLOCATOR.get().filter(|_| class().is_some_and(|class| count::is_foundations(*class.realize())))?;
        // Its functions count on what that sets up.
        allocator.root.ensure_initialized();
        Some(allocator)
    }

    pub fn create(&self, class: Realized, extra_bytes: usize) -> Option<Object> {
        // Foundation works the size out in an `int`.
        let fits = extra_bytes.saturating_add(class.instance_size()) < i32::MAX as usize / 2;
        // SAFETY: a null zone is the default one.
        fits.then(|| unsafe { (self.allocate)(*class, extra_bytes, null_mut()) })?
    }

    /// # Safety
    /// The original has at least `extra_bytes` of indexed ivars.
    pub unsafe fn copy(&self, original: Object, extra_bytes: usize) -> Option<Object> {
        let (class, root) = (original.class().realize(), self.root.realize());
        // As an instance of the root, so that no C++ ivar is constructed.
        let copy = self.create(root, extra_bytes.checked_add(class.instance_size() - root.instance_size())?)?;
        // SAFETY: the copy has room for an instance of the class, and the caller vouches for the original.
        unsafe {
            instance::set_class(copy, class.as_ptr().cast());
            instance::fill_copy(copy, original, extra_bytes);
        }
        Some(copy)
    }

    /// # Safety
    /// The object is not used again.
    pub unsafe fn dispose(&self, object: Object) {
        // SAFETY: the caller's promise.
        unsafe { (self.deallocate)(object) }
    }
}

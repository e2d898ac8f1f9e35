//! The C++ runtime, if the process has one.
//!
//! One that was linked in is found through weak references. One that `dlopen` brought is searched for, but only when
//! there is a reason to think that it has come, because the search takes the loader's locks.

use std::cell::Cell;
use std::ffi::{c_uint, c_void};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicUsize};

use super::header::{Exception, Vendor};

pub type TerminateHandler = extern "C-unwind" fn() -> !;

/// `__cxa_eh_globals`.
#[repr(C)]
struct Books {
    innermost_caught: Cell<*mut c_void>,
    uncaught_count: Cell<c_uint>,
}

/// The addresses of the symbols in `symbols!`.
#[repr(C)]
pub struct Runtime {
    books: extern "C" fn() -> &'static Books,
    pub begin_catch: unsafe extern "C" fn(Exception) -> *mut c_void,
    pub end_catch: unsafe extern "C-unwind" fn(),
    pub rethrow: extern "C-unwind" fn() -> !,
    pub terminate: TerminateHandler,
    pub get_terminate: extern "C" fn() -> Option<TerminateHandler>,
    pub set_terminate: extern "C" fn(TerminateHandler) -> Option<TerminateHandler>,
    only_in_llvm: usize,
}

type Addresses = [usize; size_of::<Runtime>() / size_of::<usize>()];

macro_rules! symbols {
    ($($name:literal)*) => {
        const NAMES: [&str; size_of::<Addresses>() / size_of::<usize>()] = [$(concat!($name, "\0")),*];

        // Stable Rust cannot make a weak reference.
        #[cfg(target_os = "linux")]
        std::arch::global_asm!(
            ".pushsection .data.rel.ro.robjc_linked_cxx,\"aw\"",
            ".balign 8",
            ".globl robjc_linked_cxx",
            ".hidden robjc_linked_cxx",
            "robjc_linked_cxx:",
            $(concat!(".weak ", $name), concat!(".quad ", $name),)*
            ".popsection",
        );
    };
}

symbols! {
    "__cxa_get_globals"
    "__cxa_begin_catch"
    "__cxa_end_catch"
    "__cxa_rethrow"
    "_ZSt9terminatev"
    "_ZSt13get_terminatev"
    "_ZSt13set_terminatePFvvE"
    "__cxa_increment_exception_refcount"
}

static FOUND: AtomicPtr<Addresses> = AtomicPtr::new(std::ptr::null_mut());
/// A search is due while these differ.
static IMAGE_COUNT: AtomicUsize = AtomicUsize::new(1);
static IMAGES_SEARCHED: AtomicUsize = AtomicUsize::new(0);

/// An Objective-C++ image may have brought a C++ runtime with it.
pub fn image_loaded() {
    IMAGE_COUNT.fetch_add(1, Release);
}

#[inline]
pub fn runtime() -> Option<&'static Runtime> {
    found().or_else(|| (IMAGES_SEARCHED.load(Relaxed) != IMAGE_COUNT.load(Relaxed)).then(search)?)
}

/// Like [`runtime`], for when C++ code is known or likely to be on the stack.
pub fn runtime_in_use() -> Option<&'static Runtime> {
    found().or_else(search)
}

fn found() -> Option<&'static Runtime> {
    // SAFETY: `search` stores only complete tables, which are never freed, of a library that is never unloaded.
    unsafe { FOUND.load(Acquire).cast::<Runtime>().as_ref() }
}

#[cold]
fn search() -> Option<&'static Runtime> {
    let image_count = IMAGE_COUNT.load(Acquire);
    let is_complete = |addresses: &Addresses| !addresses[..NAMES.len() - 1].contains(&0);
    match library::linked().filter(is_complete).or_else(|| opened().filter(is_complete)) {
        Some(addresses) => {
            let table = Box::into_raw(Box::new(addresses));
            if FOUND.compare_exchange(std::ptr::null_mut(), table, Release, Relaxed).is_err() {
                // SAFETY: no other thread has seen it.
                drop(unsafe { Box::from_raw(table) });
            }
        }
        None => IMAGES_SEARCHED.store(image_count, Relaxed),
    }
    found()
}

fn opened() -> Option<Addresses> {
    let path = library::path()?;
    // SAFETY: the path and the names are terminated. The handle is kept, so the library stays.
    unsafe {
        let handle = libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD | libc::RTLD_NODELETE);
        let addresses =
            (!handle.is_null()).then(|| NAMES.map(|name| libc::dlsym(handle, name.as_ptr().cast()) as usize));
        // A missing symbol is no error of the program's.
        libc::dlerror();
        addresses
    }
}

#[cfg(target_os = "linux")]
mod library {
    use std::ffi::CString;

    use super::*;
    use crate::loader::elf;

    pub fn linked() -> Option<Addresses> {
        unsafe extern "C" {
            safe static robjc_linked_cxx: Addresses;
        }
        Some(robjc_linked_cxx)
    }

    pub fn path() -> Option<CString> {
        let is_runtime = |path: &CString| {
            let name = path.to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default();
            name.starts_with(b"libstdc++") || name.starts_with(b"libc++abi")
        };
        elf::find_map(|object| Some(object.image().path().into()).filter(is_runtime))
    }
}

#[cfg(target_os = "macos")]
mod library {
    use super::*;

    pub fn linked() -> Option<Addresses> {
        None
    }

    /// libSystem loads it into every process.
    pub fn path() -> Option<&'static std::ffi::CStr> {
        Some(c"/usr/lib/libc++abi.dylib")
    }
}

impl Runtime {
    pub fn vendor(&self) -> Vendor {
        if self.only_in_llvm == 0 { Vendor::Libstdcxx } else { Vendor::Libcxxabi }
    }

    /// Whether this runtime takes the exception for one of its own.
    pub fn adopts(&self, exception: Exception) -> bool {
        exception.vendor() == Some(self.vendor())
    }

    /// Does the counting that `__cxa_throw` would have done, which `__cxa_begin_catch` undoes. Repeats are harmless.
    pub fn count(&self, exception: Exception) {
        if self.adopts(exception) && exception.own().is_some_and(|own| !own.is_counted.replace(true)) {
            self.count_one();
        }
    }

    fn count_one(&self) {
        let count = &(self.books)().uncaught_count;
        count.set(count.get().wrapping_add(1));
    }

    /// The exception of this thread's innermost handler that began with `__cxa_begin_catch`.
    pub fn innermost_caught(&self) -> Option<Exception> {
        let start = Some((self.books)().innermost_caught.get()).filter(|start| !start.is_null())?;
        // SAFETY: the C++ runtime lists live exceptions, of any language, by where its own header would start.
        unsafe { Exception::at(start.wrapping_byte_add(self.vendor().header_size())) }
    }

    /// In one dialect, an Objective-C++ `@finally` rethrows by calling the unwinder itself, and then leaves its handler, which
    /// would free the exception in flight. This does what `__cxa_rethrow` does to prevent that.
    pub fn notice_rethrow(&self, exception: Exception) {
        if self.innermost_caught() != Some(exception) {
            return;
        }
        match exception.fields().filter(|_| self.adopts(exception)) {
            Some(fields) if fields.handler_count.get() > 0 => {
                fields.handler_count.set(-fields.handler_count.get());
                self.count_one();
            }
            Some(_) => {}
            None => (self.books)().innermost_caught.set(std::ptr::null_mut()),
        }
    }
}

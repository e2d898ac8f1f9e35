//! The functions that the probe's exports stand in front of.

use std::ffi::CStr;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// Defines a function that calls the next definition of its name. If there is none yet, it gives the value after `or`.
macro_rules! next {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty, or $missing:expr;)*) => {$(
        #[inline]
        pub unsafe fn $name($($argument: $type),*) -> $result {
            static ADDRESS: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);
            const NAME: &[u8] = concat!(stringify!($name), "\0").as_bytes();
            // SAFETY: the name is terminated, and that is the function's type in the C library.
            unsafe {
                match $crate::next::find(&ADDRESS, std::ffi::CStr::from_bytes_with_nul_unchecked(NAME)) {
                    0 => $missing,
                    address => {
                        std::mem::transmute::<usize, unsafe extern "C" fn($($type),*) -> $result>(address)($($argument),*)
                    }
                }
            }
        }
    )*};
}

#[inline]
pub fn find(address: &AtomicUsize, name: &CStr) -> usize {
    match address.load(Relaxed) {
        0 => look_up(address, name),
        found => found,
    }
}

/// An old `dlsym` allocates, and copes if that fails.
#[cold]
fn look_up(address: &AtomicUsize, name: &CStr) -> usize {
    let is_looking = &crate::thread::current().is_looking_up;
    if !is_looking.replace(true) {
        // SAFETY: the name is terminated.
        address.store(unsafe { libc::dlsym(libc::RTLD_NEXT, name.as_ptr()) }.expose_provenance(), Relaxed);
        is_looking.set(false);
    }
    address.load(Relaxed)
}

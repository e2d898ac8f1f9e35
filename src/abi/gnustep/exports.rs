//! What code of this ABI calls to load, and to ready a class.

use super::image::{self, ImageRecord};
use crate::core::object::Object;

/// Registers an image and runs its `+load` methods. The compiler makes this call one of the image's constructors.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn __objc_load(image: *const ImageRecord) {
    // SAFETY: the record is the compiler's, and its image is pinned.
    if let Some(image) = unsafe { image.as_ref() } {
        image::load(image);
    }
}

/// Runs `+initialize` for this class, or this object's, as its first message would.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_send_initialize(object: Option<Object>) {
    if let Some(object) = object {
        object.class().ensure_initialized();
    }
}

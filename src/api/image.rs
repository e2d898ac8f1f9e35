//! Images and their hooks.

use std::ffi::{c_char, c_uint, c_void};

use crate::sys::{Bool, results};

use crate::core::class::Class;
use crate::core::runtime::Runtime;
use crate::loader::{self, Observer};
use crate::sys::hook::Hook;
use crate::sys::memory::c_str;

static IMAGE_NAME_HOOK: Hook<unsafe extern "C-unwind" fn(Option<Class>, *mut *const c_char) -> Bool> =
    Hook::new(image_name);

unsafe extern "C-unwind" fn image_name(class: Option<Class>, name: *mut *const c_char) -> Bool {
    let path = class.map_or(std::ptr::null(), loader::path_of);
    // SAFETY: hooks pass on the pointer that `class_getImageName` gave.
    unsafe { name.write(path) };
    (!path.is_null()).into()
}

/// Adds an observer of the images that have Objective-C metadata. It is told at once of those already loaded. `mapped`
/// comes first; `init` when the image's classes can be looked up; `unmapped` when it leaves. Each may be null.
/// @header robjc.h
/// @type mapped: _dyld_objc_notify_mapped
/// @type init: _dyld_objc_notify_init
/// @type unmapped: _dyld_objc_notify_unmapped
#[unsafe(no_mangle)]
pub extern "C-unwind" fn robjc_notify_register(
    mapped: Option<unsafe extern "C-unwind" fn(c_uint, *const *const c_char, *const *const c_void)>,
    init: Option<unsafe extern "C-unwind" fn(*const c_char, *const c_void)>,
    unmapped: Option<unsafe extern "C-unwind" fn(*const c_char, *const c_void)>,
) {
    Observer { mapped, initialized: init, unmapped, loaded: None }.add();
}

/// `robjc_notify_register`, under the name that it has in Apple's loader.
/// @header robjc.h
/// @type mapped: _dyld_objc_notify_mapped
/// @type init: _dyld_objc_notify_init
/// @type unmapped: _dyld_objc_notify_unmapped
#[cfg(target_os = "linux")]
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _dyld_objc_notify_register(
    mapped: Option<unsafe extern "C-unwind" fn(c_uint, *const *const c_char, *const *const c_void)>,
    init: Option<unsafe extern "C-unwind" fn(*const c_char, *const c_void)>,
    unmapped: Option<unsafe extern "C-unwind" fn(*const c_char, *const c_void)>,
) {
    robjc_notify_register(mapped, init, unmapped);
}

/// Calls `function` with the header of each image that has Objective-C metadata, those already loaded included.
/// @header runtime.h
/// @type function: objc_func_loadImage
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_addLoadImageFunc(function: Option<unsafe extern "C-unwind" fn(*const c_void)>) {
    Observer { loaded: function, ..Observer::default() }.add();
}

/// The paths of the images that have Objective-C metadata, the runtime's own last. Free the array, not the paths.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_copyImageNames(count: *mut c_uint) -> *mut *const c_char {
    let paths: Vec<_> = loader::with_classes().iter().map(|image| image.path().as_ptr()).collect();
    // SAFETY: the API's contract.
    unsafe { results::list(&paths, count) }
}

/// The path of the image that defines the class; null for a class made through the API.
/// @header runtime.h
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getImageName(class: Option<Class>) -> *const c_char {
    let mut name = std::ptr::null();
    // SAFETY: the hook has this type.
    let found = class.is_some() && IMAGE_NAME_HOOK.get().is_some_and(|hook| unsafe { hook(class, &mut name) } != 0);
    if found { name } else { std::ptr::null() }
}

/// Puts `hook` in front of `class_getImageName`. It should pass what it does not know to `*previous`.
/// @header runtime.h
/// @type hook: objc_hook_getImageName
/// @type previous: objc_hook_getImageName *
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_setHook_getImageName(
    hook: Option<unsafe extern "C-unwind" fn(Option<Class>, *mut *const c_char) -> Bool>,
    previous: *mut Option<unsafe extern "C-unwind" fn(Option<Class>, *mut *const c_char) -> Bool>,
) {
    // SAFETY: the API's contract.
    unsafe { IMAGE_NAME_HOOK.chain(hook, previous) }
}

/// The classes of the image at `path`, in the order in which it holds them.
pub(super) unsafe fn classes_of(path: *const c_char) -> Vec<Class> {
    // SAFETY: the API's contract.
    let image = unsafe { c_str(path) }.and_then(loader::named);
    image.map_or(Vec::new(), |image| loader::classes_of(&image, &Runtime::lock()))
}

/// The names of the classes of the image at `path`. Free the array, not the names.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_copyClassNamesForImage(
    path: *const c_char,
    count: *mut c_uint,
) -> *mut *const c_char {
    // SAFETY: the API's contract.
    unsafe { results::list(&classes_of(path).into_iter().map(Class::readable_name).collect::<Vec<_>>(), count) }
}

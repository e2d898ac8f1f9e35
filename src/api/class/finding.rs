//! Finding classes by name, and listing them.

use std::ffi::{c_char, c_int, c_uint, c_void};

use crate::compat::caller;
use crate::core::class::{Class, Flags, Protocol, missing, table};
use crate::core::object::handshake::{ReturnAddress, with_return_address};
use crate::core::runtime::Runtime;
use crate::loader;
use crate::sys::log::Text;
use crate::sys::memory::c_str;
use crate::sys::{Bool, results};

/// A program for GCC's library may look for `NSObject` to learn whether it has a Foundation.
#[inline]
fn is_visible(class: Class, caller: ReturnAddress) -> bool {
    !class.flags().contains(Flags::STAND_IN) || !caller::expects_drop_in(caller)
}

/// The class of this name, or nil. If there is none, the hooks and handlers for unknown classes are asked.
/// @header runtime.h
/// @type return: robjc_class_result
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_getClass(name: *const c_char) -> Option<Class> {
    with_return_address!(1, class_named)
}

unsafe extern "C-unwind" fn class_named(name: *const c_char, caller: ReturnAddress) -> Option<Class> {
    // SAFETY: the API's contract.
    unsafe { table::get_class(name) }.filter(|&class| is_visible(class, caller))
}

/// `objc_getClass`, without the GNU runtimes' handlers for unknown classes.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_lookUpClass(name: *const c_char) -> Option<Class> {
    with_return_address!(1, look_up)
}

unsafe extern "C-unwind" fn look_up(name: *const c_char, caller: ReturnAddress) -> Option<Class> {
    // SAFETY: the API's contract.
    (!name.is_null()).then(|| unsafe { table::look_up_ptr(name) })?.filter(|&class| is_visible(class, caller))
}

/// `objc_getClass`, ending the program if there is no such class.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_getRequiredClass(name: *const c_char) -> Option<Class> {
    // SAFETY: the API's contract.
    unsafe {
        table::get_class(name)
            .or_else(|| fatal!("link error: class '{}' not found.", Text(c_str(name).unwrap_or(c"(null)"))))
    }
}

/// The metaclass of the class of this name, or nil.
/// @header runtime.h
/// @type return: robjc_class_result
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_getMetaClass(name: *const c_char) -> Option<Class> {
    with_return_address!(1, metaclass_named)
}

unsafe extern "C-unwind" fn metaclass_named(name: *const c_char, caller: ReturnAddress) -> Option<Class> {
    // SAFETY: the API's contract.
    let (class, name) = unsafe { (class_named(name, caller), c_str(name)?) };
    if class.is_none() && !caller::expects_other_answers(caller) {
        inform!("class `{}' not linked into application", Text(name));
    }
    class.map(Class::metaclass)
}

/// Has `hook` asked for classes that are not found. It should pass what it does not know to `*previous`.
/// @header runtime.h
/// @type hook: objc_hook_getClass
/// @type previous: objc_hook_getClass *
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_setHook_getClass(
    hook: Option<unsafe extern "C-unwind" fn(*const c_char, *mut Option<Class>) -> Bool>,
    previous: *mut Option<unsafe extern "C-unwind" fn(*const c_char, *mut Option<Class>) -> Bool>,
) {
    // SAFETY: the API's contract.
    unsafe { missing::HOOK.chain(hook, previous) }
}

/// Has `hook` asked for the name of a class whose record has none. The name must stay valid for good.
/// @header runtime.h
/// @type hook: objc_hook_lazyClassNamer
/// @type previous: objc_hook_lazyClassNamer *
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_setHook_lazyClassNamer(
    hook: Option<unsafe extern "C-unwind" fn(Option<Class>) -> *const c_char>,
    previous: *mut Option<unsafe extern "C-unwind" fn(Option<Class>) -> *const c_char>,
) {
    // SAFETY: the API's contract.
    unsafe { crate::core::class::ro::LAZY_NAMER.chain(hook, previous) }
}

/// Stores up to `capacity` of the registered classes, and returns how many there are.
/// @header runtime.h
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_getClassList(buffer: *mut Option<Class>, capacity: c_int) -> c_int {
    with_return_address!(2, list_classes)
}

unsafe extern "C" fn list_classes(buffer: *mut Option<Class>, capacity: c_int, caller: ReturnAddress) -> c_int {
    let is_drop_in = caller::expects_drop_in(caller);
    if buffer.is_null() && !is_drop_in {
        return table::count(&Runtime::lock()) as c_int;
    }
    let mut classes: Vec<Class> = table::all(&Runtime::lock()).collect();
    if is_drop_in {
        classes.retain(|&class| caller::exists_for_drop_in(class));
    }
    if buffer.is_null() {
        return classes.len() as c_int;
    }
    let stored = classes.len().min(capacity.max(0) as usize);
    // SAFETY: the buffer has room for `capacity` classes.
    unsafe { buffer.cast::<Class>().copy_from_nonoverlapping(classes.as_ptr(), stored) };
    // Other runtimes return the number stored, and their callers loop up to it.
    (if stored < classes.len() && caller::expects_other_answers(caller) { stored } else { classes.len() }) as c_int
}

/// All registered classes. Free the array.
/// @header runtime.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_copyClassList(count: *mut c_uint) -> *mut Option<Class> {
    let classes = table::all(&Runtime::lock()).collect();
    // SAFETY: the API's contract.
    unsafe { results::handles(Some(classes), count) }
}

/// Calls `block(class, &stop)` for each class of an image that passes the filters which are not null. The image is a
/// handle from `dlopen`, an image's header, null for the caller's own, or `OBJC_DYNAMIC_CLASSES` for the classes made
/// through the API.
/// @header runtime.h by hand
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_enumerateClasses(
    image: *const c_void,
    name_prefix: *const c_char,
    conforming_to: Option<Protocol>,
    subclassing: Option<Class>,
    block: *const c_void,
) {
    // Adds the return address as a sixth argument.
    #[cfg(target_arch = "x86_64")]
    std::arch::naked_asm!(".cfi_startproc", "mov r9, [rsp]", "jmp {}", ".cfi_endproc", sym enumerate_classes);
    #[cfg(target_arch = "aarch64")]
    std::arch::naked_asm!(".cfi_startproc", "hint #34", "mov x5, x30", "b {}", ".cfi_endproc", sym enumerate_classes);
}

unsafe extern "C-unwind" fn enumerate_classes(
    handle: *const c_void,
    name_prefix: *const c_char,
    conforming_to: Option<Protocol>,
    subclassing: Option<Class>,
    block: *const c_void,
    caller: usize,
) {
    if block.is_null() {
        return;
    }
    let classes = if handle.addr() == usize::MAX {
        table::all(&Runtime::lock()).filter(|class| class.flags().contains(Flags::DYNAMIC)).collect()
    } else {
        let image = if handle.is_null() {
            loader::containing(caller)
        } else {
            let by_header = loader::containing(handle.addr()).filter(|image| image.header() == handle);
            // SAFETY: by the API's contract, what is not a header is a handle.
            by_header.or_else(|| unsafe { loader::platform::of_handle(handle.cast_mut()) })
        };
        let Some(image) = image else { return inform!("objc_enumerateClasses: no such image") };
        loader::classes_of(&image, &Runtime::lock())
    };
    // SAFETY: the API's contract; a block's third word is its function, which takes the block first.
    let (prefix, invoke) = unsafe {
        let invoke = block.cast::<unsafe extern "C-unwind" fn(*const c_void, Class, *mut Bool)>().add(2).read();
        (c_str(name_prefix).unwrap_or_default().to_bytes(), invoke)
    };
    let mut stop = 0;
    for class in classes {
        if class.name().to_bytes().starts_with(prefix)
            && subclassing.is_none_or(|ancestor| class != ancestor && class.inherits_from(ancestor))
            && conforming_to.is_none_or(|protocol| class.conformance(protocol).is_some())
        {
            // SAFETY: as above.
            unsafe { invoke(block, class, &mut stop) };
            if stop != 0 {
                return;
            }
        }
    }
}

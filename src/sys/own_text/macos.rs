//! The kernel shares the pages, and with them their signature.

use std::ffi::{c_int, c_uint, c_void};

const VM_FLAGS_OVERWRITE: c_int = 0x4000;
const VM_INHERIT_SHARE: c_uint = 0;

unsafe extern "C" {
    static mach_task_self_: c_uint;

    fn vm_remap(
        task: c_uint,
        address: &mut usize,
        size: usize,
        mask: usize,
        flags: c_int,
        source_task: c_uint,
        source: usize,
        copy: c_int,
        protection: &mut c_int,
        most_protection: &mut c_int,
        inheritance: c_uint,
    ) -> c_int;
}

pub unsafe fn map_again(code: &'static [u8], place: *mut c_void) -> bool {
    let (mut address, source, size) = (place.addr(), code.as_ptr().addr(), code.len());
    // SAFETY: the caller owns the pages that are replaced.
    unsafe {
        let (task, flags) = (mach_task_self_, VM_FLAGS_OVERWRITE);
        vm_remap(task, &mut address, size, 0, flags, task, source, 1, &mut 0, &mut 0, VM_INHERIT_SHARE) == 0
    }
}

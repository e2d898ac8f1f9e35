//! The loaded images: their variables, and which are Foundation.

use std::ffi::{CStr, c_int, c_void};
use std::ops::Range;

use libc::{Elf64_Phdr, PF_W, PT_LOAD, PT_TLS, dl_phdr_info};

struct Image<'a>(&'a dl_phdr_info);

impl Image<'_> {
    fn headers(&self, kind: u32) -> impl Iterator<Item = &Elf64_Phdr> {
        // SAFETY: the loader describes an array.
        let all = unsafe { std::slice::from_raw_parts(self.0.dlpi_phdr, self.0.dlpi_phnum.into()) };
        all.iter().filter(move |header| header.p_type == kind)
    }

    fn range(&self, header: &Elf64_Phdr) -> Range<usize> {
        let start = (self.0.dlpi_addr + header.p_vaddr) as usize;
        start..start + header.p_memsz as usize
    }

    fn contains(&self, address: usize) -> bool {
        self.headers(PT_LOAD).any(|header| self.range(header).contains(&address))
    }
}

/// Visits the images until `visit` says true.
fn any<F: FnMut(Image) -> bool>(mut visit: F) -> bool {
    unsafe extern "C" fn call<F: FnMut(Image) -> bool>(
        image: *mut dl_phdr_info,
        _: usize,
        visit: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader passes an image, and `any` its closure.
        unsafe { (*visit.cast::<F>())(Image(&*image)).into() }
    }
    // SAFETY: the closure outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(call::<F>), (&raw mut visit).cast()) != 0 }
}

/// Whether an address is in GNUstep's libraries, or in robjc's layer over them.
pub fn is_foundation(address: usize) -> bool {
    let mut is_foundation = false;
    any(|image| {
        image.contains(address) && {
            // SAFETY: the loader gives a terminated name.
            let path = unsafe { CStr::from_ptr(image.0.dlpi_name) }.to_bytes();
            let name = path.rsplit(|&byte| byte == b'/').next().unwrap_or(path);
            is_foundation = name.starts_with(b"libgnustep-") || name.starts_with(b"librobjc-mac.");
            true
        }
    });
    is_foundation
}

#[derive(Default)]
pub struct Variables {
    /// Every image's but the probe's, with this thread's own.
    pub ranges: Vec<Range<usize>>,
    /// What all images' variables for one thread take.
    pub bytes_per_thread: usize,
}

pub fn variables() -> Variables {
    let mut variables = Variables::default();
    any(|image| {
        if !image.contains((is_foundation as *const ()).addr()) {
            let writable = image.headers(PT_LOAD).filter(|header| header.p_flags & PF_W != 0);
            variables.ranges.extend(writable.map(|header| image.range(header)));
        }
        for header in image.headers(PT_TLS) {
            let start = image.0.dlpi_tls_data.expose_provenance();
            variables.ranges.extend((start != 0).then(|| start..start + header.p_memsz as usize));
            variables.bytes_per_thread += (header.p_memsz + header.p_align) as usize;
        }
        false
    });
    variables
}

//! The loaded ELF objects, from the dynamic loader. None of this may be called under one of the runtime's locks.

pub mod rebind;
mod symbols;

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ops::Range;
use std::os::unix::ffi::OsStringExt;
use std::ptr::with_exposed_provenance as at;

pub use symbols::{Symbol, SymbolTable};

use super::Image;
use super::order::Dependencies;
use crate::sys::memory::c_str;

/// One loaded object, valid while the loader's list is being walked.
pub struct Loaded<'a> {
    info: &'a libc::dl_phdr_info,
    pub is_executable: bool,
}

pub struct Segment {
    pub range: Range<usize>,
    /// The part that has its first contents from the file.
    pub from_file: Range<usize>,
    pub is_writable: bool,
    pub is_executable: bool,
}

/// Walks the objects in load order until `visit` gives an answer. It must not call into the loader.
pub fn find_map<T>(mut visit: impl FnMut(&Loaded) -> Option<T>) -> Option<T> {
    type Step<'a> = &'a mut dyn FnMut(&libc::dl_phdr_info) -> bool;

    unsafe extern "C" fn step(info: *mut libc::dl_phdr_info, _: usize, closure: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid record, and the closure that it was given.
        unsafe { (*closure.cast::<Step>())(&*info).into() }
    }

    let (mut answer, mut is_first) = (None, true);
    let mut closure: Step = &mut |info| {
        // A namespace that `dlmopen` made starts with a library, which has a name.
        // SAFETY: the loader's name is null or a terminated string.
        let is_executable =
            std::mem::take(&mut is_first) && unsafe { c_str(info.dlpi_name) }.is_none_or(CStr::is_empty);
        answer = visit(&Loaded { info, is_executable });
        answer.is_some()
    };
    // SAFETY: the closure outlives the walk.
    crate::sys::fork::delayed_during(|| unsafe { libc::dl_iterate_phdr(Some(step), (&raw mut closure).cast()) });
    answer
}

/// [`find_map`] for the one object that holds `address`.
pub fn with_object<T>(address: usize, mut visit: impl FnMut(&Loaded) -> T) -> Option<T> {
    find_map(|object| object.range().contains(&address).then(|| visit(object)))
}

pub fn containing(address: usize) -> Option<Image> {
    with_object(address, |object| object.image())
}

/// The read-only segments of the object that holds `address`.
pub fn constant_memory(address: usize) -> Vec<Range<usize>> {
    let list = |object: &Loaded| object.loadable_segments().filter(|it| !it.is_writable).map(|it| it.range).collect();
    with_object(address, list).unwrap_or_default()
}

/// The definition that every object finds first, if the executable, its libraries or an `RTLD_GLOBAL` plugin has one.
pub fn global_symbol(name: &CStr) -> Option<usize> {
    // SAFETY: the name is terminated, and the executable's handle needs no closing.
    unsafe {
        let address = libc::dlsym(libc::dlopen(std::ptr::null(), libc::RTLD_LAZY), name.as_ptr());
        if address.is_null() {
            // The program's next `dlerror` must not report this.
            libc::dlerror();
        }
        (!address.is_null()).then(|| address.addr())
    }
}

/// The image behind a handle from `dlopen`.
///
/// # Safety
/// `handle` is one.
pub unsafe fn of_handle(handle: *mut c_void) -> Option<Image> {
    /// The public start of `struct link_map`.
    #[repr(C)]
    struct LinkMap {
        bias: usize,
        name: *const c_char,
        dynamic: usize,
    }

    let mut map: *const LinkMap = std::ptr::null();
    // SAFETY: this request writes one pointer, to a record that lives as long as the handle.
    unsafe {
        libc::dlinfo(handle, libc::RTLD_DI_LINKMAP, (&raw mut map).cast());
        containing(map.as_ref()?.dynamic)
    }
}

/// Returns once no other thread is inside a `dlopen` that began before the call.
pub fn wait_for_loader() {
    let mut info = std::mem::MaybeUninit::uninit();
    // SAFETY: `dladdr` takes any address. It holds the loader's lock, which is the point.
    unsafe { libc::dladdr(std::ptr::null(), info.as_mut_ptr()) };
}

impl Loaded<'_> {
    /// What the loader added to the addresses in the file.
    fn bias(&self) -> usize {
        self.info.dlpi_addr as usize
    }

    fn program_headers(&self) -> &[libc::Elf64_Phdr] {
        // SAFETY: the loader's record points to that many headers.
        unsafe { std::slice::from_raw_parts(self.info.dlpi_phdr, self.info.dlpi_phnum.into()) }
    }

    fn segments(&self, kind: u32) -> impl Iterator<Item = (Range<usize>, &libc::Elf64_Phdr)> {
        self.program_headers().iter().filter(move |header| header.p_type == kind).map(|header| {
            let start = self.bias().wrapping_add(header.p_vaddr as usize);
            (start..start + header.p_memsz as usize, header)
        })
    }

    /// Loadable segments are sorted by address.
    pub fn range(&self) -> Range<usize> {
        let start = self.segments(libc::PT_LOAD).next().map(|(range, first)| range.start - first.p_offset as usize);
        start.unwrap_or(0)..self.segments(libc::PT_LOAD).last().map_or(0, |(range, _)| range.end)
    }

    pub fn loadable_segments(&self) -> impl Iterator<Item = Segment> {
        self.segments(libc::PT_LOAD).map(|(range, header)| Segment {
            from_file: range.start..range.start + header.p_filesz as usize,
            range,
            is_writable: header.p_flags & libc::PF_W != 0,
            is_executable: header.p_flags & libc::PF_X != 0,
        })
    }

    pub fn segment_at(&self, address: usize) -> Option<Segment> {
        self.loadable_segments().find(|segment| segment.range.contains(&address))
    }

    fn name(&self) -> &CStr {
        // SAFETY: the loader's name lives as long as the object.
        unsafe { c_str(self.info.dlpi_name) }.unwrap_or_default()
    }

    pub fn image(&self) -> Image {
        let real_path = || CString::new(std::env::current_exe().ok()?.into_os_string().into_vec()).ok();
        let path = self.is_executable.then(real_path).flatten().map_or_else(|| self.name().into(), Into::into);
        Image { range: self.range(), path, is_executable: self.is_executable }
    }

    /// The address of the contents of this owner's note of this kind, which is aligned to 4.
    ///
    /// It is searched for, not walked to: mold puts notes of both alignments in one segment, so their padding is unknown.
    pub fn note(&self, owner: &CStr, kind: u32) -> Option<usize> {
        let owner = owner.to_bytes_with_nul();
        let head_size = 12 + owner.len().next_multiple_of(4);
        self.segments(libc::PT_NOTE).find_map(|(range, _)| {
            (range.start..range.end.saturating_sub(head_size)).step_by(4).find_map(|start| {
                // SAFETY: a note starts with three words and its name, and the segment has room for both.
                let ([name_size, _, found], name) = unsafe {
                    (at::<[u32; 3]>(start).read(), std::slice::from_raw_parts(at::<u8>(start + 12), owner.len()))
                };
                (name_size as usize == owner.len() && found == kind && name == owner).then_some(start + head_size)
            })
        })
    }

    /// The values of the dynamic section's entries with this tag.
    fn dynamic(&self, tag: usize) -> impl Iterator<Item = usize> {
        let addresses = self.segments(libc::PT_DYNAMIC).flat_map(|(range, _)| range.step_by(16));
        // SAFETY: the segment is an array of tags and values.
        let entries = addresses.map(|address| unsafe { at::<[usize; 2]>(address).read() });
        entries.take_while(|entry| entry[0] != 0).filter(move |entry| entry[0] == tag).map(|entry| entry[1])
    }

    /// A dynamic entry that holds an address. The loader relocates them in place only where they are writable.
    fn dynamic_address(&self, tag: usize) -> Option<usize> {
        let address = self.dynamic(tag).next()?;
        Some(if self.range().contains(&address) { address } else { address.wrapping_add(self.bias()) })
    }

    /// The sonames of the libraries that it was linked against.
    pub fn needed(&self) -> impl Iterator<Item = &CStr> {
        const DT_NEEDED: usize = 1;
        self.dynamic_strings(DT_NEEDED)
    }

    /// Whether one of its dynamic symbols, defined or not, may have this name.
    pub fn mentions(&self, name: &CStr) -> bool {
        const DT_STRSZ: usize = 10;
        let name = name.to_bytes_with_nul();
        self.dynamic_address(symbols::DT_STRTAB).zip(self.dynamic(DT_STRSZ).next()).is_some_and(|(table, size)| {
            // SAFETY: the string table has that size.
            !unsafe { libc::memmem(at(table), size, name.as_ptr().cast(), name.len()) }.is_null()
        })
    }

    fn dynamic_strings(&self, tag: usize) -> impl Iterator<Item = &CStr> {
        let table = self.dynamic_address(symbols::DT_STRTAB);
        // SAFETY: entries with these tags are offsets into the string table.
        self.dynamic(tag).filter_map(move |offset| unsafe { c_str(at(table? + offset)) })
    }
}

pub fn dependencies() -> Dependencies {
    const DT_SONAME: usize = 14;
    let mut dependencies = Dependencies::default();
    find_map(|object| {
        let names = object.dynamic_strings(DT_SONAME).chain([object.name()]);
        dependencies.add(object.range().start, names, object.needed());
        None::<()>
    });
    dependencies
}

//! The loaded Mach-O images, from dyld. None of this may be called under one of the runtime's locks.

use std::ffi::{CStr, c_char};
use std::ops::Range;
use std::ptr;

use super::Image;
use super::order::Dependencies;

const MAGIC_64: u32 = 0xfeed_facf;
const EXECUTABLE: u32 = 2;
const IN_SHARED_CACHE: u32 = 1 << 31;

const SEGMENT_64: u32 = 0x19;
const ID_DYLIB: u32 = 0xd;
/// Plain, weak and re-exported. An upward link is left out, since it does not order initializers.
const LOAD_DYLIB: [u32; 3] = [0xc, 0x8000_0018, 0x8000_001f];

#[repr(C)]
pub struct Header {
    magic: u32,
    cpu: [u32; 2],
    file_type: u32,
    command_count: u32,
    commands_size: u32,
    flags: u32,
    reserved: u32,
}

#[repr(C)]
struct Command {
    kind: u32,
    size: u32,
}

#[repr(C)]
struct Segment {
    command: Command,
    name: [u8; 16],
    address: usize,
    size: usize,
    file_range: [u64; 2],
    protections: [u32; 2],
    section_count: u32,
    flags: u32,
}

#[repr(C)]
struct Section {
    name: [u8; 16],
    segment_name: [u8; 16],
    address: usize,
    size: usize,
    rest: [u32; 8],
}

pub type Callback = extern "C-unwind" fn(&'static Header, isize);

unsafe extern "C-unwind" {
    pub safe fn _dyld_register_func_for_add_image(callback: Callback);
    pub safe fn _dyld_register_func_for_remove_image(callback: Callback);
    safe fn _dyld_image_count() -> u32;
    safe fn _dyld_get_image_header(index: u32) -> Option<&'static Header>;
}

fn is_named(field: &[u8; 16], name: &str) -> bool {
    field.split(|&byte| byte == 0).next() == Some(name.as_bytes())
}

/// In load order. The list is steady only inside one of dyld's callbacks.
pub fn all() -> impl Iterator<Item = &'static Header> {
    (0.._dyld_image_count()).filter_map(|index| _dyld_get_image_header(index)).filter(|header| header.magic == MAGIC_64)
}

impl Header {
    fn start(&self) -> usize {
        ptr::from_ref(self).expose_provenance()
    }

    /// The addresses and kinds of the load commands, which follow the header.
    fn commands(&self) -> impl Iterator<Item = (usize, u32)> {
        let mut next = self.start() + size_of::<Header>();
        (0..self.command_count).map(move |_| {
            // SAFETY: dyld has checked that the commands lie within the image.
            let command: &Command = unsafe { &*ptr::with_exposed_provenance(next) };
            let address = next;
            next += command.size as usize;
            (address, command.kind)
        })
    }

    fn segments(&self) -> impl Iterator<Item = &Segment> {
        let segments = self.commands().filter(|&(_, kind)| kind == SEGMENT_64);
        // SAFETY: a command of that kind is a segment.
        segments.map(|(address, _)| unsafe { &*ptr::with_exposed_provenance(address) })
    }

    fn text(&self) -> Option<&Segment> {
        self.segments().find(|segment| is_named(&segment.name, "__TEXT"))
    }

    /// Where something that was linked at `address` lies now. The header starts the text segment.
    fn slid(&self, address: usize, size: usize) -> Range<usize> {
        let start = address.wrapping_add(self.start()).wrapping_sub(self.text().map_or(0, |text| text.address));
        start..start + size
    }

    /// The section of this name, in whichever segment the linker put it.
    pub fn section(&self, name: &str) -> Option<Range<usize>> {
        let mut sections = self.segments().flat_map(|segment| {
            let first = ptr::with_exposed_provenance::<Section>(ptr::from_ref(segment).addr() + size_of::<Segment>());
            // SAFETY: a segment's sections follow it.
            unsafe { std::slice::from_raw_parts(first, segment.section_count as usize) }
        });
        sections.find(|section| is_named(&section.name, name)).map(|section| self.slid(section.address, section.size))
    }

    /// The shared cache scatters an image's segments among other images', so there only the text counts.
    fn range(&self) -> Range<usize> {
        let counts = |segment: &&Segment| self.flags & IN_SHARED_CACHE == 0 || is_named(&segment.name, "__TEXT");
        let loaded = self.segments().filter(|segment| !is_named(&segment.name, "__PAGEZERO")).filter(counts);
        self.start()..loaded.map(|segment| self.slid(segment.address, segment.size).end).max().unwrap_or(self.start())
    }

    pub fn image(&self) -> Image {
        let mut info = std::mem::MaybeUninit::<libc::Dl_info>::zeroed();
        // SAFETY: `dladdr` takes any address, and leaves a null path if it does not know it.
        let path = unsafe {
            libc::dladdr(ptr::from_ref(self).cast(), info.as_mut_ptr());
            crate::sys::memory::c_str(info.assume_init().dli_fname)
        };
        Image {
            range: self.range(),
            path: path.unwrap_or_default().into(),
            is_executable: self.file_type == EXECUTABLE,
        }
    }

    fn library_names<'a>(&'a self, kinds: &'a [u32]) -> impl Iterator<Item = &'a CStr> {
        self.commands().filter(|(_, kind)| kinds.contains(kind)).map(|(address, _)| {
            // SAFETY: such a command goes on with the offset of a name within it.
            unsafe {
                let offset = ptr::with_exposed_provenance::<u32>(address + size_of::<Command>()).read();
                CStr::from_ptr(ptr::with_exposed_provenance::<c_char>(address + offset as usize))
            }
        })
    }
}

pub fn dependencies() -> Dependencies {
    let mut dependencies = Dependencies::default();
    all().for_each(|it| dependencies.add(it.start(), it.library_names(&[ID_DYLIB]), it.library_names(&LOAD_DYLIB)));
    dependencies
}

pub fn containing(address: usize) -> Option<Image> {
    let mut info = std::mem::MaybeUninit::<libc::Dl_info>::zeroed();
    // SAFETY: `dladdr` takes any address, and gives null or the header of the image that holds it.
    unsafe {
        libc::dladdr(ptr::with_exposed_provenance(address), info.as_mut_ptr());
        info.assume_init().dli_fbase.cast::<Header>().as_ref().map(Header::image)
    }
}

/// The image behind a handle from `dlopen`.
///
/// # Safety
/// `handle` is one.
pub unsafe fn of_handle(handle: *mut std::ffi::c_void) -> Option<Image> {
    // `dlopen(NULL)` gives one of dyld's special handles, which stands for the executable here, as it does on ELF.
    if [libc::RTLD_DEFAULT, libc::RTLD_MAIN_ONLY].contains(&handle) {
        return all().find(|header| header.file_type == EXECUTABLE).map(Header::image);
    }
    // dyld has no public way from a handle to an image, but it gives one image the same handle each time. The lowest
    // bit only tells how it was opened.
    let is_behind_handle = |image: &Image| {
        // SAFETY: the path is a terminated string, and the handle is closed at once.
        unsafe {
            let other = libc::dlopen(image.path().as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
            !other.is_null() && libc::dlclose(other) == 0 && other.addr() | 1 == handle.addr() | 1
        }
    };
    let known: Vec<Image> =
        crate::loader::Registry::of(&crate::core::runtime::Runtime::lock()).all().into_iter().cloned().collect();
    known.into_iter().find(is_behind_handle)
}

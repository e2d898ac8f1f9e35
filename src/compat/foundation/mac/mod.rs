//! `robjc-mac`: images of Apple's ABI whose `NSObject` and strings are Foundation's.
//!
//! Apple's ABI refers to a class or an ivar by a symbol, and gcc defines no such symbols. So the link supplies a *stub*
//! for each, which holds its name (mac/stubs makes them). *Binding* an image replaces each pointer to a stub with the
//! class, before the front end maps it. The image is then like any other.

pub mod code;
pub mod instances;
mod protocols;
mod references;
pub mod selectors;
mod strings;
pub(super) mod stub;

use std::ffi::c_void;

pub use stub::caught_class;

use crate::abi::apple::elf::noted_record;
use crate::abi::apple::sections::{Section, Sections};
use crate::compat::caller;
use crate::core::runtime::Runtime;
use crate::loader::{self, Image, elf};
use crate::sys::Map;
use stub::{ClassStub, IvarStub};

const NOTE_KIND: u32 = 2;

/// `start.c`'s record. Programs carry it for good, so a change of layout needs a new version.
#[repr(C)]
struct Start {
    version: usize,
    /// `NSObject`'s, which is among the classes even under `--gc-sections`. So every image waits for Foundation.
    root: &'static ClassStub,
    classes: Section<ClassStub>,
    ivars: Section<IvarStub>,
    strings: Section<strings::Literal>,
}

impl Start {
    /// A stub whose class has yet to register.
    fn unbound(&self, runtime: &Runtime) -> Option<&ClassStub> {
        self.classes.items().iter().find(|stub| stub.class(runtime).is_none())
    }
}

/// Called by the start object of `robjc-mac`, before that of Apple's ABI.
/// @header none
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn _robjc_mac_start(record: *const c_void) {
    let image = loader::containing(record.addr()).unwrap_or_else(|| fatal!("no loaded image holds {record:p}"));
    // SAFETY: the start object passes its own record, which in every version starts with the version.
    let start = unsafe {
        match record.cast::<usize>().read() {
            1 => &*record.cast::<Start>(),
            version => fatal!("{image} was linked against a newer robjc-mac: its start record has version {version}"),
        }
    };
    for stub in start.classes.items() {
        stub.require(&image);
    }
    caller::mac_code_arrived();
    let root = start.root.class(&Runtime::lock()).expect("it is among the required classes");
    selectors::begin(root);
    instances::find_allocator(root);
    // An image of plain C can have strings and nothing to map.
    strings::convert(start.strings.items(), &mut Runtime::lock());
    strings::bind_plain(start.classes.items());
}

/// Binds those of these images that were linked with `robjc-mac`. The first is starting, and the others were loaded with
/// it. If one of them needs a library that has yet to register its classes, they are all left for a later start.
pub fn bind(images: &mut Vec<(Image, &'static Sections)>) {
    let mut records = Map::default();
    elf::find_map(|object| {
        records.insert(object.range().start, noted_record(object, NOTE_KIND)?);
        None::<()>
    });
    // SAFETY: the images are loaded and relocated.
    let record_of = |image: &Image| unsafe {
        std::ptr::with_exposed_provenance::<Start>(*records.get(&image.range.start)?).as_ref()
    };
    if records.is_empty() {
        return;
    }
    let runtime = &mut Runtime::lock();
    let must_wait = |start: &Start| start.version != 1 || start.unbound(runtime).is_some();
    if images[1..].iter().filter_map(|(image, _)| record_of(image)).any(must_wait) {
        images.truncate(1);
    }
    for (image, sections) in images {
        if let Some(start) = record_of(image) {
            references::bind(sections, start.classes.items(), runtime);
            start.ivars.items().iter().for_each(|ivar| ivar.bind(image, runtime));
            strings::convert(start.strings.items(), runtime);
            protocols::complete(sections, runtime);
            references::report_to_bundles(sections, runtime);
        }
    }
}

//! Finds Apple's sections in ELF images.
//!
//! Compilers emit no constructor for this ABI, so each image is linked with `start.c`. Its constructor calls [`start`],
//! and its note leads to the same bounds, so that the first call can map every image before any `+load` runs.

use std::ffi::CStr;
use std::ptr::{self, with_exposed_provenance as at};

use super::map;
use super::sections::Sections;
use crate::core::runtime::{Guarded, Runtime};
use crate::loader::{Image, elf};
use crate::sys::{self, Map, Set};

const NOTE_OWNER: &CStr = c"robjc";
const NOTE_KIND: u32 = 1;

/// `start.c`'s record. Programs carry it for good, so a change of layout needs a new version.
#[repr(C)]
pub struct Start {
    version: usize,
    sections: Sections,
}

impl Start {
    fn image(&self) -> Image {
        let address = ptr::from_ref(self).addr();
        crate::loader::containing(address)
            .unwrap_or_else(|| fatal!("no loaded image holds the metadata at {address:#x}"))
    }

    fn sections(&self, image: &Image) -> &Sections {
        if self.version != 1 {
            fatal!("{image} was linked against a newer robjc: its start record has version {}", self.version);
        }
        &self.sections
    }

    fn is_empty(&self) -> bool {
        self.version == 1 && !self.sections.has_metadata()
    }
}

pub fn start(own: &'static Start) {
    if own.is_empty() {
        return;
    }
    let image = own.image();
    let sections = own.sections(&image);
    if sections.must_stay() {
        image.pin();
    }
    if !map::is_mapped(&image) {
        let mut images = with_neighbours(own, &image);
        crate::upward::bind_to_foundation(&mut images);
        map::map(images, elf::dependencies);
    }
    map::initialize(&image, sections);
}

/// The start records of the images that have stopped. The loader lists such an image until all the destructors of that
/// `dlclose` or exit have run, and another image's constructor must not map it again. A new image at the same address
/// maps itself.
static STOPPED: Guarded<Set<usize>> = Guarded::new(sys::set());

pub fn stop(own: &Start) {
    if !own.is_empty() && !own.sections.must_stay() {
        let image = own.image();
        if !image.is_executable {
            STOPPED.get_mut(&mut Runtime::lock()).insert(ptr::from_ref(own).addr());
            map::unmap(&image);
        }
    }
}

/// The address of the record that a start object's note of this kind leads to.
pub fn noted_record(object: &elf::Loaded, kind: u32) -> Option<usize> {
    let note = object.note(NOTE_OWNER, kind)?;
    // SAFETY: the note holds the distance from itself to the record.
    Some(note.wrapping_add_signed(unsafe { at::<i32>(note).read() } as isize))
}

/// Each loaded image that has a start record, by the record's address. The records are not read.
fn noted_images(except: &Start) -> Map<usize, Image> {
    let mut found = Map::default();
    elf::find_map(|object| {
        let record = noted_record(object, NOTE_KIND)?;
        if record != ptr::from_ref(except).addr() {
            found.insert(record, object.image());
        }
        None::<()>
    });
    found
}

/// This image and the others that were loaded with it.
fn with_neighbours(own: &'static Start, image: &Image) -> Vec<(Image, &'static Sections)> {
    let mut others = noted_images(own);
    others.retain(|_, image| !map::is_mapped(image));
    let mut images = vec![(image.clone(), &own.sections)];
    if others.is_empty() {
        return images;
    }
    // During the program's start another thread may be inside `dlopen`, with an image that is listed but not relocated.
    elf::wait_for_loader();
    for (address, image) in noted_images(own).into_iter().filter(|(address, _)| others.contains_key(address)) {
        // SAFETY: the image is loaded and relocated.
        let record: &'static Start = unsafe { &*at(address) };
        let has_stopped = || !record.sections.must_stay() && STOPPED.get(&Runtime::lock()).contains(&address);
        if !record.is_empty() && !has_stopped() {
            let sections = record.sections(&image);
            images.push((image, sections));
        }
    }
    images
}

//! Finds Apple's sections in Mach-O images.
//!
//! Apple's own runtime is always loaded, and takes every image that has `__objc_imageinfo`. robjc takes those in which
//! the linker renamed that section, and only reports the others. dyld's callback comes before any initializer has run,
//! so it only maps; `start_macho.c`, linked into each image, then has `+load` called.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::map;
use super::sections::{Section, Sections};
use crate::core::runtime::Runtime;
use crate::loader;
use crate::loader::Registry;
use crate::loader::macho::{self, Header};

/// robjc-apple.pc has the linker give the section this name.
const OUR_INFO: &str = "__robjc_info";
const APPLES_INFO: &str = "__objc_imageinfo";

/// `None` unless the image is ours.
fn sections(header: &Header) -> Option<Sections> {
    header.section(OUR_INFO)?;
    let range = |name| header.section(name).unwrap_or_default();
    // SAFETY: in an image of ours, these sections hold these items.
    Some(unsafe {
        Sections {
            info: Section::new(range(OUR_INFO)),
            classes: Section::new(range("__objc_classlist")),
            nonlazy_classes: Section::new(range("__objc_nlclslist")),
            categories: Section::new(range("__objc_catlist")),
            stub_categories: Section::new(range("__objc_catlist2")),
            nonlazy_categories: Section::new(range("__objc_nlcatlist")),
            protocols: Section::new(range("__objc_protolist")),
            protocol_references: Section::new(range("__objc_protorefs")),
            selector_references: Section::new(range("__objc_selrefs")),
            class_references: Section::new(range("__objc_classrefs")),
            super_references: Section::new(range("__objc_superrefs")),
        }
    })
}

/// dyld calls back at once for the images that are there. No lock may be held.
pub fn watch_images() {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if !IS_WATCHING.swap(true, Relaxed) {
        macho::_dyld_register_func_for_add_image(added);
        macho::_dyld_register_func_for_remove_image(removed);
    }
}

extern "C-unwind" fn added(header: &'static Header, _slide: isize) {
    if header.section(APPLES_INFO).is_some() {
        let image = header.image();
        Registry::of_mut(&mut Runtime::lock()).add(&image);
        loader::announce(std::slice::from_ref(&image));
        loader::initialize(&image);
    } else if header.section(OUR_INFO).is_some() && !map::is_mapped(&header.image()) {
        // dyld lists all the images of one load before it reports the first.
        let found: Vec<_> = macho::all().filter_map(|header| sections(header).map(|it| (header.image(), it))).collect();
        map::map(found.iter().map(|(image, sections)| (image.clone(), sections)).collect(), macho::dependencies);
    }
}

extern "C-unwind" fn removed(header: &'static Header, _slide: isize) {
    if header.section(APPLES_INFO).or_else(|| header.section(OUR_INFO)).is_some() {
        map::unmap(&header.image());
    }
}

/// Called by `start_macho.c`, with the header of its image.
/// @header none
#[unsafe(no_mangle)]
extern "C-unwind" fn _robjc_macho_start(header: &Header) {
    watch_images();
    if let Some(sections) = sections(header) {
        let image = header.image();
        if sections.must_stay() {
            image.pin();
        }
        map::initialize(&image, &sections);
    }
}

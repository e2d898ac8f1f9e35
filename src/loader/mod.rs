//! The executables and libraries that have Objective-C metadata, and the observers that are told of them.
//!
//! A front end takes an image through [`Registry::add`], [`announce`] and [`initialize`]. Each observer hears of each
//! step once, with no lock held: an image and an observer are each added in the same critical section that reads the
//! list of the other.

pub mod definitions;
#[cfg(target_os = "linux")]
pub mod elf;
mod hierarchy;
pub mod load;
#[cfg(target_os = "macos")]
pub mod macho;
pub mod order;
pub mod waiting;

use std::collections::BTreeMap;
use std::ffi::{CStr, OsStr, c_char, c_uint, c_void};
use std::ops::Range;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::sync::Arc;

#[cfg(target_os = "linux")]
pub use elf as platform;
#[cfg(target_os = "macos")]
pub use macho as platform;

use crate::core::class::{Class, Flags, table};
use crate::core::runtime::{Guarded, Runtime};
use crate::sys::log::Text;
use crate::sys::memory::c_str;
use crate::upward;

#[derive(Clone)]
#[doc(alias("header_info"))]
pub struct Image {
    /// The addresses of its segments; the ELF or Mach-O header is at the start.
    pub range: Range<usize>,
    path: Arc<CStr>,
    pub is_executable: bool,
}

impl Image {
    pub fn header(&self) -> *const c_void {
        std::ptr::with_exposed_provenance(self.range.start)
    }

    pub fn path(&self) -> &CStr {
        &self.path
    }

    /// Keeps the image loaded for good, so that its literals can stand for class names. Only its own constructor may do
    /// this, with no lock held: opening another image would run that one's constructors out of order.
    pub fn pin(&self) {
        let mode = libc::RTLD_LAZY | libc::RTLD_NOLOAD | libc::RTLD_NODELETE;
        // SAFETY: the path is a terminated string. The handle is never closed.
        if self.is_executable || !unsafe { libc::dlopen(self.path.as_ptr(), mode) }.is_null() {
            #[cfg(target_os = "linux")]
            for range in elf::constant_memory(self.range.start) {
                // SAFETY: it is read-only, and now stays.
                unsafe { crate::core::class::recent::add_constant_memory(range, &mut Runtime::lock()) };
            }
        }
    }
}

impl std::fmt::Display for Image {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        Text(self.path()).fmt(out)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Observer {
    pub mapped: Option<unsafe extern "C-unwind" fn(c_uint, *const *const c_char, *const *const c_void)>,
    pub initialized: Option<unsafe extern "C-unwind" fn(*const c_char, *const c_void)>,
    pub unmapped: Option<unsafe extern "C-unwind" fn(*const c_char, *const c_void)>,
    /// `objc_addLoadImageFunc`'s form of `mapped`.
    pub loaded: Option<unsafe extern "C-unwind" fn(*const c_void)>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Added,
    Announced,
    Initialized,
}

/// What has just happened to an image. Only the first comes under the runtime lock.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Added,
    Mapped,
    Initialized,
    Unmapped,
}

struct Entry {
    image: Image,
    stage: Stage,
    /// Its place in the order of arrival.
    serial: usize,
}

pub struct Registry {
    by_start: BTreeMap<usize, Entry>,
    /// Images that were asked about but have no metadata, kept so that their paths stay valid.
    others: Vec<Image>,
    arrivals: usize,
    observers: Vec<Observer>,
}

static REGISTRY: Guarded<Registry> =
    Guarded::new(Registry { by_start: BTreeMap::new(), others: Vec::new(), arrivals: 0, observers: Vec::new() });

impl Registry {
    pub fn of(runtime: &Runtime) -> &Registry {
        REGISTRY.get(runtime)
    }

    pub fn of_mut(runtime: &mut Runtime) -> &mut Registry {
        REGISTRY.get_mut(runtime)
    }

    /// Call it before adding the image's classes, so that warnings can name it. Adding it again changes nothing.
    pub fn add(&mut self, image: &Image) {
        self.arrivals += 1;
        upward::image_loaded();
        self.by_start.entry(image.range.start).or_insert_with(|| {
            upward::image_event(Step::Added, image);
            Entry { image: image.clone(), stage: Stage::Added, serial: self.arrivals }
        });
    }

    pub fn containing(&self, address: usize) -> Option<&Image> {
        let (_, entry) = self.by_start.range(..=address).next_back()?;
        entry.image.range.contains(&address).then_some(&entry.image)
    }

    /// The path of the image that holds `address`, for a message.
    pub fn name_at(&self, address: usize) -> Text<'_> {
        Text(self.containing(address).map_or(c"??", Image::path))
    }

    /// In the order of arrival.
    pub fn all(&self) -> Vec<&Image> {
        self.at_least(Stage::Added)
    }

    pub fn has_observers(&self) -> bool {
        !self.observers.is_empty()
    }

    fn at_least(&self, stage: Stage) -> Vec<&Image> {
        let mut entries: Vec<&Entry> = self.by_start.values().filter(|entry| entry.stage >= stage).collect();
        entries.sort_by_key(|entry| entry.serial);
        entries.into_iter().map(|entry| &entry.image).collect()
    }

    /// The registry's own copy of the image, unless it had reached that stage already.
    fn advance(&mut self, image: &Image, stage: Stage) -> Option<Image> {
        let entry = self.by_start.get_mut(&image.range.start).filter(|entry| entry.stage < stage)?;
        entry.stage = stage;
        Some(entry.image.clone())
    }
}

impl Observer {
    /// Tells the observer of the images that are there already, and from now on of each new one.
    pub fn add(self) {
        let [announced, initialized] = {
            let runtime = &mut Runtime::lock();
            let images = Registry::of_mut(runtime);
            images.observers.push(self);
            [Stage::Announced, Stage::Initialized]
                .map(|stage| images.at_least(stage).into_iter().cloned().collect::<Vec<_>>())
        };
        self.tell_mapped(&announced);
        initialized.iter().for_each(|image| tell(self.initialized, image));
    }

    fn tell_mapped(&self, images: &[Image]) {
        let (paths, headers): (Vec<_>, Vec<_>) =
            images.iter().map(|image| (image.path.as_ptr(), image.header())).unzip();
        // SAFETY: the program gave functions of these types, and the arrays outlive the calls.
        unsafe {
            if let Some(mapped) = self.mapped.filter(|_| !images.is_empty()) {
                mapped(images.len() as c_uint, paths.as_ptr(), headers.as_ptr());
            }
            if let Some(loaded) = self.loaded {
                headers.iter().for_each(|&header| loaded(header));
            }
        }
    }
}

fn tell(callback: Option<unsafe extern "C-unwind" fn(*const c_char, *const c_void)>, image: &Image) {
    if let Some(callback) = callback {
        // SAFETY: the program gave a function of this type, and the path outlives the call.
        unsafe { callback(image.path.as_ptr(), image.header()) };
    }
}

/// Tells the observers that these images are mapped.
pub fn announce(images: &[Image]) {
    let (images, observers) = {
        let runtime = &mut Runtime::lock();
        let registry = Registry::of_mut(runtime);
        let new: Vec<Image> = images.iter().filter_map(|image| registry.advance(image, Stage::Announced)).collect();
        (new, registry.observers.clone())
    };
    images.iter().for_each(|image| upward::image_event(Step::Mapped, image));
    upward::images_mapped();
    observers.iter().for_each(|observer| observer.tell_mapped(&images));
}

/// Tells the observers that the image's classes can be looked up. Returns false if they have been told before.
pub fn initialize(image: &Image) -> bool {
    let mut runtime = Runtime::lock();
    let Some(image) = Registry::of_mut(&mut runtime).advance(image, Stage::Initialized) else { return false };
    let observers = Registry::of(&runtime).observers.clone();
    drop(runtime);
    upward::image_event(Step::Initialized, &image);
    observers.iter().for_each(|observer| tell(observer.initialized, &image));
    true
}

/// Forgets an image that is being unloaded. It has no classes or categories.
pub fn remove(image: &Image) {
    let mut runtime = Runtime::lock();
    let Some(Entry { image, .. }) = Registry::of_mut(&mut runtime).by_start.remove(&image.range.start) else { return };
    let observers = Registry::of(&runtime).observers.clone();
    drop(runtime);
    upward::image_event(Step::Unmapped, &image);
    observers.iter().for_each(|observer| tell(observer.unmapped, &image));
}

/// The image that holds `address`, whether or not it has metadata. No lock may be held.
pub fn containing(address: usize) -> Option<Image> {
    let known = Registry::of(&Runtime::lock()).containing(address).cloned();
    known.or_else(|| platform::containing(address))
}

/// An address in the image that defines `class`. The linker may have copied a built-in class's record to the executable.
fn home_of(class: Class) -> usize {
    if class.declared_flags().contains(Flags::YIELDS_NAME) { own_address() } else { class.as_ptr().addr() }
}

fn own_address() -> usize {
    (own_address as *const ()).addr()
}

/// [`containing`], with a path that stays valid while the image is loaded.
fn kept(address: usize) -> Option<Image> {
    let known = |registry: &Registry| {
        let other = || registry.others.iter().find(|image| image.range.contains(&address));
        registry.containing(address).or_else(other).cloned()
    };
    if let Some(image) = known(Registry::of(&Runtime::lock())) {
        return Some(image);
    }
    let image = platform::containing(address)?;
    let runtime = &mut Runtime::lock();
    let registry = Registry::of_mut(runtime);
    known(registry).or_else(|| {
        registry.others.push(image.clone());
        Some(image)
    })
}

/// The path of the image that defines `class`, valid for good. Null for a class made through the API.
pub fn path_of(class: Class) -> *const c_char {
    let image = (!class.flags().contains(Flags::DYNAMIC)).then(|| kept(home_of(class))).flatten();
    image.map_or(std::ptr::null(), |image| image.path.as_ptr())
}

/// The images with metadata in their order of arrival, and then the runtime's own. No lock may be held.
pub fn with_classes() -> Vec<Image> {
    let mut images: Vec<Image> = Registry::of(&Runtime::lock()).all().into_iter().cloned().collect();
    images.extend(kept(own_address()).filter(|own| images.iter().all(|image| image.range != own.range)));
    images
}

/// The one of [`with_classes`] that has this path, or is this file, or that `dladdr` calls so.
pub fn named(path: &CStr) -> Option<Image> {
    let identity =
        |path: &CStr| std::fs::metadata(OsStr::from_bytes(path.to_bytes())).map(|it| (it.dev(), it.ino())).ok();
    let is_called_so = |image: &&Image| {
        let mut info = std::mem::MaybeUninit::uninit();
        // SAFETY: `dladdr` takes any address, and when it succeeds it has filled the record.
        unsafe {
            libc::dladdr(image.header(), info.as_mut_ptr()) != 0 && c_str(info.assume_init().dli_fname) == Some(path)
        }
    };
    let images = with_classes();
    let by_file = || identity(path).and_then(|file| images.iter().find(|image| identity(image.path()) == Some(file)));
    images
        .iter()
        .find(|image| image.path() == path)
        .or_else(|| images.iter().find(is_called_so))
        .or_else(by_file)
        .cloned()
}

/// The classes that an image defines, in the order in which it holds them.
pub fn classes_of(image: &Image, runtime: &Runtime) -> Vec<Class> {
    let mut classes: Vec<Class> = table::all(runtime).filter(|&class| image.range.contains(&home_of(class))).collect();
    classes.sort_unstable();
    classes
}

/// [`Registry::name_at`], for the core's messages.
pub fn name_at(address: usize, runtime: &Runtime) -> Text<'_> {
    Registry::of(runtime).name_at(address)
}

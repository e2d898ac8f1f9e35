//! The front ends: the only code that knows what each compiler emits.

#[macro_use]
pub mod apple;

#[cfg(target_os = "linux")]
pub mod foundation;
#[cfg(target_os = "linux")]
pub mod gcc;
#[cfg(target_os = "linux")]
pub mod gnustep;
pub mod hooks;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::runtime::Runtime;

/// Adds the front ends' own classes, at start-up.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn register_classes(runtime: &mut Runtime) {
    #[cfg(target_os = "linux")]
    gcc::builtin::register(runtime);
}

/// Asks the loader to report images, where they do not all report themselves. No lock may be held.
pub fn watch_images() {
    #[cfg(target_os = "macos")]
    apple::macho::watch_images();
}

/// The format of a class record that no front end has adopted.
pub use apple::FORMAT as DEFAULT_FORMAT;

static HAS_GNU_IMAGES: AtomicBool = AtomicBool::new(false);

/// A GNU front end calls this before it adds anything.
pub fn note_gnu_image() {
    HAS_GNU_IMAGES.store(true, Relaxed);
    #[cfg(target_os = "linux")]
    crate::exception::type_info::restore_gnustep_id();
}

/// Decides the few answers in which the runtimes differ and no class says whose the caller expects.
#[inline]
pub fn has_gnu_images() -> bool {
    HAS_GNU_IMAGES.load(Relaxed)
}

static HAS_LIBOBJC2_CLIENTS: AtomicBool = AtomicBool::new(false);

/// Called for an image of the older GNU ABIs that was linked with libobjc2, and so expects that runtime's answers.
#[cfg(target_os = "linux")]
fn note_libobjc2_client() {
    HAS_LIBOBJC2_CLIENTS.store(true, Relaxed);
}

pub fn has_libobjc2_clients() -> bool {
    HAS_LIBOBJC2_CLIENTS.load(Relaxed)
}

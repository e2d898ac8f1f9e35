//! The images that modules come from.
//!
//! Nothing marks an image's last module, yet observers are owed a call once its classes can be looked up. So when
//! there is an observer, the image's modules are counted by finding their records in its data.

use std::ffi::CStr;
use std::ops::Range;

use super::records::Module;
use crate::core::runtime::{Guarded, Runtime};
use crate::loader::Registry;
use crate::loader::{self, Image, elf};

const GCC_LIBRARY: &CStr = c"libobjc.so.4";

pub struct Admitted {
    image: Image,
    expected_modules: usize,
    pub was_linked_with_gcc_library: bool,
    pub has_arc_module: bool,
}

/// The images that have had a module, newest last.
static ADMITTED: Guarded<Vec<Admitted>> = Guarded::new(Vec::new());

pub fn containing(address: usize, runtime: &mut Runtime) -> Option<&mut Admitted> {
    ADMITTED.get_mut(runtime).iter_mut().rfind(|admitted| admitted.image.range.contains(&address))
}

/// Pins and announces an image at its first module. Returns false if the image is GCC's own runtime, which is loaded
/// beside this one under `LD_PRELOAD` and whose classes must stay out.
pub fn admit(address: usize) -> bool {
    crate::abi::gnu::mode::turn_on();
    let found = elf::with_object(address, |object| {
        object.needed().for_each(crate::upward::gcc_image_needs);
        let data: Vec<_> = object.loadable_segments().filter(|segment| segment.is_writable).collect();
        let admitted = Admitted {
            image: object.image(),
            expected_modules: 1,
            was_linked_with_gcc_library: object.needed().any(|name| name == GCC_LIBRARY),
            has_arc_module: false,
        };
        (admitted, data)
    });
    // A module that a program built in memory has no image.
    let Some((mut admitted, data)) = found else { return true };
    let image = admitted.image.clone();
    let file_name = image.path().to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default();
    if file_name.starts_with(GCC_LIBRARY.to_bytes()) {
        return false;
    }
    image.pin();
    crate::upward::gcc_image_arrived(address);
    let mut runtime = Runtime::lock();
    Registry::of_mut(&mut runtime).add(&image);
    if Registry::of(&runtime).has_observers() {
        // SAFETY: the image is pinned.
        let count: usize = data
            .into_iter()
            .map(|segment| unsafe { find_modules(segment.from_file, image.range.clone()) }.count())
            .sum();
        admitted.expected_modules = count.max(1);
    }
    ADMITTED.get_mut(&mut runtime).push(admitted);
    drop(runtime);
    loader::announce(&[image]);
    true
}

/// Notes that a module has registered. Returns its image if that was the last.
pub fn count_down(address: usize, runtime: &mut Runtime) -> Option<Image> {
    let Admitted { image, expected_modules, .. } = containing(address, runtime)?;
    *expected_modules = expected_modules.checked_sub(1)?;
    (*expected_modules == 0).then(|| image.clone())
}

/// A module is a known version, its size, and two pointers into the image.
///
/// # Safety
/// The segment stays loaded while the result is used.
pub unsafe fn find_modules(segment: Range<usize>, image: Range<usize>) -> impl Iterator<Item = usize> {
    const WORD: usize = size_of::<usize>();
    let starts = segment.start.next_multiple_of(WORD)..segment.end.saturating_sub(size_of::<Module>() - 1);
    let is_module = move |&start: &usize| {
        // SAFETY: the caller's promise. Any value will do, since none is followed.
        let [version, size, source, symbols] =
            unsafe { std::ptr::with_exposed_provenance::<[usize; 4]>(start).read_volatile() };
        Module::SHAPES.iter().any(|shape| (shape.0, shape.1) == (version as u64, size as u64))
            && image.contains(&source)
            && image.contains(&symbols)
    };
    starts.step_by(WORD).filter(is_module)
}

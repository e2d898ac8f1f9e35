//! The images that modules come from.
//!
//! Nothing marks an image's last module, yet observers are owed a call once its classes can be looked up. So when
//! there is an observer, the image's modules are counted by finding their records in its data.

use std::ops::Range;

use super::records::Module;
use crate::image::{self, Image, elf};
use crate::runtime::{Guarded, Runtime};

/// The images that have had a module, newest last, each with how many more are expected.
static ADMITTED: Guarded<Vec<(Image, usize)>> = Guarded::new(Vec::new());

pub fn is_admitted(address: usize, runtime: &Runtime) -> bool {
    ADMITTED.get(runtime).iter().rev().any(|(image, _)| image.range.contains(&address))
}

/// Pins and announces an image at its first module. Returns false if the image is GCC's own runtime, which is loaded
/// beside this one under `LD_PRELOAD` and whose classes must stay out.
pub fn admit(address: usize) -> bool {
    crate::abi::note_gnu_image();
    let found = elf::find_map(|object| {
        object.range().contains(&address).then(|| (object.image(), object.initialized_data().collect::<Vec<_>>()))
    });
    // A module that a program built in memory has no image.
    let Some((image, data)) = found else { return true };
    let file_name = image.path().to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default();
    if file_name.starts_with(b"libobjc.so") {
        return false;
    }
    image.pin();
    let mut runtime = Runtime::lock();
    runtime.images.add(&image);
    let count: usize = match runtime.images.has_observers() {
        true => data.into_iter().map(|segment| count_modules(segment, &image.range)).sum(),
        false => 1,
    };
    ADMITTED.get_mut(&mut runtime).push((image.clone(), count.max(1)));
    drop(runtime);
    image::announce(&[image]);
    true
}

/// Notes that a module has registered. Returns its image if that was the last.
pub fn count_down(address: usize, runtime: &mut Runtime) -> Option<Image> {
    let (image, expected) = ADMITTED.get_mut(runtime).iter_mut().rfind(|(image, _)| image.range.contains(&address))?;
    *expected = expected.checked_sub(1)?;
    (*expected == 0).then(|| image.clone())
}

/// A module is a known version, its size, and two pointers into the image.
fn count_modules(segment: Range<usize>, image: &Range<usize>) -> usize {
    const WORD: usize = size_of::<usize>();
    let starts = segment.start.next_multiple_of(WORD)..segment.end.saturating_sub(size_of::<Module>() - 1);
    let is_module = |&start: &usize| {
        // SAFETY: the words are in a loaded segment. Any value will do, since none is followed.
        let [version, size, source, symbols] =
            unsafe { std::ptr::with_exposed_provenance::<[usize; 4]>(start).read_volatile() };
        Module::SHAPES.iter().any(|shape| (shape.0, shape.1) == (version as u64, size as u64))
            && image.contains(&source)
            && image.contains(&symbols)
    };
    starts.step_by(WORD).filter(is_module).count()
}

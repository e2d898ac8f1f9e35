//! Telling the user's own programs and images from the system's, which the short report folds away.

use std::path::Path;

use super::Program;
use crate::terminal::image_name;

const SYSTEM_FOLDERS: [&str; 8] =
    ["/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/System"];

/// Wherever they are installed.
const SYSTEM_LIBRARIES: [&str; 2] = ["librobjc", "libgnustep-"];

fn is_system(path: &str) -> bool {
    SYSTEM_FOLDERS.iter().any(|folder| Path::new(path).starts_with(folder))
        || SYSTEM_LIBRARIES.iter().any(|name| image_name(Some(path)).starts_with(name))
}

/// What is made at run time, and so is in no image, counts as the program's.
pub fn is_own_image(program: &Program, image: Option<&str>) -> bool {
    image.is_none_or(|image| image == program.executable || !is_system(image))
}

/// The programs to show in full, and the helpers. If all are the system's, the first is the one that was asked for.
pub fn split<'a, 'b>(programs: &'a [Program<'b>]) -> (Vec<&'a Program<'b>>, Vec<&'a Program<'b>>) {
    let (own, mut helpers): (Vec<_>, Vec<_>) = programs.iter().partition(|program| !is_system(program.executable));
    (if own.is_empty() { helpers.drain(..helpers.len().min(1)).collect() } else { own }, helpers)
}

//! Code of Apple's ABI refers to a class or an ivar by a symbol that gcc does not define. This reads the names of a
//! gcc-built library's classes and ivars, and makes an archive with a stub for each, which the runtime binds by name.
//! Without ARC, code of GNUstep's 1.x ABI needs a symbol for each ivar too, so the archive serves `robjc-gnustep1` as well.
//! `robjc-rust` has the same stubs for classes, in a shared library and under the names of GNUstep's ABIs.

mod read;
mod write;

use std::path::Path;

use anyhow::{Context, Result};

/// The archive for a shared library, a static one or an object file. `None` if it has no class of GCC's ABI.
pub fn archive_for(library: &Path) -> Result<Option<Vec<u8>>> {
    convert(library, write::archive)
}

/// The same, with the stubs that a shared library is to export for `robjc-rust`.
pub fn exported_archive_for(library: &Path) -> Result<Option<Vec<u8>>> {
    convert(library, write::exported_archive)
}

fn convert(library: &Path, write: fn(&[Class]) -> Result<Vec<u8>>) -> Result<Option<Vec<u8>>> {
    let classes =
        read::classes(library).with_context(|| format!("cannot read the classes of {}", library.display()))?;
    (!classes.is_empty()).then(|| write(&classes)).transpose()
}

/// gcc defines this symbol, with the class's name after it, beside each class.
const DEFINITION_PREFIX: &str = "__objc_class_name_";

struct Ivar {
    name: String,
    offset: u32,
}

struct Class {
    name: String,
    ivars: Vec<Ivar>,
    architecture: object::Architecture,
}

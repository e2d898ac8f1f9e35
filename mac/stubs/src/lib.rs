//! Code of Apple's ABI refers to a class or an ivar by a symbol that gcc does not define. This reads the names of a
//! gcc-built library's classes and ivars, and makes an archive with a stub for each, which the runtime binds by name.
//! Without ARC, code of GNUstep's 1.x ABI needs a symbol for each ivar too, so the archive serves `robjc-gnustep1` as well.

mod read;
mod write;

use std::path::Path;

use anyhow::{Context, Result};

/// The archive for a shared library, a static one or an object file. `None` if it has no class of GCC's ABI.
pub fn archive_for(library: &Path) -> Result<Option<Vec<u8>>> {
    let classes =
        read::classes(library).with_context(|| format!("cannot read the classes of {}", library.display()))?;
    (!classes.is_empty()).then(|| write::archive(&classes)).transpose()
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

//! For `-ObjC`: the members of archives that hold a class or a category. No symbol need refer to them.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use object::read::archive::ArchiveFile;
use object::{Object, ReadCache};
use tempfile::TempDir;

/// Copies of the members, which last as long as this does. Linked first, they keep the archives' own from being taken.
pub struct Members {
    folder: TempDir,
    paths: Vec<OsString>,
}

impl Members {
    /// Passes over files that are no archives.
    pub fn extract(inputs: &[PathBuf]) -> Result<Members> {
        let folder = TempDir::new().context("cannot make a temporary folder for -ObjC")?;
        let mut members = Members { folder, paths: Vec::new() };
        for input in inputs {
            members.add(input).with_context(|| format!("cannot take the Objective-C out of {}", input.display()))?;
        }
        Ok(members)
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        let file = ReadCache::new(fs::File::open(path)?);
        let Ok(archive) = ArchiveFile::parse(&file) else { return Ok(()) };
        for member in archive.members() {
            let member = member?;
            let name = String::from_utf8_lossy(member.name());
            let bytes =
                if member.is_thin() { fs::read(path.with_file_name(&*name))? } else { member.data(&file)?.to_vec() };
            if has_objc(&bytes) {
                let copy = self.folder.path().join(format!("{}-{}", self.paths.len(), name.replace('/', "-")));
                fs::write(&copy, bytes)?;
                self.paths.push(copy.into());
            }
        }
        Ok(())
    }

    pub fn paths(&self) -> &[OsString] {
        &self.paths
    }
}

/// A member that is no ELF file is bitcode, which names its sections in plain text.
fn has_objc(bytes: &[u8]) -> bool {
    ["objc_classlist", "objc_catlist"].iter().any(|section| match object::File::parse(bytes) {
        Ok(object) => object.section_by_name(section).is_some(),
        Err(_) => bytes.windows(section.len()).any(|window| window == section.as_bytes()),
    })
}

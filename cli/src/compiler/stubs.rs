//! The archives of stubs for a link, kept in the user's cache folder.
//!
//! They must outlast the link, because CMake notes the files that a compiler adds and names them in later links.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

#[derive(Default)]
pub struct Archives {
    cached: Vec<PathBuf>,
    /// For a user who has no cache folder to write to.
    temporary: Vec<NamedTempFile>,
}

impl Archives {
    /// Returns false, and adds nothing, for a file without gcc-built classes.
    pub fn add(&mut self, library: &Path) -> Result<bool> {
        let modified = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified());
        let time = modified(library).with_context(|| format!("cannot read {}", library.display()))?;
        let entry = cache_entry(library);
        if let Some(entry) = entry.as_ref().filter(|entry| modified(entry).is_ok_and(|made_for| made_for == time)) {
            self.cached.push(entry.clone());
        } else if let Some(archive) = robjc_stubs::archive_for(library)? {
            match entry.filter(|entry| store(entry, &archive, time).is_ok()) {
                Some(entry) => self.cached.push(entry),
                None => {
                    let file = NamedTempFile::with_suffix(".a").and_then(|it| fs::write(&it, archive).map(|()| it));
                    self.temporary.push(file.context("cannot write stubs to the cache or the temporary folder")?);
                }
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.cached.iter().map(PathBuf::as_path).chain(self.temporary.iter().map(NamedTempFile::path))
    }
}

/// One for each path, so that rebuilding a library does not grow the cache.
fn cache_entry(library: &Path) -> Option<PathBuf> {
    let folder = |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = folder("XDG_CACHE_HOME").or_else(|| Some(folder("HOME")?.join(".cache")))?;
    let mut hasher = DefaultHasher::new();
    (env!("CARGO_PKG_VERSION"), library).hash(&mut hasher);
    Some(cache.join(format!("robjc/stubs-{:016x}.a", hasher.finish())))
}

/// The entry takes its library's time. It appears whole, since links run side by side.
fn store(entry: &Path, archive: &[u8], time: SystemTime) -> io::Result<()> {
    let folder = entry.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(archive)?;
    file.as_file().set_modified(time)?;
    file.persist(entry).map(drop).map_err(Into::into)
}

//! Where results go. A file keeps its old contents until the new ones are whole, and colour reaches only a terminal.

use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::os::unix::fs::{FileExt, MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::launch::signals;
use crate::terminal;

pub struct Output {
    target: Target,
    /// For messages.
    name: String,
}

enum Target {
    Stdout,
    /// A pipe, a device, or a descriptor that the tool was given.
    Stream(File),
    /// With links followed. It need not exist.
    File(PathBuf),
}

impl Output {
    pub fn stdout() -> Self {
        Self { target: Target::Stdout, name: "to standard output".to_owned() }
    }

    /// Checks that the file can be written, and changes nothing yet.
    pub fn file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let target = Target::at(path).map_err(terminal::cause).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { target, name })
    }

    pub fn write(self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let is_stdout = matches!(self.target, Target::Stdout);
        terminal::set_colour(is_stdout && AutoStream::choice(&io::stdout()) != ColorChoice::Never);
        let result = match &self.target {
            Target::Stdout => buffered(io::stdout().lock(), contents),
            Target::Stream(file) => buffered(file, contents),
            Target::File(path) => {
                let mut bytes = Vec::new();
                contents(&mut bytes).and_then(|()| signals::held_back_during(|| replace(path, &bytes)))
            }
        };
        match result {
            // The reader, such as `head`, has seen enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => result.map_err(terminal::cause).with_context(|| format!("cannot write {}", self.name)),
        }
    }
}

impl Target {
    fn at(path: &Path) -> io::Result<Self> {
        let existing = match File::options().append(true).open(path) {
            Err(error)
                if error.kind() == ErrorKind::NotFound && !path.as_os_str().as_encoded_bytes().ends_with(b"/") =>
            {
                None
            }
            file => Some(file?),
        };
        let mut path = std::path::absolute(path)?;
        let names_descriptor = |path: &Path| path.starts_with("/proc") || path.starts_with("/dev/fd");
        while let Some(target) = fs::read_link(&path).ok().filter(|_| !names_descriptor(&path)) {
            path = folder(&path).join(target);
        }
        match existing {
            Some(file) if names_descriptor(&path) || !file.metadata()?.is_file() => return Ok(Self::Stream(file)),
            Some(_) => {}
            None => signals::held_back_during(|| draft(&path).map(drop))?,
        }
        Ok(Self::File(path))
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// A new file beside `path`, which is removed when dropped.
fn draft(path: &Path) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::create_new(path);
    tempfile::Builder::new().prefix(".robjc-").make_in(folder(path), create)
}

/// A draft that can stand in for the old file in every way but its contents.
fn draft_like(path: &Path, old: &Metadata) -> io::Result<NamedTempFile> {
    let draft = draft(path)?;
    fchown(draft.as_file(), Some(old.uid()), Some(old.gid()))?;
    draft.as_file().set_permissions(Permissions::from_mode(old.mode()))?;
    Ok(draft)
}

/// Signals must be held back, so that none leaves a draft behind.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = match fs::metadata(path) {
        Err(_) => draft(path)?,
        Ok(old) => match draft_like(path, &old) {
            Ok(draft) if old.nlink() == 1 => draft,
            Err(error) if error.kind() == ErrorKind::StorageFull => return Err(error),
            // It has other names or another owner, or its folder is read-only.
            _ => return overwrite(path, bytes),
        },
    };
    draft.as_file().write_all(bytes)?;
    draft.as_file().sync_data()?;
    if [libc::SIGINT, libc::SIGTERM].into_iter().any(signals::would_end_the_tool) {
        return Err(ErrorKind::Interrupted.into());
    }
    match draft.persist(path) {
        // It is a mount point, as a file that is handed to a container is.
        Err(failure) if failure.error.kind() == ErrorKind::ResourceBusy => overwrite(path, bytes),
        result => result.map(drop).map_err(|failure| failure.error),
    }
}

/// Writes in place, and puts the old contents back if that fails.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (old, file) = (fs::read(path)?, File::options().write(true).open(path)?);
    let put = |bytes: &[u8]| {
        let written = file.write_all_at(bytes, 0).and_then(|()| file.sync_data());
        written.and_then(|()| file.set_len(bytes.len() as u64))
    };
    put(bytes).inspect_err(|_| _ = (file.set_len(old.len() as u64), put(&old)))
}

fn buffered(out: impl Write, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    contents(&mut out)?;
    out.flush()
}

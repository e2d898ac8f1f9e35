//! Where results go. A file keeps its old contents until there is something to put in their place, and colour
//! reaches only a terminal.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

use crate::terminal;

pub struct Output {
    /// Standard output when absent.
    file: Option<(File, PathBuf)>,
    /// The file did not exist before, and nothing has been written to it.
    is_placeholder: bool,
}

impl Output {
    pub fn stdout() -> Self {
        Self { file: None, is_placeholder: false }
    }

    pub fn file(path: &Path) -> Result<Self> {
        let is_placeholder = path.symlink_metadata().is_err();
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let file = file.map_err(terminal::cause).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { file: Some((file, path.to_owned())), is_placeholder })
    }

    pub fn write(mut self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.is_placeholder = false;
        let (result, name) = match &self.file {
            Some((file, path)) => {
                terminal::set_colour(false);
                (empty(file).and_then(|()| buffered(file, contents)), path.display().to_string())
            }
            None => {
                terminal::set_colour(AutoStream::choice(&io::stdout()) != ColorChoice::Never);
                (buffered(io::stdout().lock(), contents), "to standard output".to_owned())
            }
        };
        match result {
            // The reader, such as `head`, has seen enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => result.map_err(terminal::cause).with_context(|| format!("cannot write {name}")),
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if let Some((_, path)) = self.file.as_ref().filter(|_| self.is_placeholder) {
            let _ = fs::remove_file(path);
        }
    }
}

/// Pipes and devices cannot be truncated, and need not be.
fn empty(file: &File) -> io::Result<()> {
    if file.metadata()?.is_file() { file.set_len(0) } else { Ok(()) }
}

fn buffered(out: impl Write, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    contents(&mut out)?;
    out.flush()
}

//! A pkg-config module of the installation that the tool belongs to.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::launch;

pub struct Module {
    name: &'static str,
    libraries: PathBuf,
}

impl Module {
    pub fn find(name: &'static str) -> Result<Module> {
        let libraries = launch::library_folder()?;
        ensure!(
            libraries.join(format!("pkgconfig/{name}.pc")).exists(),
            "{name} is not installed in {}: install clang and libgnustep-base-dev, then build and install robjc again",
            libraries.display()
        );
        Ok(Module { name, libraries })
    }

    /// `option` is `--cflags` or `--libs`.
    pub fn flags(&self, option: &str) -> Result<Vec<OsString>> {
        let mut command = Command::new("pkg-config");
        command.env("PKG_CONFIG_PATH", self.libraries.join("pkgconfig")).args([option, self.name]);
        let output = launch::output(&mut command)?;
        ensure!(output.status.success(), "pkg-config failed: {}", String::from_utf8_lossy(&output.stderr).trim());
        let words = shlex::bytes::split(&output.stdout).context("pkg-config's answer has unbalanced quotes")?;
        Ok(words.into_iter().map(OsString::from_vec).collect())
    }

    /// The folder that a program must be told to search. The loader searches the system's anyway.
    pub fn run_path(&self) -> Option<&Path> {
        Some(&*self.libraries).filter(|folder| !folder.starts_with("/usr/lib") && !folder.starts_with("/usr/lib64"))
    }
}

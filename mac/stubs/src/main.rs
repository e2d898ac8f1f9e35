//! `robjc-stubs LIBRARY ARCHIVE`, with which the build makes the stubs that `pkg-config robjc-mac` links.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [library, output] = &arguments[..] else { bail!("usage: robjc-stubs LIBRARY ARCHIVE") };
    let archive = robjc_stubs::archive_for(library)?;
    let archive = archive.with_context(|| format!("{} has no class of GCC's ABI", library.display()))?;
    fs::write(output, archive).with_context(|| format!("cannot write {}", output.display()))
}

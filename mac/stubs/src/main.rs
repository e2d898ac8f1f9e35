//! `robjc-stubs [--exported] LIBRARY ARCHIVE`, with which the build makes the stubs of `robjc-mac` and of `robjc-rust`.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (archive, library, output) = match &arguments[..] {
        [library, output] => (robjc_stubs::archive_for(library)?, library, output),
        [flag, library, output] if flag.as_os_str() == "--exported" => {
            (robjc_stubs::exported_archive_for(library)?, library, output)
        }
        _ => bail!("usage: robjc-stubs [--exported] LIBRARY ARCHIVE"),
    };
    let archive = archive.with_context(|| format!("{} has no class of GCC's ABI", library.display()))?;
    fs::write(output, archive).with_context(|| format!("cannot write {}", output.display()))
}

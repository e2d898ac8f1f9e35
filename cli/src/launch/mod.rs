//! Running a program on robjc, with a log for the runtime to append to.

mod signals;
mod status;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fmt, io};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

use crate::terminal;
pub use status::Status;

#[cfg(not(target_os = "macos"))]
const RUNTIME: &str = "robjc/librobjc.so.0";
#[cfg(target_os = "macos")]
const RUNTIME: &str = "librobjc.dylib";

/// How much the runtime logs.
pub enum Detail {
    /// Only that it started, which costs the program nothing further.
    Start,
    Everything,
}

/// Where the program's standard output goes.
pub enum Stdout {
    Inherit,
    ToStderr,
}

/// The program could not be started.
#[derive(Debug)]
pub struct CannotRun {
    program: OsString,
    kind: io::ErrorKind,
}

impl CannotRun {
    /// The status that a shell would give.
    pub fn exit_code(&self) -> i32 {
        if self.kind == io::ErrorKind::NotFound { 127 } else { 126 }
    }
}

impl fmt::Display for CannotRun {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot run {}", self.program.display())
    }
}

/// Runs the program to its end, and returns its status and the log.
pub fn run(words: &[OsString], detail: Detail, stdout: Stdout) -> Result<(Status, NamedTempFile)> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    substitute_runtime(&mut command, &library_folder()?.join(RUNTIME))?;

    let folder = env::temp_dir();
    let log = NamedTempFile::with_prefix_in("robjc-", &folder).map_err(|error| io::Error::from(error.kind()));
    let log = log.with_context(|| format!("cannot create a log in {}", folder.display()))?;
    let variable = match detail {
        Detail::Start => "ROBJC_RECORD_START",
        Detail::Everything => "ROBJC_RECORD",
    };
    command.env(variable, log.path());
    if let Stdout::ToStderr = stdout {
        command.stdout(io::stderr());
    }

    Ok((pass_through(&mut command)?, log))
}

/// Runs a command to its end, with the tool's streams and signals.
pub fn pass_through(command: &mut Command) -> Result<Status> {
    signals::run_forwarding(command).map(Into::into).map_err(|error| cannot_run(command, error))
}

pub fn output(command: &mut Command) -> Result<Output> {
    command.output().map_err(|error| cannot_run(command, error))
}

fn cannot_run(command: &Command, error: io::Error) -> anyhow::Error {
    let context = CannotRun { program: command.get_program().into(), kind: error.kind() };
    terminal::cause(error).context(context)
}

/// The lib folder of the installation that the tool belongs to.
pub fn library_folder() -> Result<PathBuf> {
    let folders = match env::var_os("ROBJC_LIBDIR").filter(|folder| !folder.is_empty()) {
        Some(folder) => vec![std::path::absolute(folder)?],
        None => {
            let tool =
                env::current_exe().and_then(|path| path.canonicalize()).context("cannot find the tool's folder")?;
            let prefix = tool.ancestors().nth(2).unwrap_or(Path::new("/"));
            ["lib", "lib64", &format!("lib/{}-linux-gnu", env::consts::ARCH)].map(|lib| prefix.join(lib)).into()
        }
    };
    folders.iter().find(|folder| folder.join(RUNTIME).exists()).cloned().with_context(|| {
        let expected = folders[0].join(RUNTIME);
        format!("cannot find the runtime at {}; set ROBJC_LIBDIR to robjc's lib folder", expected.display())
    })
}

fn substitute_runtime(command: &mut Command, runtime: &Path) -> Result<()> {
    let path = runtime.as_os_str();
    if path.as_encoded_bytes().contains(&b':') {
        bail!("the loader cannot use {}: its path contains a colon", runtime.display());
    }
    if cfg!(target_os = "macos") {
        prepend(command, "DYLD_INSERT_LIBRARIES", path);
        return Ok(());
    }
    // The search path keeps the stock library out. Preloading also wins against DT_RPATH, and against a wrapper
    // script that replaces the search path. LD_PRELOAD splits at spaces, so such a path is left to the search.
    prepend(command, "LD_LIBRARY_PATH", runtime.parent().unwrap_or(runtime).as_os_str());
    let has_space = path.as_encoded_bytes().contains(&b' ');
    prepend(command, "LD_PRELOAD", runtime.file_name().filter(|_| has_space).unwrap_or(path));
    // AddressSanitizer refuses to start behind any preloaded library, though robjc replaces nothing of its.
    prepend(command, "ASAN_OPTIONS", "verify_asan_link_order=0".as_ref());
    Ok(())
}

fn prepend(command: &mut Command, variable: &str, first: &OsStr) {
    let mut list = first.to_owned();
    if let Some(rest) = env::var_os(variable).filter(|rest| !rest.is_empty()) {
        list.extend([":".as_ref(), rest.as_os_str()]);
    }
    command.env(variable, list);
}

//! Running a program on robjc, with a log for the runtime to append to.

mod channel;
mod environment;
mod inherited;
pub mod signals;
mod status;
pub mod witness;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Duration;
use std::{env, fmt, io};

use anyhow::{Context, Result};

use crate::terminal;
use channel::Channel;
pub use environment::Environment;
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
    /// For a check, which needs a whole record: children get a moment to end after the program.
    EverythingChecked,
    /// The probe's records, with or without everything else.
    Probed {
        has_events: bool,
        is_checked: bool,
    },
}

impl Detail {
    pub fn is_checked(&self) -> bool {
        matches!(self, Self::EverythingChecked | Self::Probed { is_checked: true, .. })
    }
}

/// Sees the log while the program runs, on another thread.
pub trait Tap: Send {
    /// True takes the line out of the log.
    fn take(&mut self, _line: &[u8]) -> bool {
        false
    }

    /// Follows each look for new lines, of which there are many a second.
    fn tick(&mut self) {}
}

impl Tap for () {}

pub struct Log {
    pub bytes: Vec<u8>,
    /// A process started a program that could not reach the log.
    pub has_gap: bool,
    /// The processes that have used the runtime and outlive the program.
    pub survivors: usize,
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
pub fn run(
    words: &[OsString],
    mut environment: Environment,
    detail: Detail,
    stdout: Stdout,
    tap: &mut dyn Tap,
) -> Result<(Status, Log)> {
    let channel = Channel::new().map_err(terminal::cause).context("cannot get shared memory for the log")?;
    let has_events = !matches!(detail, Detail::Start | Detail::Probed { has_events: false, .. });
    environment.set(if has_events { "ROBJC_RECORD" } else { "ROBJC_RECORD_START" }, channel.name());
    if let Detail::Probed { .. } = detail {
        environment.set(robjc_protocol::LOG_VARIABLE.to_str()?, channel.name());
    }
    if !matches!(detail, Detail::Start) {
        environment.follow()?;
    }
    let mut command = environment.command(words);
    if let Stdout::ToStderr = stdout {
        command.stdout(io::stderr());
    }
    let patience = Duration::from_secs(if detail.is_checked() { 2 } else { 0 });
    // Every other command has results to print.
    let streams: &[_] = if let Detail::Start = detail { &[0, 1] } else { &[0] };
    let mut run = || supervise(&mut command, || inherited::release(streams));
    let collected = channel.collect_during(tap, || run().map(|status| (status, channel.users(patience))));
    let (outcome, bytes) = collected.map_err(terminal::cause).context("cannot start a thread to read the log")?;
    let (status, survivors) = outcome?;
    Ok((status, Log { bytes, has_gap: channel.has_gap(), survivors }))
}

/// Runs a command to its end, with the tool's streams and signals.
pub fn pass_through(command: &mut Command) -> Result<Status> {
    supervise(command, || ())
}

fn supervise(command: &mut Command, started: impl FnOnce()) -> Result<Status> {
    signals::run_forwarding(command, started).map(Into::into).map_err(|error| cannot_run(command, error))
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

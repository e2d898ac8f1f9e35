//! How the program ended, and ending the tool in the same way.

use std::os::unix::process::ExitStatusExt;
use std::process::{self, ExitStatus};
use std::{ffi::CStr, fmt};

use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Code(i32),
    Signal(i32),
}

impl Status {
    pub const SUCCESS: Self = Self::Code(0);

    /// The program's own failure matters more than the tool's verdict.
    pub fn or(self, code: i32) -> Self {
        if self == Self::SUCCESS { Self::Code(code) } else { self }
    }

    pub fn exit(self) -> ! {
        match self {
            Self::Code(code) => process::exit(code),
            Self::Signal(signal) => {
                // SAFETY: plain system calls on valid arguments. The limit keeps the tool's core dump from
                // overwriting the program's.
                unsafe {
                    libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                    libc::signal(signal, libc::SIG_DFL);
                    super::signals::unblock(signal);
                    libc::raise(signal);
                }
                process::exit(128 + signal)
            }
        }
    }
}

impl From<ExitStatus> for Status {
    fn from(status: ExitStatus) -> Self {
        status.signal().map_or_else(|| Self::Code(status.code().unwrap_or(1)), Self::Signal)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Code(code) => write!(f, "exited with status {code}"),
            Self::Signal(signal) => {
                // SAFETY: strsignal returns a C string for any number, and the tool has one thread.
                let name = unsafe { CStr::from_ptr(libc::strsignal(signal)) };
                write!(f, "was killed by signal {signal} ({})", name.to_string_lossy())
            }
        }
    }
}

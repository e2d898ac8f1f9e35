//! The *witness*: an idle process in the tool's group, with every signal blocked.
//!
//! A signal does not say whether it was sent to a process or to its group. If the witness has had it too, it went to
//! the group, and so to the program. The kernel signals a group's youngest member first, so the witness has it before
//! the tool asks. It has a name of its own, since `pkill robjc` is meant for the tool alone.

use std::ffi::c_int;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use libc::pid_t;

use super::{inherited, signals};

const NAME: &std::ffi::CStr = c"signal-witness";

/// If it cannot be started or has been killed, every signal counts as sent to the tool alone.
pub struct Witness(Option<(Child, UnixStream)>);

impl Witness {
    pub fn start() -> Self {
        let start = || {
            let (near, far) = UnixStream::pair()?;
            let mut command = Command::new(env::current_exe()?);
            command.arg0(&*NAME.to_string_lossy()).env_clear();
            command.stdin(OwnedFd::from(far)).stdout(Stdio::null()).stderr(Stdio::null());
            // SAFETY: the closure makes one system call.
            unsafe {
                command.pre_exec(|| {
                    signals::block_all();
                    Ok(())
                })
            };
            io::Result::Ok((command.spawn()?, near))
        };
        Self(start().ok())
    }

    pub fn is(&self, process: pid_t) -> bool {
        self.0.as_ref().is_some_and(|(child, _)| child.id() as pid_t == process)
    }

    /// Whether the witness has had this signal, which it then forgets.
    pub fn has_had(&mut self, signal: c_int) -> bool {
        let Some((child, stream)) = &mut self.0 else { return false };
        let (process, mut answer) = (child.id() as pid_t, [0]);
        // SAFETY: the pointer is valid, and without WEXITED the child is not reaped.
        let was_stopped = unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            libc::waitid(libc::P_PID, child.id(), &mut info, libc::WSTOPPED | libc::WNOHANG);
            // The group was stopped, and only the tool continued.
            info.si_pid() == process && libc::kill(process, libc::SIGCONT) == 0
        };
        let asked = stream.write_all(&signal.to_ne_bytes()).and_then(|()| stream.read_exact(&mut answer));
        asked.is_ok() && answer[0] == 1 && !(was_stopped && signal == libc::SIGCONT)
    }

    /// For a tool that is about to stop: whoever continues the program may not know of the tool.
    pub fn continue_tool_with(&mut self, program: pid_t) {
        if let Some((_, stream)) = &mut self.0 {
            let _ = stream.write_all(&(-program).to_ne_bytes());
        }
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        if let Some((child, _)) = &mut self.0 {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

/// Does not return if this process was started as a witness.
pub fn serve_if_asked() {
    if env::args_os().next().is_some_and(|name| name.as_encoded_bytes() == NAME.to_bytes()) {
        // SAFETY: the name is terminated.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::prctl(libc::PR_SET_NAME, NAME.as_ptr())
        };
        inherited::release(&[]);
        let _ = serve();
        std::process::exit(0);
    }
}

/// A request is a signal's number, or the negated id of a stopped program. It ends when the tool does.
fn serve() -> io::Result<()> {
    let mut stream = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let (tool, mut stopped) = (std::os::unix::process::parent_id() as pid_t, None);
    loop {
        let mut request = [0; 4];
        stream.set_read_timeout(stopped.map(|_| Duration::from_millis(50)))?;
        match stream.read_exact(&mut request).map(|()| c_int::from_ne_bytes(request)) {
            Ok(program) if program < 0 => stopped = Some(-program),
            Ok(signal) => {
                stopped = None;
                stream.write_all(&[signals::take(signal).into()])?;
            }
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
            Err(_) if is_stopped(tool) && stopped.take_if(|program| !is_stopped(*program)).is_some() => {
                // SAFETY: takes no pointer.
                unsafe { libc::kill(tool, libc::SIGCONT) };
            }
            Err(_) => {}
        }
    }
}

fn is_stopped(process: pid_t) -> bool {
    let status = fs::read(format!("/proc/{process}/stat")).unwrap_or_default();
    status.rsplit(|&byte| byte == b')').next().is_some_and(|rest| rest.starts_with(b" T"))
}

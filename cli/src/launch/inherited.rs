//! What the tool was started with and changes for its own sake, so that the program can start with the same.

use std::ffi::c_int;
use std::os::fd::AsRawFd;
use std::sync::OnceLock;
use std::{fs, mem, ptr};

/// The tool's writes fail rather than kill it, and with SIGCHLD ignored it would get no status.
const OWN_DISPOSITIONS: [(c_int, libc::sighandler_t); 3] =
    [(libc::SIGPIPE, libc::SIG_IGN), (libc::SIGXFSZ, libc::SIG_IGN), (libc::SIGCHLD, libc::SIG_DFL)];

struct Inherited {
    dispositions: [(c_int, libc::sighandler_t); 3],
    mask: libc::sigset_t,
    is_closed: [bool; 3],
}

static INHERITED: OnceLock<Inherited> = OnceLock::new();

/// A constructor, because before `main` Rust ignores SIGPIPE and opens any standard stream that is closed.
#[used]
#[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
#[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
static CAPTURE: extern "C" fn() = {
    extern "C" fn capture() {
        // SAFETY: the dispositions run no code, and the set is valid.
        INHERITED.get_or_init(|| unsafe {
            let mut mask = mem::zeroed();
            libc::sigprocmask(libc::SIG_BLOCK, ptr::null(), &mut mask);
            let dispositions = OWN_DISPOSITIONS.map(|(signal, own)| (signal, libc::signal(signal, own)));
            Inherited { dispositions, mask, is_closed: [0, 1, 2].map(|stream| libc::fcntl(stream, libc::F_GETFD) < 0) }
        });
    }
    capture
};

/// For the child, between fork and exec: it makes only system calls.
pub fn restore() {
    let Some(inherited) = INHERITED.get() else { return };
    // SAFETY: the dispositions and the mask were in place before, and the streams are Rust's stand-ins.
    unsafe {
        inherited.dispositions.iter().for_each(|&(signal, disposition)| _ = libc::signal(signal, disposition));
        (0..)
            .zip(inherited.is_closed)
            .filter(|(_, is_closed)| *is_closed)
            .for_each(|(stream, _)| _ = libc::close(stream));
        libc::sigprocmask(libc::SIG_SETMASK, &inherited.mask, ptr::null_mut());
    }
}

/// Lets go of these standard streams and of every further descriptor that the tool inherited, so that the far end of a
/// pipe notices when the program closes it.
pub fn release(streams: &[c_int]) {
    let entries = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let open: Vec<c_int> = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    // SAFETY: whatever the tool opens itself closes on exec, so none of these has an owner. A standard stream stays
    // open, as Rust requires.
    unsafe {
        open.into_iter().filter(|&it| it > 2 && libc::fcntl(it, libc::F_GETFD) == 0).for_each(|it| _ = libc::close(it));
        if let Ok(nothing) = fs::File::options().read(true).write(true).open("/dev/null") {
            streams.iter().for_each(|&stream| _ = libc::dup2(nothing.as_raw_fd(), stream));
        }
    }
}

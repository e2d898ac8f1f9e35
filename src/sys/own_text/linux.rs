//! The pages come from the runtime's file, which the kernel is asked for: the dynamic loader must not be called under a
//! lock, and its paths may be relative.

use std::ffi::{OsStr, c_void};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::sync::OnceLock;

use libc::{MAP_FIXED, MAP_PRIVATE, PROT_EXEC, PROT_READ};

use crate::sys::cancellation;

/// Where a mapping of the runtime's text comes from.
struct Origin {
    path: PathBuf,
    /// An address plus this is its offset in the file.
    bias: usize,
}

impl Origin {
    fn of(address: usize) -> Option<Self> {
        let maps = BufReader::new(File::open("/proc/self/maps").ok()?);
        maps.split(b'\n').map_while(Result::ok).find_map(|line| Self::parse(&line, address))
    }

    /// Reads `START-END ACCESS OFFSET DEVICE INODE PATH`, if that mapping holds `address`.
    fn parse(line: &[u8], address: usize) -> Option<Self> {
        let mut fields = line.split(|byte| b"- ".contains(byte));
        let number = |field: &[u8]| usize::from_str_radix(str::from_utf8(field).ok()?, 16).ok();
        let (start, end) = (number(fields.next()?)?, number(fields.next()?)?);
        if !(start..end).contains(&address) {
            return None;
        }
        let offset = number(line.split(|&byte| byte == b' ').nth(2)?)?;
        let path = OsStr::from_bytes(&line[line.iter().position(|&byte| byte == b'/')?..]);
        Some(Self { path: path.into(), bias: offset.wrapping_sub(start) })
    }
}

pub unsafe fn map_again(code: &'static [u8], place: *mut c_void) -> bool {
    static ORIGIN: OnceLock<Option<Origin>> = OnceLock::new();
    let address = code.as_ptr().addr();
    cancellation::held_off(|| {
        let Some(origin) = ORIGIN.get_or_init(|| Origin::of(address)) else { return false };
        let Ok(file) = File::open(&origin.path) else { return false };
        let offset = address.wrapping_add(origin.bias);
        // An upgrade may have put another file at the path.
        let mut stored = vec![0; code.len()];
        if file.read_exact_at(&mut stored, offset as u64).is_err() || stored != code {
            return false;
        }
        let (access, flags) = (PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_FIXED);
        // SAFETY: the caller owns the pages that are replaced.
        unsafe { libc::mmap(place, code.len(), access, flags, file.as_raw_fd(), offset as libc::off_t) == place }
    })
}

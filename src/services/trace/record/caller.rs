//! Finding the code that called into the runtime, by unwinding.

use std::ffi::c_int;
use std::ops::Range;

use super::{images, schema};
use crate::services::exception::unwinder::Frame;

/// Inside the program's own file the runtime's frames look like any other, so the tool gets this many to pick from.
const CANDIDATES: usize = 32;

const GO_ON: c_int = 0;
const STOP: c_int = 5;

unsafe extern "C" {
    #[expect(improper_ctypes, reason = "the unwinder only passes `walk` on")]
    safe fn _Unwind_Backtrace(visit: extern "C" fn(Frame, &mut Walk) -> c_int, walk: &mut Walk) -> c_int;
    safe fn _Unwind_GetIP(frame: Frame) -> usize;
    safe fn _Unwind_GetCFA(frame: Frame) -> usize;
}

struct Walk {
    runtime: Range<usize>,
    wanted: usize,
    entry: Option<usize>,
    frames: Vec<schema::Frame>,
}

/// The first frame outside the runtime, or the candidates for it. No lock may be held.
pub fn frames() -> Vec<schema::Frame> {
    entry_and_frames().1
}

/// The same, after the position in the runtime's outermost frame.
pub fn entry_and_frames() -> (Option<usize>, Vec<schema::Frame>) {
    extern "C" fn visit(frame: Frame, walk: &mut Walk) -> c_int {
        // The outermost frame has nowhere to return to.
        if walk.runtime.contains(&frame.position()) {
            walk.entry = Some(frame.position());
        } else if _Unwind_GetIP(frame) != 0 {
            let stack = _Unwind_GetCFA(frame);
            walk.frames.push(schema::Frame { position: frame.position(), function: frame.function(), stack });
        }
        if walk.frames.len() < walk.wanted { GO_ON } else { STOP }
    }

    let mut walk = match images::runtime().filter(|image| !image.is_executable) {
        Some(image) => Walk { runtime: image.range, wanted: 1, entry: None, frames: Vec::new() },
        None => Walk { runtime: 0..0, wanted: CANDIDATES, entry: None, frames: Vec::new() },
    };
    _Unwind_Backtrace(visit, &mut walk);
    walk.frames.iter().for_each(|frame| images::locate(frame.position));
    (walk.entry, walk.frames)
}

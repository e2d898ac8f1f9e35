//! Finding the code that called into the runtime, by unwinding.

use std::ffi::c_int;
use std::ops::Range;

use super::images;
use super::json::Json;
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
    /// Position, start of the function, and stack pointer.
    frames: Vec<(usize, usize, usize)>,
}

/// The first frame outside the runtime, or the candidates for it. No lock may be held.
pub fn frames() -> impl Json {
    extern "C" fn visit(frame: Frame, walk: &mut Walk) -> c_int {
        // The outermost frame has nowhere to return to.
        if _Unwind_GetIP(frame) != 0 && !walk.runtime.contains(&frame.position()) {
            walk.frames.push((frame.position(), frame.function(), _Unwind_GetCFA(frame)));
        }
        if walk.frames.len() < walk.wanted { GO_ON } else { STOP }
    }

    let mut walk = match images::runtime().filter(|image| !image.is_executable) {
        Some(image) => Walk { runtime: image.range, wanted: 1, frames: Vec::new() },
        None => Walk { runtime: 0..0, wanted: CANDIDATES, frames: Vec::new() },
    };
    _Unwind_Backtrace(visit, &mut walk);
    walk.frames.iter().for_each(|&(position, ..)| images::locate(position));
    walk.frames
}

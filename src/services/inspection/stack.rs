//! Stacks of callers, and what the runtime alone can say about their code: its image, and its method.

use std::ffi::{CString, c_int};
use std::ops::Range;
use std::sync::OnceLock;

use crate::core::class::tree;
use crate::core::runtime::Runtime;
use crate::loader::{Image, platform};
use crate::services::exception::unwinder::Frame;
use crate::sys::Map;
use crate::sys::log::Text;

const GO_ON: c_int = 0;
const STOP: c_int = 5;

unsafe extern "C" {
    #[expect(improper_ctypes, reason = "the unwinder only passes `walk` on")]
    safe fn _Unwind_Backtrace(visit: extern "C" fn(Frame, &mut Walk) -> c_int, walk: &mut Walk) -> c_int;
    safe fn _Unwind_FindEnclosingFunction(return_address: usize) -> usize;
}

struct Walk<'a> {
    left_out: &'a [Range<usize>; 2],
    positions: &'a mut [usize],
    length: usize,
}

/// The callers' positions, innermost first, without those in the runtime's and the probe's own libraries.
pub fn capture(positions: &mut [usize]) -> &[usize] {
    extern "C" fn visit(frame: Frame, walk: &mut Walk) -> c_int {
        let Some(next) = walk.positions.get_mut(walk.length) else { return STOP };
        *next = frame.position();
        // The outermost frame returns to address zero.
        let is_kept = next.cast_signed() > 0 && !walk.left_out.iter().any(|range| range.contains(next));
        walk.length += usize::from(is_kept);
        if walk.length < walk.positions.len() { GO_ON } else { STOP }
    }

    static LEFT_OUT: OnceLock<[Range<usize>; 2]> = OnceLock::new();
    let left_out = LEFT_OUT.get_or_init(|| {
        let library = |address| platform::containing(address).filter(|image| !image.is_executable);
        [(capture as *const ()).addr(), super::PROBE.get().map_or(0, |&probe| std::ptr::from_ref(probe).addr())]
            .map(|address| library(address).map_or(0..0, |image| image.range))
    });
    let mut walk = Walk { left_out, positions, length: 0 };
    _Unwind_Backtrace(visit, &mut walk);
    &walk.positions[..walk.length]
}

pub struct Code {
    pub image: Option<Image>,
    /// From the image's header.
    pub offset: usize,
    /// Such as `-[Person greet]`. It is known in a stripped file too.
    pub method: Option<CString>,
}

pub fn describe(positions: &[usize]) -> Vec<Code> {
    let functions: Vec<usize> = positions.iter().map(|position| _Unwind_FindEnclosingFunction(position + 1)).collect();
    let mut methods: Map<usize, Option<CString>> = functions.iter().map(|&function| (function, None)).collect();
    {
        let runtime = &Runtime::lock();
        for class in tree::roots(runtime).flat_map(|root| tree::family(root, runtime)) {
            for method in class.methods(runtime) {
                if let Some(name @ None) = method.imp().and_then(|imp| methods.get_mut(&imp.address())) {
                    *name = CString::new(format!("{}[{} {}]", class.sign(), *class, Text(method.text()))).ok();
                }
            }
        }
    }
    let code = |(&position, function)| {
        let image = platform::containing(position);
        let offset = position - image.as_ref().map_or(0, |image| image.range.start);
        Code { image, offset, method: methods[function].clone() }
    };
    positions.iter().zip(&functions).map(code).collect()
}

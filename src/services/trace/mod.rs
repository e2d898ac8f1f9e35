//! What the runtime did, as events. `print` shows them for `OBJC_PRINT_*`; `record` logs them for the `robjc` tool.
//!
//! Every event comes from a slow path, so a warm send costs the same whether or not anyone listens.

pub mod print;
mod record;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::core::event::Event;
use crate::loader::Image;
use crate::loader::Step;

static PRINTING: AtomicBool = AtomicBool::new(false);
static RECORDING: AtomicBool = AtomicBool::new(false);

/// Called once, under the runtime lock, before the first event.
pub fn start() {
    PRINTING.store(print::is_wanted(), Relaxed);
    RECORDING.store(record::start(), Relaxed);
}

#[inline]
pub fn emit(event: Event) {
    if PRINTING.load(Relaxed) {
        print::event(&event);
    }
    if RECORDING.load(Relaxed) {
        record::event(&event);
    }
}

pub fn image_event(step: Step, image: &Image) {
    if PRINTING.load(Relaxed) {
        print::image(step, image);
    }
    if RECORDING.load(Relaxed) {
        record::image(step, image);
    }
}

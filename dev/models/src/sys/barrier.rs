//! The kernel promises that the light and the heavy barrier together act as two full fences.

use loom::sync::atomic::{AtomicU32, Ordering, fence};

pub fn is_available() -> bool {
    true
}

pub fn light() {
    fence(Ordering::SeqCst);
}

pub fn heavy() {
    fence(Ordering::SeqCst);
}

pub fn pause(_: &AtomicU32) {
    loom::thread::yield_now();
}

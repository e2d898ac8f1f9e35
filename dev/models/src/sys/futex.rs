//! The kernel's side of a futex. Nobody wakes without a call, so a lost wake-up is a deadlock, which loom reports.

use std::cell::RefCell;

use loom::sync::atomic::AtomicU32;
use loom::sync::atomic::Ordering::Relaxed;
use loom::thread::{self, Thread};

thread_local! {
    /// Each sleeping thread and its word. Loom switches threads only at its own calls, so changing this is atomic.
    static SLEEPERS: RefCell<Vec<(*const AtomicU32, Thread)>> = RefCell::default();
}

/// The word's latest value, which a load might not give. Other threads may run first.
fn enter_kernel(word: &AtomicU32) -> u32 {
    word.fetch_add(0, Relaxed)
}

pub fn wait(word: &AtomicU32, expected: u32) {
    if enter_kernel(word) == expected {
        SLEEPERS.with_borrow_mut(|sleepers| sleepers.push((word, thread::current())));
        thread::park();
    }
}

pub fn wake_one(word: &AtomicU32) {
    wake(word, 1);
}

pub fn wake_all(word: &AtomicU32) {
    wake(word, usize::MAX);
}

fn wake(word: &AtomicU32, most: usize) {
    enter_kernel(word);
    SLEEPERS.with_borrow_mut(|sleepers| {
        let on_this_word = sleepers.extract_if(.., |(other, _)| std::ptr::eq(*other, word));
        on_this_word.take(most).for_each(|(_, thread)| thread.unpark());
    });
}

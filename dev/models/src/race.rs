//! Running closures at the same time.

use std::sync::{Arc, Mutex, PoisonError};

use crate::placed::Placed;
use crate::sys::sync::StaticAtomicU32;

/// The standard `Arc` hides from loom, so it lends the code under test no ordering.
pub type Share<T> = Arc<Placed<T>>;

pub fn share<T>(value: T) -> Share<T> {
    Arc::new(Placed::new(value))
}

/// Runs each action on a thread of its own, and waits for all.
pub fn race<T: Send + Sync + 'static>(shared: &Share<T>, actions: &[fn(&T)]) {
    let spawn = |&action: &fn(&T)| {
        let shared = shared.clone();
        loom::thread::spawn(move || action(&shared))
    };
    let threads: Vec<_> = actions[1..].iter().map(spawn).collect();
    actions[0](shared);
    threads.into_iter().for_each(|thread| thread.join().unwrap());
}

/// Runs `model` under every schedule with up to three preemptions; `LOOM_MAX_PREEMPTIONS` sets another bound.
pub fn check(model: impl Fn() + Send + Sync + 'static) {
    // The runtime's tables are statics, so models take turns.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound.get_or_insert(3);
    builder.check(move || {
        StaticAtomicU32::start_execution();
        model();
    });
}

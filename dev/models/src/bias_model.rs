//! A biased lock excludes, while its bias is earned, revoked and earned by another thread.

use std::sync::Arc;

use loom::cell::UnsafeCell;
use loom::sync::Mutex;

use crate::race::{check, race};
use crate::sys::bias::Bias;

struct Shared {
    real_lock: Mutex<()>,
    bias: Bias<1>,
    total: UnsafeCell<usize>,
}

// SAFETY: loom checks each access to the cell.
unsafe impl Sync for Shared {}

impl Shared {
    fn new() -> Arc<Self> {
        Arc::new(Self { real_lock: Mutex::new(()), bias: Bias::new(), total: UnsafeCell::new(0) })
    }

    /// Adds one under the lock, taking it as a stripe does.
    fn add(&self, thread: usize) -> usize {
        let real = (!self.bias.try_enter(thread)).then(|| self.real_lock.lock().unwrap()).filter(|_| {
            self.bias.exclude(thread);
            !self.bias.try_earn(thread)
        });
        // SAFETY: loom checks the access.
        let total = self.total.with_mut(|total| unsafe {
            *total += 1;
            *total
        });
        if real.is_none() {
            self.bias.leave();
        }
        total
    }

    fn add_times(&self, times: usize, thread: usize) {
        (0..times).for_each(|_| _ = self.add(thread));
    }
}

#[test]
fn revoking_races_the_owner() {
    check(|| {
        let shared = Shared::new();
        shared.add(2);
        race(&shared, &[|shared| shared.add_times(2, 2), |shared| shared.add_times(3, 4)]);
        assert_eq!(shared.add(2), 7);
    });
}

#[test]
fn a_late_owner_does_not_let_a_third_thread_in() {
    check(|| {
        let shared = Shared::new();
        shared.add(2);
        race(&shared, &[|it| it.add_times(1, 2), |it| it.add_times(2, 4), |it| it.add_times(1, 6)]);
        assert_eq!(shared.add(2), 6);
    });
}

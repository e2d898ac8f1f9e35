//! No retain or release is lost, and exactly one release is the last.

use std::sync::Arc;

use crate::instance::{Instance, PLACES};
use crate::race::{check, race};

#[repr(align(128))]
struct Shared(Instance);

fn retain(shared: &Shared) {
    assert!(shared.0.retain());
}

fn release(shared: &Shared) {
    shared.0.release();
}

#[test]
fn the_last_of_racing_releases_frees_once() {
    for place in PLACES {
        check(move || {
            let shared = Arc::new(Shared(Instance::new(place)));
            retain(&shared);
            race(&shared, &[release, |shared| [retain, release, release].iter().for_each(|step| step(shared))]);
            assert!(shared.0.is_freed());
        });
    }
}

#[test]
fn marking_loses_no_reference() {
    for place in PLACES {
        check(move || {
            let shared = Arc::new(Shared(Instance::new(place)));
            race(&shared, &[retain, |shared| assert!(shared.0.mark_weak())]);
            release(&shared);
            assert!(!shared.0.is_freed());
            release(&shared);
            assert!(shared.0.is_freed());
        });
    }
}

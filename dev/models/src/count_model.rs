//! No retain or release is lost, and exactly one release is the last.

use crate::instance::{Instance, PLACES};
use crate::race::{check, race, share};

fn retain(shared: &Instance) {
    assert!(shared.retain());
}

fn release(shared: &Instance) {
    shared.release();
}

#[test]
fn the_last_of_racing_releases_frees_once() {
    for place in PLACES {
        check(move || {
            let shared = share(Instance::new(place));
            retain(&shared);
            race(&shared, &[release, |shared| [retain, release, release].iter().for_each(|step| step(shared))]);
            assert!(shared.is_freed());
        });
    }
}

#[test]
fn marking_loses_no_reference() {
    for place in PLACES {
        check(move || {
            let shared = share(Instance::new(place));
            race(&shared, &[retain, |shared| assert!(shared.mark_weak())]);
            release(&shared);
            assert!(!shared.is_freed());
            release(&shared);
            assert!(shared.is_freed());
        });
    }
}

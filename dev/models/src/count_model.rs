//! No retain or release is lost, and exactly one release is the last.

use std::sync::Arc;

use crate::instance::{CLASS, HOMES, Instance};
use crate::object::isa::{MAX_COUNT, Word};
use crate::object::side;
use crate::race::{check, race};

const OTHER_CLASS: usize = 0x2000;

#[repr(align(128))]
struct Shared(Instance);

fn packed(count: usize) -> Arc<Shared> {
    Arc::new(Shared(Instance::with_isa(Word::packed(CLASS, count))))
}

/// One reference inline and one in the side table.
fn nearly_drained() -> Arc<Shared> {
    let shared = Arc::new(Shared(Instance::with_isa(Word(Word::packed(CLASS, 1).0 | crate::object::isa::SPILLED))));
    side::update(shared.0.address(), |entry| entry.extra_count = 1);
    shared
}

fn retain(shared: &Shared) {
    assert!(shared.0.retain());
}

fn release(shared: &Shared) {
    shared.0.release();
}

#[test]
fn the_last_of_racing_releases_frees_once() {
    for home in HOMES {
        check(move || {
            let shared = Arc::new(Shared(Instance::new(home)));
            retain(&shared);
            race(&shared, &[release, |shared| [retain, release, release].iter().for_each(|step| step(shared))]);
            assert!(shared.0.is_freed());
        });
    }
}

#[test]
fn spilling_loses_nothing() {
    check(|| {
        let shared = packed(MAX_COUNT);
        race(&shared, &[retain, retain, release]);
        assert_eq!(shared.0.isa.count(), MAX_COUNT + 1);
        side::remove(shared.0.address());
    });
}

#[test]
fn borrowing_back_frees_only_at_the_end() {
    check(|| {
        let shared = nearly_drained();
        race(&shared, &[release, |shared| [retain, release, release].iter().for_each(|step| step(shared))]);
        assert!(shared.0.is_freed());
    });
}

#[test]
fn unpacking_keeps_the_count_and_the_marks() {
    check(|| {
        let shared = packed(2);
        let unpack = |shared: &Shared| _ = shared.0.isa.set_class(OTHER_CLASS, false);
        let mark_and_retain = |shared: &Shared| {
            shared.0.isa.mark_associations();
            retain(shared);
        };
        race(&shared, &[unpack, mark_and_retain]);
        assert_eq!((shared.0.isa.load().0, shared.0.isa.count()), (OTHER_CLASS, 3));
        assert!(shared.0.isa.marks().associations);
        side::remove(shared.0.address());
    });
}

#[test]
fn changing_class_keeps_the_count() {
    check(|| {
        let shared = packed(2);
        race(&shared, &[|shared| _ = shared.0.isa.set_class(OTHER_CLASS, true), release]);
        assert_eq!(shared.0.isa.load().0, Word::packed(OTHER_CLASS, 1).0);
    });
}

//! Each initializer runs once, nobody gets past it early, and no schedule deadlocks.

use loom::cell::UnsafeCell;

use crate::initialize_gate::{Gate, State, Subject};
use crate::race::{Share, check, race, share};
use crate::sys::lock::{self, Rank};
use crate::sys::sync::AtomicU32;
use crate::sys::sync::Ordering::{Acquire, Release};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Class {
    Parent,
    Child,
    Stranger,
}

loom::lazy_static! {
    static ref DONE: [AtomicU32; 3] = Default::default();
}

impl Subject for Class {
    fn parent(self) -> Option<Self> {
        (self == Self::Child).then_some(Self::Parent)
    }

    fn is_done(self) -> bool {
        DONE[self as usize].load(Acquire) != 0
    }

    fn mark_done(self) {
        DONE[self as usize].store(1, Release);
    }
}

struct Shared {
    gate: Gate<Class>,
    /// How often each initializer has run to its end.
    runs: [UnsafeCell<u32>; 3],
    /// The class that each initializer sends a message to.
    uses: [Option<Class>; 3],
}

// SAFETY: loom checks each access to the cells.
unsafe impl Sync for Shared {}

impl Shared {
    fn new(uses: [Option<Class>; 3]) -> Share<Self> {
        assert!(!Class::Parent.is_done());
        let gate = Gate { state: lock::mutex(Rank::Initialize, State::new()), endings: AtomicU32::new(0) };
        share(Self { gate, runs: Default::default(), uses })
    }

    fn ensure(&self, class: Class, thread: usize) {
        if class.is_done() {
            return;
        }
        class.parent().inspect(|&parent| self.ensure(parent, thread));
        if self.gate.enter(class, thread) {
            self.uses[class as usize].inspect(|&other| self.ensure(other, thread));
            // SAFETY: loom checks the access.
            self.runs[class as usize].with_mut(|runs| unsafe { *runs += 1 });
            self.gate.leave(class);
        }
    }

    /// Sends a first message, whose method relies on what the class's initializer did.
    fn send(&self, class: Class, thread: usize) {
        self.ensure(class, thread);
        self.check_ran_once(class);
    }

    fn check_ran_once(&self, class: Class) {
        // SAFETY: loom checks the access.
        assert_eq!(self.runs[class as usize].with(|runs| unsafe { *runs }), 1);
        class.parent().inspect(|&parent| self.check_ran_once(parent));
    }
}

#[test]
fn racing_first_messages_wait() {
    check(|| {
        let shared = Shared::new([None; 3]);
        race(
            &shared,
            &[|it| it.send(Class::Parent, 1), |it| it.send(Class::Parent, 2), |it| it.send(Class::Parent, 3)],
        );
    });
}

#[test]
fn a_subclass_is_done_only_after_its_superclass() {
    check(|| {
        let shared = Shared::new([Some(Class::Child), None, None]);
        race(&shared, &[|it| it.send(Class::Parent, 1), |it| it.send(Class::Child, 2)]);
        assert!(Class::Child.is_done());
    });
}

#[test]
fn initializers_that_use_each_other_both_end() {
    check(|| {
        let shared = Shared::new([Some(Class::Stranger), None, Some(Class::Parent)]);
        race(&shared, &[|it| it.send(Class::Parent, 1), |it| it.send(Class::Stranger, 2)]);
        assert!(Class::Parent.is_done() && Class::Stranger.is_done());
    });
}

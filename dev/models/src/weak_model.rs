//! A weak load never touches a freed instance, and no variable is left pointing at one.

use std::sync::Arc;

use crate::instance::{HOMES, Home, Instance};
use crate::object::weak_table::{self, Variable};
use crate::race::{check, race};
use crate::sys::lock::{Aligned, InTwoStripes};
use crate::sys::sync::Ordering::Relaxed;

/// Two instances in different stripes, and two variables.
struct Shared(InTwoStripes<Instance, Instance>, InTwoStripes<Variable, Variable>);

impl Shared {
    fn new(home: Home) -> Arc<Self> {
        let instances = InTwoStripes(Instance::new(home), Aligned(Instance::new(home)));
        Arc::new(Self(instances, InTwoStripes(Variable::new(0), Aligned(Variable::new(0)))))
    }

    fn instance(&self, index: usize) -> &Instance {
        [&self.0.0, &self.0.1.0][index]
    }

    fn variable(&self, index: usize) -> &Variable {
        [&self.1.0, &self.1.1.0][index]
    }

    fn store(&self, index: usize) {
        let instance = self.instance(index);
        assert!(weak_table::store(self.variable(0), instance.address(), || instance.mark_weak()));
    }

    fn load_and_release(&self) {
        let at = |address| self.instance(usize::from(address != self.instance(0).address()));
        if let Ok(Some(instance)) =
            weak_table::load(self.variable(0), |address| Some(at(address)).filter(|it| it.retain()))
        {
            instance.release();
        }
    }

    fn load_inline_and_release(&self) {
        if weak_table::load_inline(self.variable(0), |_| self.instance(0).retain().then_some(())).is_some() {
            self.instance(0).release();
        }
    }

    /// Releases the instances that are left; every variable must then be nil.
    fn finish(&self) {
        (0..2).map(|index| self.instance(index)).filter(|instance| !instance.is_freed()).for_each(Instance::release);
        assert_eq!([0, 1].map(|index| self.variable(index).load(Relaxed)), [0, 0]);
    }
}

fn release_first(shared: &Shared) {
    shared.instance(0).release();
}

#[test]
fn a_load_races_the_last_release() {
    let loads = [Shared::load_and_release, Shared::load_inline_and_release];
    for (home, load) in HOMES.into_iter().flat_map(|home| loads.map(|load| (home, load))) {
        check(move || {
            let shared = Shared::new(home);
            shared.store(0);
            race(&shared, &[release_first, load]);
            assert!(shared.instance(0).is_freed());
            shared.finish();
        });
    }
}

#[test]
fn a_store_races_a_load_and_the_old_value_s_death() {
    check(|| {
        let shared = Shared::new(Home::Packed);
        shared.store(0);
        race(&shared, &[|shared| shared.store(1), release_first, Shared::load_and_release]);
        assert_eq!(shared.variable(0).load(Relaxed), shared.instance(1).address());
        shared.finish();
    });
}

#[test]
fn two_stores_race_on_a_nil_variable() {
    check(|| {
        let shared = Shared::new(Home::Packed);
        race(&shared, &[|shared| shared.store(0), |shared| shared.store(1)]);
        // The loser must not list the variable any more: its death would find another's address there.
        let loser = usize::from(shared.variable(0).load(Relaxed) == shared.instance(0).address());
        shared.instance(loser).release();
        assert_eq!(shared.variable(0).load(Relaxed), shared.instance(1 - loser).address());
        shared.finish();
    });
}

#[test]
fn a_move_races_the_last_release() {
    check(|| {
        let shared = Shared::new(Home::Packed);
        shared.store(0);
        race(&shared, &[release_first, |shared| weak_table::transfer(shared.variable(1), shared.variable(0))]);
        shared.finish();
    });
}

//! A weak load never touches a freed instance, and no variable is left pointing at one.

use crate::instance::{Instance, PLACES, Place};
use crate::object::weak_table::{self, Form, Loaded, Value, Variable};
use crate::placed::stripe_of;
use crate::race::{Share, check, race, share};

/// Two instances, two variables, and whether those hold tickets.
struct Shared([Apart<Instance>; 2], [Apart<Variable>; 2], bool);

/// In a stripe of its own.
#[repr(align(16))]
struct Apart<T>(T);

impl Shared {
    fn new(place: Place, has_tickets: bool) -> Share<Self> {
        let instances = [place; 2].map(|place| Apart(Instance::new(place)));
        let shared = share(Self(instances, [0; 2].map(|nil| Apart(Variable::new(nil))), has_tickets));
        assert_ne!(stripe_of(shared.instance(0).address()), stripe_of(shared.instance(1).address()));
        shared
    }

    fn instance(&self, index: usize) -> &Instance {
        &self.0[index].0
    }

    fn variable(&self, index: usize) -> &Variable {
        &self.1[index].0
    }

    fn store(&self, index: usize) {
        let instance = self.instance(index);
        assert!(weak_table::store(
            self.variable(0),
            Value { address: instance.address(), form: if self.2 { Form::Ticket } else { Form::Listed } },
            || instance.mark_weak()
        ));
    }

    /// False if the load's answer is nil.
    fn load_and_release(&self) -> bool {
        let at = |address| self.instance(usize::from(address != self.instance(0).address()));
        match weak_table::load(self.variable(0), |address| Some(at(address)).filter(|it| it.retain())) {
            Loaded::Object(instance, is_current) => instance.map(Instance::release).is_some() || !is_current,
            Loaded::Other(_) => false,
        }
    }

    /// The address that a variable refers to, or 0.
    fn referent(&self, index: usize) -> usize {
        match weak_table::load(self.variable(index), |address| address) {
            Loaded::Object(address, _) | Loaded::Other(address) => address,
        }
    }

    /// Releases the instances that are left; every variable must then be nil.
    fn finish(&self) {
        (0..2).map(|index| self.instance(index)).filter(|instance| !instance.is_freed()).for_each(Instance::release);
        assert_eq!([0, 1].map(|index| self.referent(index)), [0, 0]);
    }
}

fn check_both_ways(model: fn(Share<Shared>)) {
    for has_tickets in [false, true] {
        check(move || model(Shared::new(Place::Trailer, has_tickets)));
    }
}

fn release_first(shared: &Shared) {
    shared.instance(0).release();
}

#[test]
fn a_load_races_the_last_release() {
    for (place, has_tickets) in PLACES.into_iter().flat_map(|place| [(place, false), (place, true)]) {
        check(move || {
            let shared = Shared::new(place, has_tickets);
            shared.store(0);
            race(&shared, &[release_first, |shared| _ = shared.load_and_release()]);
            assert!(shared.instance(0).is_freed());
            shared.finish();
        });
    }
}

#[test]
fn a_store_races_a_load_and_the_old_value_s_death() {
    check_both_ways(|shared| {
        shared.store(0);
        race(&shared, &[|shared| shared.store(1), release_first, |shared| _ = shared.load_and_release()]);
        assert_eq!(shared.referent(0), shared.instance(1).address());
        shared.finish();
    });
}

#[test]
fn two_stores_race_on_a_nil_variable() {
    check_both_ways(|shared| {
        race(&shared, &[|shared| shared.store(0), |shared| shared.store(1)]);
        // The loser must not list the variable any more: its death would find another's address there.
        let loser = usize::from(shared.referent(0) == shared.instance(0).address());
        shared.instance(loser).release();
        assert_eq!(shared.referent(0), shared.instance(1 - loser).address());
        shared.finish();
    });
}

#[test]
fn a_move_races_the_last_release() {
    check_both_ways(|shared| {
        shared.store(0);
        race(&shared, &[release_first, |shared| weak_table::transfer(shared.variable(1), shared.variable(0))]);
        shared.finish();
    });
}

#[test]
fn a_copy_races_the_last_release() {
    check_both_ways(|shared| {
        shared.store(0);
        let copy: fn(&Shared) = |shared| {
            _ = weak_table::copy(shared.variable(1), shared.variable(0), |_| shared.instance(0).mark_weak());
        };
        race(&shared, &[release_first, copy]);
        shared.finish();
    });
}

#[test]
fn a_variable_that_always_has_a_live_object_is_never_taken_for_nil() {
    check_both_ways(|shared| {
        shared.store(0);
        let replace: fn(&Shared) = |shared| {
            shared.store(1);
            release_first(shared);
        };
        race(&shared, &[replace, |shared| assert!(shared.load_and_release())]);
        shared.finish();
    });
}

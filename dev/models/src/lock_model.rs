//! A lock lets one thread in at a time, orders what they do, and leaves none asleep.

use loom::cell::UnsafeCell;

use crate::race::{check, race, share};
use crate::sys::lock::{self, Mutex, Rank, Striped};

/// Loom reports any two accesses that are not ordered.
#[derive(Default)]
struct Counter(UnsafeCell<u32>);

impl Counter {
    fn add(&self, amount: u32) -> u32 {
        // SAFETY: loom checks the access.
        self.0.with_mut(|count| unsafe {
            *count += amount;
            *count
        })
    }
}

fn increment(mutex: &Mutex<Counter>) {
    mutex.lock().add(1);
}

/// With three, one thread can be asleep while another wakes and a third takes the lock.
#[test]
fn three_threads_take_turns() {
    check(|| {
        let mutex = share(lock::mutex(Rank::Leaf, Counter::default()));
        race(&mutex, &[increment, increment, increment]);
        assert_eq!(mutex.lock().add(0), 3);
    });
}

#[test]
fn a_holder_that_comes_back_leaves_no_sleeper() {
    check(|| {
        let mutex = share(lock::mutex(Rank::Leaf, Counter::default()));
        race(&mutex, &[|mutex| (0..2).for_each(|_| increment(mutex)), increment, increment]);
        assert_eq!(mutex.lock().add(0), 4);
    });
}

#[test]
fn trying_hides_no_sleeper() {
    check(|| {
        let mutex = share(lock::mutex(Rank::Leaf, Counter::default()));
        race(&mutex, &[increment, increment, |mutex| _ = mutex.try_lock().map(|counter| counter.add(0))]);
        assert_eq!(mutex.lock().add(0), 2);
    });
}

#[test]
fn two_stripes_taken_from_either_end_do_not_deadlock() {
    type Table = Striped<Counter, { Rank::Property as u16 }>;
    const FIRST: usize = 16;
    const SECOND: usize = 32;

    fn increment_both(table: &Table, first: usize, second: usize) {
        let (first, second) = table.lock_two(first, second);
        first.add(1);
        second.expect("the stripes differ").add(1);
    }

    check(|| {
        let table = share(Table::new());
        race(&table, &[|it| increment_both(it, FIRST, SECOND), |it| increment_both(it, SECOND, FIRST)]);
        assert_eq!([FIRST, SECOND].map(|address| table.lock(address).add(0)), [2, 2]);
    });
}

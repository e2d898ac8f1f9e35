//! A reader of the method cache sees nothing, or a value that was set for its key, together with what it points to.

use loom::cell::UnsafeCell;

use crate::cache_table::{Cache, Table, UNKNOWN};
use crate::race::{Share, check, race, share};

const KEY: usize = 8;
/// It has the same home slot as `KEY` in the first two sizes of table.
const RIVAL: usize = KEY + 8 * 16;
const OLD: usize = 100;
const NEW: usize = 200;

struct Shared {
    cache: Cache,
    /// Stands for the code of the method `NEW`.
    code: UnsafeCell<bool>,
    _empty: Box<Table>,
}

// SAFETY: loom checks each access to the cell, and the rest is the runtime's, which shares it too.
unsafe impl Sync for Shared {}
// SAFETY: as above.
unsafe impl Send for Shared {}

impl Shared {
    fn with(keys: &[usize]) -> Share<Self> {
        let empty = Box::new(Table::empty());
        // SAFETY: the box stays beside the cache.
        let cache = Cache::new(unsafe { &*std::ptr::from_ref(&*empty) });
        let shared = Self { cache, code: UnsafeCell::new(false), _empty: empty };
        keys.iter().for_each(|&key| shared.set(key, if key == KEY { OLD } else { key }));
        share(shared)
    }

    fn set(&self, key: usize, value: usize) {
        // SAFETY: each model has one writer.
        unsafe { self.cache.set(key, value) }
    }

    fn install_new(&self) {
        // SAFETY: loom checks the access.
        self.code.with_mut(|is_written| unsafe { *is_written = true });
        self.set(KEY, NEW);
    }

    fn send(&self) -> usize {
        let value = self.cache.get(KEY);
        // SAFETY: loom checks the access.
        assert!(value != NEW || self.code.with(|is_written| unsafe { *is_written }));
        value
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        // SAFETY: the threads have ended.
        unsafe { self.cache.free() }
    }
}

#[test]
fn a_fill_behind_a_collision_is_absent_or_whole() {
    for keys in [&[][..], &[RIVAL]] {
        check(move || {
            let shared = Shared::with(keys);
            race(&shared, &[Shared::install_new, |shared| assert!(matches!(shared.send(), UNKNOWN | NEW))]);
            assert_eq!(shared.send(), NEW);
        });
    }
}

#[test]
fn growth_and_replacement_never_go_back() {
    check(|| {
        let shared = Shared::with(&[RIVAL, KEY, 32, 40]);
        let grow_and_replace = |shared: &Shared| {
            shared.set(48, 48);
            shared.install_new();
        };
        let send_twice =
            |shared: &Shared| assert!(matches!([shared.send(), shared.send()], [OLD, OLD | NEW] | [NEW, NEW]));
        race(&shared, &[grow_and_replace, send_twice]);
        assert_eq!([shared.send(), shared.cache.get(RIVAL)], [NEW, RIVAL]);
    });
}

#[test]
fn forgetting_never_shows_another_key_s_value() {
    check(|| {
        let shared = Shared::with(&[KEY]);
        let forget_and_refill = |shared: &Shared| {
            // SAFETY: this is the one writer.
            unsafe { shared.cache.forget_all() };
            shared.set(RIVAL, RIVAL);
        };
        race(&shared, &[forget_and_refill, |shared| assert!(matches!(shared.send(), UNKNOWN | OLD))]);
        assert_eq!(shared.send(), UNKNOWN);
    });
}

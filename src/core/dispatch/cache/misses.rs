//! Cached misses that the resolver has had its turn at.
//!
//! objc4 empties a class's cache when it or a superclass gets any method, and every cache when a method gets another IMP.
//! Programs count on the resolver being asked again after that. Caches here are not emptied, so each such miss is noted.

use super::{Entry, fill, find};
use crate::core::class::{Realized, tree};
use crate::core::dispatch::Name;
use crate::core::runtime::Runtime;
use crate::sys::Map;

/// The names that each class has missed. Every superclass of such a class has an entry too, which may be empty.
pub type Settled = Map<Realized, Vec<Name>>;

const SETTLED: Entry = Entry::Absent { resolver_asked: true };

/// Remembers that `class` has no such method although its resolver was asked.
pub fn settle(class: Realized, name: Name, runtime: &mut Runtime) {
    let was_settled = find(*class, name) == SETTLED;
    fill(class, name, SETTLED, runtime);
    if !was_settled && find(*class, name) == SETTLED {
        let misses = &mut runtime.settled_misses;
        for ancestor in class.ancestry() {
            if misses.contains_key(&ancestor) {
                break;
            }
            misses.insert(ancestor, Vec::new());
        }
        misses.entry(class).or_default().push(name);
    }
}

/// After `changed` got methods. New class methods may be resolvers, so they bear on the instances' misses too.
pub fn reopen(changed: Realized, runtime: &mut Runtime) {
    let mut pending =
        Vec::from_iter([changed, changed.non_meta()].into_iter().filter(|it| runtime.settled_misses.contains_key(it)));
    while let Some(class) = pending.pop() {
        if let Some(names) = runtime.settled_misses.remove(&class) {
            forget(class, names, runtime);
            pending.extend(tree::children(class, runtime).filter(|it| runtime.settled_misses.contains_key(it)));
        }
    }
}

pub fn reopen_all(runtime: &mut Runtime) {
    if !runtime.settled_misses.is_empty() {
        std::mem::take(&mut runtime.settled_misses)
            .into_iter()
            .for_each(|(class, names)| forget(class, names, runtime));
    }
}

fn forget(class: Realized, names: Vec<Name>, runtime: &mut Runtime) {
    for name in names.into_iter().filter(|&name| find(*class, name) == SETTLED) {
        fill(class, name, Entry::Absent { resolver_asked: false }, runtime);
    }
}

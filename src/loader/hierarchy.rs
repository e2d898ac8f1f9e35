//! An order for `+load` that some compilers' code counts on: a walk down the class hierarchy.

use crate::core::class::Class;
use crate::sys::{Map, Set};

/// Numbers these classes and their superclasses, each before its subclasses. Of two siblings, the one whose family is
/// first listed later comes first.
pub fn ranks(listed: impl Iterator<Item = Class>) -> Map<Class, usize> {
    let mut subclasses: Map<Option<Class>, Vec<Class>> = Map::default();
    let mut seen = Set::default();
    for class in listed {
        for class in class.lineage().take_while(|&class| seen.insert(class)) {
            subclasses.entry(class.superclass()).or_default().push(class);
        }
    }
    let mut pending = subclasses.remove(&None).unwrap_or_default();
    let mut ranks = Map::default();
    while let Some(class) = pending.pop() {
        ranks.insert(class, ranks.len());
        pending.extend(subclasses.remove(&Some(class)).into_iter().flatten());
    }
    ranks
}

//! Which classes the program used, and what the runtime spent on them.

use serde::Serialize;

use crate::history::{Class, History};

#[derive(Serialize)]
pub struct UnusedClass<'a> {
    pub name: &'a str,
    pub image: &'a str,
    /// Something looked at it, though nothing sent it a message.
    realized: bool,
}

/// A class and its metaclass each have a part of their own.
#[derive(Serialize)]
pub struct Memory {
    pub ro: Part,
    pub rw: Part,
    /// Measured at exit.
    pub rwe: Option<Part>,
}

#[derive(Serialize)]
pub struct Part {
    pub count: u64,
    pub bytes: u64,
}

/// Compiled classes that got no message and no +load, and have no subclass that did.
pub fn unused_classes(history: &History) -> Vec<UnusedClass<'_>> {
    let classes = &history.classes;
    let mut used = vec![false; classes.all.len()];
    for (id, class) in classes.all.iter().enumerate() {
        if class.initialized.is_some() || !class.loads.is_empty() {
            for ancestor in classes.ancestry(id) {
                if std::mem::replace(&mut used[ancestor], true) {
                    break;
                }
            }
        }
    }
    let mut unused: Vec<_> = (classes.all.iter().zip(used))
        .filter(|(class, used)| !used && !class.is_built_in)
        .filter_map(|(class, _)| {
            Some(UnusedClass { name: &class.name, image: class.image.as_deref()?, realized: class.realized.is_some() })
        })
        .collect();
    unused.sort_by_key(|class| (class.image != history.executable, class.image, class.name));
    unused
}

impl Memory {
    pub fn new(history: &History) -> Self {
        let sum = |of: fn(&Class) -> u64| history.classes.all.iter().filter(|class| !class.is_disposed).map(of).sum();
        let rwe = Part {
            count: sum(|class| class.shape.as_ref().map_or(0, |shape| shape.rwe_count)),
            bytes: sum(|class| class.shape.as_ref().map_or(0, |shape| shape.rwe_bytes)),
        };
        Self {
            ro: Part { count: sum(|_| 2), bytes: sum(|class| class.ro_bytes) },
            rw: Part {
                count: sum(|class| 2 * u64::from(class.realized.is_some())),
                bytes: sum(|class| class.rw_bytes),
            },
            rwe: history.is_complete.then_some(rwe),
        }
    }
}

//! Which classes the program used, and what the runtime spent on them.

use serde::Serialize;

use super::collisions::Definition;
use crate::history::{Class, Code, History};

#[derive(Serialize)]
pub struct UnusedClass<'a> {
    pub name: &'a str,
    pub image: &'a str,
    /// Something looked at it, though nothing sent it a message.
    realized: bool,
}

#[derive(Serialize)]
pub struct RealizedClass<'a> {
    pub name: &'a str,
    pub image: Option<&'a str>,
    /// The runtime's function that realized it, and who called that. Both are unknown for the loader's own work.
    pub cause: Option<&'a str>,
    pub caller: Option<&'a Code>,
    initialized: bool,
    pub rwe: Option<Rwe<'a>>,
}

/// Why a class or its metaclass has an rwe.
#[derive(Serialize)]
pub struct Rwe<'a> {
    /// Measured at exit.
    pub bytes: Option<u64>,
    pub categories: Vec<Definition<'a>>,
    /// In words.
    pub reason: String,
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

/// In the order of their realization.
pub fn realized_classes(history: &History) -> Vec<RealizedClass<'_>> {
    let mut classes: Vec<_> = history.classes.all.iter().filter_map(|class| Some((class.realized?, class))).collect();
    classes.sort_by_key(|(step, _)| *step);
    let rwe = |class: &Class| {
        let categories = class.categories.iter().map(|&category| &history.classes.categories[category]);
        let categories: Vec<_> = categories
            .filter(|category| category.is_attached)
            .map(|category| Definition { name: &category.name, image: category.image.as_deref() })
            .collect();
        let names: Vec<_> = categories
            .iter()
            .map(|it| it.name.strip_prefix(&*class.name).unwrap_or(it.name).trim_matches(['(', ')']))
            .collect();
        // The last to attach are the ones that win, and the likeliest to be the user's.
        let (earlier, last) = names.split_at(names.len().saturating_sub(4));
        let rest = if earlier.is_empty() { String::new() } else { format!(", after {} more", earlier.len()) };
        let attached = (!last.is_empty()).then(|| format!("attached {}{rest}", last.join(", ")));
        let reasons: Vec<_> = attached.into_iter().chain(class.additions()).collect();
        // A root class can get copies of its instance methods, for which there is no event.
        let reason = if reasons.is_empty() { "methods copied by the runtime".to_owned() } else { reasons.join("; ") };
        Rwe { bytes: class.shape.as_ref().map(|shape| shape.rwe_bytes), categories, reason }
    };
    (classes.into_iter().map(|(step, class)| (&history.steps[step].details, class)))
        .map(|(details, class)| RealizedClass {
            name: &class.name,
            image: class.image.as_deref(),
            cause: details.cause.as_deref(),
            caller: details.caller.as_deref(),
            initialized: class.initialized.is_some(),
            rwe: class.has_rwe.then(|| rwe(class)),
        })
        .collect()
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

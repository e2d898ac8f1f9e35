//! Methods that a category shadows: one selector defined more than once on one side of a class.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::history::{Classes, MethodId, Source};
use crate::log::Side;

#[derive(Serialize)]
pub struct Collision<'a> {
    /// `-[Person greet]`.
    pub method: String,
    class: &'a str,
    side: Side,
    selector: &'a str,
    pub winner: Definition<'a>,
    /// In lookup order.
    pub losers: Vec<Definition<'a>>,
}

#[derive(Serialize)]
pub struct Definition<'a> {
    /// `Person` or `Person(Loud)`.
    pub name: &'a str,
    pub image: Option<&'a str>,
}

pub fn find(classes: &Classes) -> Vec<Collision<'_>> {
    let mut collisions = Vec::new();
    for class in classes.all.iter().filter(|class| !class.categories.is_empty()) {
        let definition = |id: MethodId| match classes.methods[id].source {
            Source::Category(category) => {
                let category = &classes.categories[category];
                Definition { name: &category.name, image: category.image.as_deref() }
            }
            _ => Definition { name: &class.name, image: classes.methods[id].original.image.as_deref() },
        };
        for side in Side::BOTH {
            let mut by_selector = BTreeMap::<&str, Vec<MethodId>>::new();
            for &id in class.lists(side).flat_map(|list| &list.methods) {
                by_selector.entry(&classes.methods[id].selector).or_default().push(id);
            }
            if side == Side::Class {
                // Every +load is called, so none is shadowed.
                by_selector.remove("load");
            }
            for (selector, mut ids) in by_selector {
                while let Some(&Source::Category(category)) = ids.first().map(|&id| &classes.methods[id].source) {
                    // Forked children may each have loaded a category of their own.
                    let is_elsewhere = |&id: &MethodId| matches!(classes.methods[id].source, Source::Category(other) if !classes.coexist(category, other));
                    let winner = definition(ids.remove(0));
                    let losers: Vec<_> = ids.iter().filter(|id| !is_elsewhere(id)).map(|&id| definition(id)).collect();
                    if !losers.is_empty() {
                        let method = side.method_name(&class.name, selector);
                        collisions.push(Collision { method, class: &class.name, side, selector, winner, losers });
                    }
                    if !ids.iter().any(is_elsewhere) {
                        break;
                    }
                    ids.retain(|id| is_elsewhere(id) || !matches!(classes.methods[*id].source, Source::Category(_)));
                }
            }
        }
    }
    collisions.sort_by_key(|collision| collision.class);
    collisions
}

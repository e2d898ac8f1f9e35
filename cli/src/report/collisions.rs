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
            for (selector, ids) in by_selector {
                if ids.len() > 1 && matches!(classes.methods[ids[0]].source, Source::Category(_)) {
                    let method = side.method_name(&class.name, selector);
                    let (winner, losers) = (definition(ids[0]), ids[1..].iter().map(|&id| definition(id)).collect());
                    collisions.push(Collision { method, class: &class.name, side, selector, winner, losers });
                }
            }
        }
    }
    collisions.sort_by_key(|collision| collision.class);
    collisions
}

//! Categories. One of an unrealized class waits here; attaching puts its lists in front of the class's.

use std::ffi::CStr;

use super::memo;
use super::method::loan;
use super::{Class, MethodList, Property, Protocol, Realized};
use crate::core::event::{self, Event};
use crate::core::runtime::Runtime;
use crate::sys::Map;
use crate::sys::options::Opt;

/// The categories of each unrealized class, in the order in which they came.
#[doc(alias("unattachedCategories"))]
pub type Waiting = Map<Class, Vec<Category>>;

#[doc(alias("category_t"))]
pub struct Category {
    pub name: &'static CStr,
    pub instance_side: Side,
    pub class_side: Side,
    pub protocols: Vec<Protocol>,
}

/// What a category adds to the class, or to the metaclass.
#[derive(Default)]
pub struct Side {
    pub methods: Option<MethodList>,
    pub properties: Vec<Property>,
}

pub fn add(class: Class, category: Category, runtime: &mut Runtime) {
    event::emit(Event::CategoryAdded(class, &category));
    let lists = [category.instance_side.methods, category.class_side.methods];
    match class.realized() {
        Some(class) => attach(class, &category, runtime),
        // Most classes have one category at most.
        None => runtime.categories.entry(class).or_insert_with(|| Vec::with_capacity(1)).push(category),
    }
    loan::category_added(class, lists, runtime);
}

#[doc(alias("attachCategories", "attachLists"))]
pub(super) fn attach(class: Realized, category: &Category, runtime: &mut Runtime) {
    event::emit(Event::CategoryAttached(class, category));
    for (class, side) in [(class, &category.instance_side), (class.meta(runtime), &category.class_side)] {
        if let Some(methods) = side.methods {
            let marks = methods.intern();
            if Opt::PrintReplacedMethods.is_on() {
                crate::upward::print_shadowed_methods(class, category.name, methods, runtime);
            }
            class.prepend_methods(methods, marks, runtime);
        }
        if !side.properties.is_empty() {
            memo::drop_answers(memo::Kind::Member, runtime);
            class.rwe_or_create(runtime).properties.push(side.properties.clone());
        }
        if !category.protocols.is_empty() && !class.is_meta() {
            memo::drop_answers(memo::Kind::Conformance, runtime);
            class.rwe_or_create(runtime).protocols.push(category.protocols.clone());
        }
    }
}

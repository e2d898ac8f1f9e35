//! The subclasses of each realized class. A root metaclass is a subclass of its root class, as lookup has it.

use super::{Realized, rw::Data};
use crate::core::runtime::Runtime;

#[derive(Clone, Copy, Default)]
pub struct Links {
    parent: Option<Realized>,
    first_child: Option<Realized>,
    previous: Option<Realized>,
    next: Option<Realized>,
}

#[cold]
pub(super) fn corrupt() -> ! {
    fatal!("Memory corruption in class list.")
}

fn links(class: Realized, runtime: &mut Runtime) -> &mut Links {
    let Data { links, .. } = class.data_mut(runtime);
    links
}

/// The head of the list that the children of `parent` are in. Root classes are the children of none.
fn first_child(parent: Option<Realized>, runtime: &mut Runtime) -> &mut Option<Realized> {
    match parent {
        Some(parent) => &mut links(parent, runtime).first_child,
        None => &mut runtime.classes.first_root,
    }
}

pub(super) fn insert(class: Realized, runtime: &mut Runtime) {
    let parent = class.parent();
    let next = first_child(parent, runtime).replace(class);
    if let Some(next) = next {
        links(next, runtime).previous = Some(class);
    }
    let own = links(class, runtime);
    *own = Links { parent, previous: None, next, ..*own };
}

pub(super) fn remove(class: Realized, runtime: &mut Runtime) {
    let Links { parent, previous, next, .. } = *links(class, runtime);
    if let Some(next) = next {
        links(next, runtime).previous = previous;
    }
    match previous {
        Some(previous) => links(previous, runtime).next = next,
        None => *first_child(parent, runtime) = next,
    }
}

fn siblings(first: Option<Realized>, runtime: &Runtime) -> impl Iterator<Item = Realized> {
    std::iter::successors(first, |class| class.data(runtime).links.next)
}

pub fn children(class: Realized, runtime: &Runtime) -> impl Iterator<Item = Realized> {
    siblings(class.data(runtime).links.first_child, runtime)
}

pub fn roots(runtime: &Runtime) -> impl Iterator<Item = Realized> {
    siblings(runtime.classes.first_root, runtime)
}

/// `top` and all its subclasses, each after its superclass.
#[doc(alias("foreach_realized_class_and_subclass"))]
pub fn family(top: Realized, runtime: &Runtime) -> impl Iterator<Item = Realized> {
    std::iter::successors(Some(top), move |&class| successor(class, top, runtime))
}

/// [`family`], for work that changes the classes but not the tree.
pub fn visit(top: Realized, runtime: &mut Runtime, mut work: impl FnMut(Realized, &mut Runtime)) {
    let mut next = Some(top);
    while let Some(class) = next {
        work(class, runtime);
        next = successor(class, top, runtime);
    }
}

fn successor(mut class: Realized, top: Realized, runtime: &Runtime) -> Option<Realized> {
    let own = &class.data(runtime).links;
    if own.parent != class.parent() {
        corrupt();
    }
    if own.first_child.is_some() {
        return own.first_child;
    }
    while class != top {
        let links = &class.data(runtime).links;
        if links.next.is_some() {
            return links.next;
        }
        class = links.parent?;
    }
    None
}

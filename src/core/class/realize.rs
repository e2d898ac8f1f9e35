//! Realizing: a class and its metaclass get their `rw` together, after their superclasses.

use super::Conventions;
use super::method::structors;
use super::rw::Rw;
use super::{Class, Flags, Header, InstanceLayout, MAX_DEPTH, Realized, category, overrides, table, tree};
use crate::core::dispatch::selector::Marks;
use crate::core::event::{self, Event};
use crate::core::runtime::Runtime;
use crate::sys::log::Text;

/// The instances of a metaclass are class records: the header and the compiler's word.
pub(super) const CLASS_LAYOUT: InstanceLayout =
    InstanceLayout { size: size_of::<Header>() + size_of::<usize>(), alignment: align_of::<Header>() };

impl Class {
    /// Takes the runtime lock if the class is not realized yet.
    #[inline]
    pub fn realize(self) -> Realized {
        #[cold]
        #[inline(never)]
        fn first_use(class: Class) -> Realized {
            let realized = class.realize_locked(&mut Runtime::lock());
            event::emit(Event::Requested(class.as_ptr().addr()));
            realized
        }

        self.realized().unwrap_or_else(|| first_use(self))
    }

    pub fn realize_locked(self, runtime: &mut Runtime) -> Realized {
        if let Some(realized) = self.realized() {
            return realized;
        }
        self.require_superclass();
        let class =
            if self.is_meta() { table::class_of(self, runtime).unwrap_or_else(|| self.unknown()) } else { self };
        // A loop, not recursion: a hierarchy can be deeper than a thread's stack.
        let mut waiting = Vec::new();
        let mut next = Some(class);
        while let Some(ancestor) = next.filter(|ancestor| ancestor.realized().is_none()) {
            if waiting.len() == MAX_DEPTH {
                fatal!("class '{class}' has a cycle among its superclasses");
            }
            ancestor.require_superclass();
            waiting.push(ancestor);
            next = ancestor.superclass();
        }
        waiting.into_iter().rev().for_each(|class| realize_pair(class, runtime));
        self.realized().unwrap_or_else(|| self.unknown())
    }

    fn require_superclass(self) {
        if let Some(superclass) = self.missing_superclass() {
            fatal!("class '{self}' is used before its superclass '{}' is loaded", Text(superclass));
        }
    }
}

/// The superclass is realized already.
#[doc(alias("realizeClassWithoutSwift", "methodizeClass"))]
fn realize_pair(class: Class, runtime: &mut Runtime) {
    let (format, ro, metaclass) = (class.format(), class.ro(), class.metaclass());
    let superclass = class.superclass().and_then(Class::realized);
    if metaclass.realized().is_some() || superclass.is_some_and(|superclass| superclass.is_meta()) {
        class.unknown();
    }
    let categories = runtime.categories.remove(&class).unwrap_or_default();
    let lists = [ro.methods(), ro.metaclass().methods()].map(|list| list.map(|list| (list, list.intern())));

    let mut flags = ro.flags();
    if let Some(superclass) = superclass {
        flags = flags.under(superclass.flags());
    }
    let category_lists = categories.iter().filter_map(|category| category.instance_side.methods);
    let marks = category_lists.map(|list| list.intern()).chain(lists[0].map(|(_, marks)| marks)).collect::<Marks>();
    if marks.contains(Marks::VOUCHES_FOR_COUNTING) && !flags.contains(Flags::COUNTS_ITSELF) {
        flags = (flags | Flags::COUNT_HEADER) - Flags::COUNT_TRAILER;
    }

    let conventions = format.conventions(superclass.map(|it| it.rw().conventions()).unwrap_or_default());
    let has_structors = !conventions.contains(Conventions::CALLS_OWN_STRUCTORS);
    if has_structors {
        flags |= structors::flags(marks);
    }
    // SAFETY: they are the class's own.
    let rw = unsafe { Rw::new(class, class, format, ro.name(), flags) };
    rw.add_conventions(conventions);
    if let Some((list, marks)) = lists[0].filter(|_| has_structors) {
        structors::keep(&rw, list, marks);
    }
    if let Some(superclass) = superclass {
        rw.set_layout(InstanceLayout { size: 0, alignment: superclass.instance_alignment() });
    }
    // SAFETY: it is the class's own format, and a class is realized once.
    rw.set_layout(unsafe { format.lay_out(class, superclass.map_or(0, Realized::unaligned_size)) });
    let pair = publish_pair(rw, class, runtime);

    for (class, list) in pair.into_iter().zip(lists) {
        if let Some((list, marks)) = list {
            class.set_base_methods(list, marks, runtime);
        }
    }
    event::emit(Event::Realized(pair[0]));
    categories.iter().for_each(|category| category::attach(pair[0], category, runtime));
}

/// Gives `class` this `rw`, and its metaclass one to match, and puts both in the tree.
pub(super) fn publish_pair(rw: Rw, class: Class, runtime: &mut Runtime) -> [Realized; 2] {
    let shared =
        Flags::SHARED_WITH_METACLASS | Flags::DYNAMIC | Flags::CONSTRUCTING | Flags::YIELDS_NAME | Flags::TRUSTED_ROOT;
    // SAFETY: a metaclass has its class's format and name.
    let meta_rw =
        unsafe { Rw::new(class.metaclass(), class, rw.format(), rw.name(), rw.flags() & shared | Flags::META) };
    meta_rw.set_layout(CLASS_LAYOUT);
    meta_rw.add_conventions(rw.conventions() - Conventions::INHERITS_CONFORMANCE);
    // The class first: whoever sees the metaclass realized relies on its class and its superclass being so.
    let pair = [rw.publish(), meta_rw.publish()];
    pair.into_iter().for_each(|class| tree::insert(class, runtime));
    overrides::inherit(pair[0], runtime);
    pair
}

//! Sharing methods without inheritance. In a *loan*, one class (the *borrower*) gets its own copies of the methods of
//! another (the *lender*), and of those that the lender's categories add later. A copy never hides a method of the
//! borrower's own.

use super::{Layout, Method, MethodList, Record};
use crate::core::class::{Class, Conventions, Realized};
use crate::core::runtime::{Guarded, Runtime};
use crate::sys::{self, Map, Set};

/// Which of two lent methods of one name the borrower answers with.
#[derive(Clone, Copy, PartialEq)]
pub enum Winner {
    First,
    Last,
}

struct Loans {
    by_lender: Map<Class, Vec<(Realized, Winner)>>,
    /// The copies made under `Winner::Last`, which a later copy with the same name replaces.
    replaceable: Set<Method>,
}

static LOANS: Guarded<Loans> = Guarded::new(Loans { by_lender: sys::map(), replaceable: sys::set() });

/// Starts a loan of the instance methods, or the class methods, of `class`, without realizing it. The borrower must not
/// be freed before the lender.
pub fn open(class: Class, is_class_side: bool, borrower: Realized, winner: Winner, runtime: &mut Runtime) {
    let lender = if is_class_side { class.metaclass() } else { class };
    LOANS.get_mut(runtime).by_lender.entry(lender).or_default().push((borrower, winner));
    let oldest_first: Vec<MethodList> = match lender.realized() {
        Some(lender) => lender.method_lists(runtime).rev().collect(),
        None => {
            let categories = runtime.categories.get(&class).into_iter().flatten();
            let sides = categories.map(|it| if is_class_side { &it.class_side } else { &it.instance_side });
            lender.ro().methods().into_iter().chain(sides.filter_map(|side| side.methods)).collect()
        }
    };
    oldest_first.into_iter().for_each(|list| lend(list, borrower, winner, runtime));
}

/// For a lender that is being freed.
pub(in crate::core::class) fn close(lender: Class, runtime: &mut Runtime) {
    LOANS.get_mut(runtime).by_lender.remove(&lender);
}

pub(in crate::core::class) fn category_added(class: Class, lists: [Option<MethodList>; 2], runtime: &mut Runtime) {
    if LOANS.get(runtime).by_lender.is_empty() {
        return;
    }
    for (lender, list) in [class, class.metaclass()].into_iter().zip(lists) {
        for (borrower, winner) in LOANS.get(runtime).by_lender.get(&lender).cloned().unwrap_or_default() {
            list.inspect(|&list| lend(list, borrower, winner, runtime));
        }
    }
}

pub fn lend(list: MethodList, borrower: Realized, winner: Winner, runtime: &mut Runtime) {
    list.intern();
    for method in list.iter().rev() {
        if borrower.own_method(method.name(), runtime).is_none_or(|own| LOANS.get(runtime).replaceable.contains(&own)) {
            // SAFETY: a lender's methods are in use, and so valid, for as long as its borrower is.
            let copy = unsafe { borrower.prepend_copy(method, runtime) };
            if winner == Winner::Last {
                LOANS.get_mut(runtime).replaceable.insert(copy);
            }
        }
    }
}

impl Realized {
    /// # Safety
    /// The method's types outlive this class.
    pub(in crate::core::class) unsafe fn prepend_copy(self, method: Method, runtime: &mut Runtime) -> Method {
        let layout = if self.follows(Conventions::TYPED_SELECTORS) { Layout::Typed } else { Layout::Untyped };
        let record = Record::new(method.name().key(), method.types_ptr(), std::ptr::null());
        // SAFETY: the caller's promise.
        unsafe { self.prepend_record(record, method.imp(), layout, runtime) }
    }
}

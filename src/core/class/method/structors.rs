//! A class's own `.cxx_construct` and `.cxx_destruct`, which are read with no lock as instances come and go.

use std::sync::atomic::Ordering::Release;

use super::MethodList;
use crate::core::class::rw::Rw;
use crate::core::class::{Conventions, Flags, Realized, tree};
use crate::core::dispatch::selector::Marks;
use crate::core::runtime::Runtime;

/// In the order of `Rw::structors`.
const KINDS: [(Marks, Flags); 2] =
    [(Marks::CXX_CONSTRUCT, Flags::HAS_CXX_CONSTRUCT), (Marks::CXX_DESTRUCT, Flags::HAS_CXX_DESTRUCT)];

/// What a class gets from methods with these marks.
pub fn flags(marks: Marks) -> Flags {
    KINDS.into_iter().filter(|&(mark, _)| marks.contains(mark)).map(|(_, flag)| flag).collect()
}

/// Keeps those of `list`, whose names have these marks between them. For the `ro`'s list it must precede publishing the
/// `rw`, since another thread may then create an instance at once.
pub fn keep(rw: &Rw, list: MethodList, marks: Marks) {
    for (slot, (mark, _)) in rw.structors.iter().zip(KINDS).filter(|&(_, (mark, _))| marks.contains(mark)) {
        if let Some(method) = list.iter().find(|method| method.name().marks().contains(mark)) {
            slot.store(method.bits(), Release);
        }
    }
}

/// After a realized class got `list`.
pub(super) fn added(class: Realized, list: MethodList, marks: Marks, runtime: &Runtime) {
    let flags = flags(marks);
    if !flags.is_empty() && !class.is_meta() && !class.follows(Conventions::CALLS_OWN_STRUCTORS) {
        keep(class.rw(), list, marks);
        tree::family(class, runtime).filter(|it| !it.is_meta()).for_each(|it| it.set_flags(flags));
    }
}

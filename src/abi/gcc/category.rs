//! The order in which categories attach and get their `+load`.
//!
//! GCC's library takes a file's categories as listed, which from gcc is last to first. Those that came before their
//! class are *early*: they follow the categories of the class's own file, the latest first. Code from gcc gets `+load` in
//! that order. Only code that was linked with the library attaches so too; otherwise the last in source order wins.

use std::ffi::CStr;

use super::records::CategoryRecord;
use crate::core::class::Class;
use crate::core::class::category::{Category, Side};
use crate::core::runtime::{Guarded, Runtime};
use crate::loader::waiting;
use crate::sys::{self, Map};

/// What is still to do for a category.
#[derive(Clone, Copy)]
pub struct Work {
    pub record: &'static CategoryRecord,
    pub attaches: bool,
}

/// By the name of the class.
static EARLY: Guarded<Map<&'static CStr, Vec<Work>>> = Guarded::new(sys::map());

impl CategoryRecord {
    pub(super) fn describe(&self) -> Category {
        Category {
            name: self.name.or_empty(),
            instance_side: Side { methods: self.instance_methods.list(), ..Side::default() },
            class_side: Side { methods: self.class_methods.list(), ..Side::default() },
            protocols: self.protocols.iter().collect(),
        }
    }
}

pub fn add_as_gcc_library(work: Work, runtime: &mut Runtime) {
    let class_name = work.record.class_name.or_empty();
    if waiting::is_defined(class_name, runtime) {
        return work.finish(runtime);
    }
    let early = EARLY.get_mut(runtime).entry(class_name).or_default();
    early.push(work);
    if early.len() == 1 {
        // The class may come through another front end.
        let finish_all = |class, runtime: &mut Runtime| take_early(class, runtime).for_each(|it| it.finish(runtime));
        waiting::when_there(class_name, finish_all, runtime);
    }
}

/// The early categories of a class, in the order in which to finish them.
pub fn take_early(class: Class, runtime: &mut Runtime) -> impl Iterator<Item = Work> + use<> {
    let name = || super::records::unregistered_name(class).or_else(|| class.name_if_known());
    let early = Some(EARLY.get_mut(runtime)).filter(|early| !early.is_empty());
    early.and_then(|early| early.remove(name()?)).into_iter().flatten().rev()
}

impl Work {
    pub fn finish(self, runtime: &mut Runtime) {
        let Work { record, attaches } = self;
        let class_name = record.class_name.or_empty();
        waiting::add_category_load(class_name, record.name.or_empty(), record.class_methods.list(), runtime);
        if attaches {
            waiting::add_category_without_load(class_name, record.describe(), runtime);
        }
    }
}

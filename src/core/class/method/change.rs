//! Adding methods and changing their IMPs. When one of these returns, every cache agrees with it.
//!
//! Events are reported after the lock is dropped, since a recorder unwinds the stack to find the caller.

use std::ffi::CStr;

use super::{Layout, Method, MethodList, Record};
use crate::core::class::Conventions;
use crate::core::class::{Realized, overrides};
use crate::core::dispatch::{Imp, Name, cache, selector};
use crate::core::event::{self, Event};
use crate::core::runtime::Runtime;

/// Fails if the class itself has a method of that name.
pub fn add(class: Realized, name: Name, imp: Option<Imp>, types: Option<&CStr>) -> bool {
    let added = {
        let runtime = &mut Runtime::lock();
        class.own_method(name, runtime).is_none().then(|| prepend(class, name, imp, types, runtime))
    };
    added.inspect(|&method| event::emit(Event::MethodAdded(class, method))).is_some()
}

/// Sets the IMP of the class's own method and returns the old one, or else adds the method.
pub fn replace(class: Realized, name: Name, imp: Option<Imp>, types: Option<&CStr>) -> Option<Imp> {
    let mut runtime = Runtime::lock();
    let Some(method) = class.own_method(name, &mut runtime) else {
        let method = prepend(class, name, imp, types, &mut runtime);
        drop(runtime);
        event::emit(Event::MethodAdded(class, method));
        return None;
    };
    let old = swap_imp(method, Some(imp?), &mut runtime);
    drop(runtime);
    event::emit(Event::MethodReplaced { method, new: imp });
    old
}

pub fn set_imp(method: Method, imp: Imp) -> Option<Imp> {
    let old = swap_imp(method, Some(imp), &mut Runtime::lock());
    event::emit(Event::MethodReplaced { method, new: Some(imp) });
    old
}

pub fn exchange(first: Method, second: Method) {
    let old = {
        let runtime = &mut Runtime::lock();
        let old = [first.imp(), second.imp()];
        swap_imp(first, old[1], runtime);
        swap_imp(second, old[0], runtime);
        old
    };
    event::emit(Event::MethodsExchanged { methods: [first, second], old });
}

fn swap_imp(method: Method, imp: Option<Imp>, runtime: &mut Runtime) -> Option<Imp> {
    let old = method.imp();
    // Even for the same IMP: whoever wrote it behind the runtime's back can announce it this way.
    overrides::imp_changed(method, runtime);
    method.store_imp(imp);
    cache::imp_changed(method, runtime);
    old
}

fn prepend(class: Realized, name: Name, imp: Option<Imp>, types: Option<&CStr>, runtime: &mut Runtime) -> Method {
    let mut layout = Layout::Untyped;
    if class.follows(Conventions::TYPED_SELECTORS) {
        layout = Layout::Typed;
        selector::register_typed(name, types);
    }
    let types = class.rwe_or_create(runtime).storage.keep_string(Some(types.unwrap_or_default()));
    // SAFETY: the class keeps the types.
    unsafe { class.prepend_record(Record::new(name.key(), types, std::ptr::null()), imp, layout, runtime) }
}

impl Realized {
    /// # Safety
    /// The record's name is interned, and its types outlive the class.
    pub(in crate::core::class) unsafe fn prepend_record(
        self,
        record: Record,
        imp: Option<Imp>,
        layout: Layout,
        runtime: &mut Runtime,
    ) -> Method {
        let record = self.rwe_or_create(runtime).storage.keep(record);
        // SAFETY: the class owns the record.
        let list = unsafe { MethodList::new(record.as_ptr(), 1, size_of::<Record>(), layout) }.expect("one record");
        let method = list.iter().next().expect("one record");
        method.store_imp(imp);
        self.prepend_methods(list, method.name().marks(), runtime);
        method
    }
}

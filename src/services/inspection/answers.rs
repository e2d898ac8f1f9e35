//! The runtime's answers to the probe. Each address that the probe passes is one that the runtime gave it.

use std::ffi::{CStr, c_char};
use std::ptr::{self, with_exposed_provenance_mut as pointer};
use std::sync::atomic::Ordering::Relaxed;

use super::interface::{self, Answer, Association, Bounds, Code, Hold, Ivar, Slice, Visitor};
use super::{message_log, stack, zombies};
use crate::core::class::ivar::Ownership;
use crate::core::class::{Class, Flags, Realized};
use crate::core::dispatch::{Sel, interception, lookup, selector};
use crate::core::object::{Object, association, weak};
use crate::core::runtime::Runtime;
use crate::sys::{Map, tsan};
use crate::{encoding, upward};

pub static RUNTIME: interface::Runtime = interface::Runtime {
    stack,
    describe,
    answer,
    version: &upward::METHODS_VERSION,
    lineage,
    ivars,
    count,
    weak_variables,
    associations,
    keeps: zombies::keeps,
};

/// # Safety
/// A class is at that address.
unsafe fn class_at(address: usize) -> Realized {
    // SAFETY: the caller's promise.
    unsafe { Class::from_ptr(pointer::<u8>(address)) }.expect("the probe passes a class").realize()
}

unsafe extern "C" fn stack(positions: *mut usize, capacity: usize) -> usize {
    // SAFETY: the probe passes the parts of a slice.
    stack::capture(unsafe { std::slice::from_raw_parts_mut(positions, capacity) }).len()
}

extern "C" fn describe(positions: Slice<usize>, mut visitor: Visitor<Code>) {
    for code in stack::describe(positions.get()) {
        let image = code.image.as_ref().map_or(ptr::null(), |image| image.path().as_ptr());
        let method = code.method.as_deref().map_or(ptr::null(), CStr::as_ptr);
        visitor.visit(Code { image, offset: code.offset, method });
    }
}

unsafe extern "C-unwind" fn answer(class: usize, selector: usize) -> Answer {
    // SAFETY: see the top of the file.
    let (class, name) = unsafe { (class_at(class), std::mem::transmute::<*mut u8, Sel>(pointer(selector)).name()) };
    let mut runtime = Runtime::lock();
    let (found, version) = (class.find_method(name, &mut runtime), upward::METHODS_VERSION.load(Relaxed));
    let must_pass = interception::has_begun(name) || message_log::is_on() || tsan::is_present();
    let imp = found.and_then(|(_, method)| method.imp());
    let is_initialized = class.flags().contains(Flags::INITIALIZED);
    drop(runtime);
    Answer {
        class_name: class.name_ptr(),
        owner_name: found.map_or(ptr::null(), |(owner, _)| owner.name_ptr()),
        is_class_method: found.map_or(class, |(owner, _)| owner).is_meta(),
        selector: name.key(),
        imp: imp.filter(|_| is_initialized && !must_pass).map_or(0, |imp| imp.address()),
        serves_lookups: !imp.is_some_and(upward::may_give_thunk),
        version: if is_initialized { version } else { 0 },
    }
}

unsafe extern "C-unwind" fn lineage(class: usize, mut visitor: Visitor<*const c_char>) {
    // SAFETY: see the top of the file.
    unsafe { class_at(class) }.lineage().for_each(|class| visitor.visit(class.name_ptr()));
}

unsafe extern "C" fn ivars(class: usize, mut visitor: Visitor<Ivar>) {
    // SAFETY: see the top of the file.
    let (class, runtime) = (unsafe { class_at(class) }, &mut Runtime::lock());
    for class in class.ancestry() {
        let declared = holds_of_properties(class, runtime);
        for ivar in class.ivars(runtime) {
            let hold = match ivar.ownership() {
                Ownership::Strong => Hold::Strong,
                Ownership::Weak | Ownership::Unretained => Hold::Unowned,
                Ownership::Unknown => {
                    ivar.name().and_then(|name| declared.get(name.to_bytes())).copied().unwrap_or(Hold::Unknown)
                }
            };
            let (record, offset) = (ivar.record(), ivar.offset().cast_unsigned());
            visitor.visit(Ivar { name: record.name, types: record.types, offset, hold, class: class.as_ptr().addr() });
        }
    }
}

/// By the name of each property's ivar. A read-only property seldom says how its ivar holds the value.
fn holds_of_properties(class: Realized, runtime: &mut Runtime) -> Map<Vec<u8>, Hold> {
    let properties = Vec::from_iter(class.properties(runtime));
    let holds = properties.iter().filter_map(|property| {
        let attributes: Vec<_> = encoding::attributes(property.attributes(runtime)?).collect();
        let value = |key: &[u8]| attributes.iter().find(|(name, _)| *name == key).map(|&(_, value)| value);
        let hold = match value(b"&").or(value(b"C")) {
            Some(_) => Hold::Strong,
            None if value(b"R").is_some() || !value(b"T")?.starts_with(b"@") => Hold::Unknown,
            None => Hold::Unowned,
        };
        Some((value(b"V")?.to_vec(), hold))
    });
    holds.collect()
}

unsafe extern "C-unwind" fn count(object: usize) -> usize {
    // SAFETY: see the top of the file.
    let object = unsafe { Object::from_ptr(pointer(object)) }.expect("the probe passes an object");
    let (class, selector) = (object.class(), sel!(c"retainCount"));
    // SAFETY: that is the method's type. Old root classes give an `unsigned`, so only the low half counts.
    let references = lookup::existing(class, selector)
        .map(|imp| unsafe { imp.cast::<unsafe extern "C-unwind" fn(Object, Sel) -> u32>()(object, selector) });
    references.map_or(usize::MAX, |references| references as usize)
}

extern "C" fn weak_variables(mut visitor: Visitor<usize>) {
    weak::listed_variables().into_iter().for_each(|address| visitor.visit(address));
}

extern "C" fn associations(mut visitor: Visitor<Association>) -> Bounds {
    // SAFETY: only the addresses are used.
    for (owner, key, value, _) in unsafe { association::all() }.into_iter().filter(|(.., policy)| policy.owns()) {
        let key_name = selector::name_at(key).map_or(ptr::null(), |name| name.key());
        visitor.visit(Association { owner: owner.address(), value: value.address(), key, key_name });
    }
    let table = association::table_memory();
    Bounds { start: table.start, end: table.end }
}

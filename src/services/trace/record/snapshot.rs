//! What is measured at exit: the shape and memory of each realized class, and the associations still alive.

use std::io::{PipeReader, PipeWriter, Read};
use std::os::fd::AsRawFd;

use super::log::{self, Entry};
use super::schema::{self, Event};
use super::{address, images};
use crate::core::class::{Class, Ivar, Realized, table};
use crate::core::dispatch::{Sel, selector};

use crate::core::object::{Object, association};
use crate::core::runtime::Runtime;
use crate::sys::memory::c_str;

/// A forked child would repeat its parent's classes and associations, so it adds nothing.
pub extern "C" fn take() {
    if let Some(mut entry) = log::was_opened_here().then(|| Entry::begin(true)).flatten() {
        classes(&mut entry, &mut Runtime::lock());
        associations(&mut entry);
        entry.add(Event::Exit {});
    }
}

fn classes(entry: &mut Entry, runtime: &mut Runtime) {
    let classes: Vec<Realized> = table::all(runtime).filter_map(Class::realized).collect();
    for class in classes {
        let rwes: Vec<usize> =
            [class, class.meta(runtime)].iter().filter_map(|class| class.rwe_bytes(runtime)).collect();
        // SAFETY: an ivar's strings live as long as its class.
        let describe =
            |ivar: &Ivar| (ivar.name().unwrap_or_default(), unsafe { c_str(ivar.record().types) }.unwrap_or_default());
        let ivars: Vec<_> = class.ivars(runtime).iter().map(describe).collect();
        let properties: Vec<_> = class.properties(runtime).map(|property| property.name()).collect();
        let protocols: Vec<_> = class.protocols(runtime).iter().map(|protocol| protocol.name()).collect();
        entry.add(Event::Shape(schema::Shape {
            class: address(*class),
            superclass: class.superclass().map(address),
            instance_size: class.instance_size() as u64,
            ivars,
            properties,
            protocols,
            rwe_count: rwes.len() as u64,
            rwe_bytes: rwes.iter().sum::<usize>() as u64,
        }));
    }
}

fn associations(entry: &mut Entry) {
    let pipe = std::io::pipe().ok();
    let describe = |object: Object| schema::Object {
        address: object.address(),
        class: pipe.as_ref().and_then(|pipe| class_address(object, pipe)).unwrap_or(0),
    };
    // SAFETY: the objects are read only by the kernel, which checks their addresses.
    for (owner, key, value, policy) in unsafe { association::all() } {
        images::locate(key);
        // SAFETY: a selector is the address of its record.
        let selector = selector::is_registered(key).then(|| unsafe { std::mem::transmute::<usize, Sel>(key) }.text());
        let (owner, value, policy) = (describe(owner), describe(value), policy.0 as u64);
        entry.add(Event::Association(schema::Association { owner, key, key_selector: selector, policy, value }));
    }
}

/// An assigned value can be any bits, and an owner can have been freed behind the runtime's back. So the kernel
/// reads the isa: where a load would crash, a write to a pipe just fails.
fn class_address(object: Object, (reader, writer): &(PipeReader, PipeWriter)) -> Option<usize> {
    if object.is_tagged() {
        return Some(object.class().as_ptr().addr());
    }
    let mut isa = [0; size_of::<usize>()];
    // SAFETY: the kernel checks the address. An aligned word lies within one page, so it is sent whole or not at all.
    let sent = unsafe { libc::write(writer.as_raw_fd(), object.as_ptr(), isa.len()) };
    (sent > 0 && (&*reader).read_exact(&mut isa).is_ok()).then(|| usize::from_ne_bytes(isa))
}

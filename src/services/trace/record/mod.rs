//! The log that the `robjc` tool reads: a line of JSON per event. `cli/src/log.rs` describes the records.
//!
//! Looking changes nothing: no class is realized and no message is sent for the log's sake, and `errno` is kept.
//! Classes and categories are described as they arrive, so the log of a program that crashes lacks only the
//! `snapshot`. Events that come under the runtime lock neither unwind nor ask the loader anything.

#[macro_use]
mod json;

mod caller;
mod images;
mod log;
mod snapshot;

use std::ffi::CStr;

use super::Event;
use crate::core::class::category::Category;
use crate::core::class::initialize::Cause;
use crate::core::class::{Class, Flags, Method, MethodList, Realized};
use crate::core::dispatch::Imp;
use crate::core::runtime::Runtime;
use crate::loader::{Image, Step};
use crate::services::block::{Block, trampoline};
use json::Json;
use log::Entry;

/// Whether the tool has asked for a log.
pub fn start() -> bool {
    log::start()
}

#[cold]
pub fn image(step: Step, image: &Image) {
    let Some(mut entry) = Entry::begin(step != Step::Added) else { return };
    match step {
        Step::Added => images::describe(image),
        Step::Mapped => entry.add("image_mapped", &fields!(header: image.range.start)),
        Step::Initialized => entry.add("image_initialized", &fields!(header: image.range.start)),
        Step::Unmapped => images::forget(&image.range),
    }
}

#[cold]
pub fn event(event: &Event) {
    let is_under_lock = matches!(
        event,
        Event::ClassAdded(..)
            | Event::ClassDisposed(_)
            | Event::Realized(_)
            | Event::CategoryAdded(..)
            | Event::CategoryAttached(..)
    );
    let Some(mut entry) = Entry::begin(!is_under_lock) else { return };
    let stack = (&raw const entry).addr();
    match *event {
        Event::ClassAdded(class, runtime) => class_added(&mut entry, class, runtime),
        Event::ClassDisposed(class) => entry.add("disposed", &fields!(class: class)),
        Event::Realized(class) => realized(&mut entry, class),
        Event::CategoryAdded(class, category) => category_added(&mut entry, class, category),
        Event::CategoryAttached(class, category) => {
            entry.add("attached", &fields!(class: *class, category: identity(category)));
        }
        Event::LoadBegan { class, category, imp } => {
            entry.add(
                "load",
                &fields!(class: *class, name: name(*class), category: category, imp: imp.address(), stack: stack),
            );
        }
        Event::InitializeBegan { class, imp, cause } => {
            let (imp, frames) = (imp.map(|imp| located(Some(imp))), caller::frames());
            entry.add(
                "initialize",
                &fields!(class: *class, name: name(*class), imp: imp, cause: cause, frames: frames, stack: stack),
            );
        }
        Event::LoadEnded | Event::InitializeEnded(_) => entry.add("end", &fields!()),
        // The methods that a class is built with are described when it is registered.
        Event::MethodAdded(class, _) if class.flags().contains(Flags::CONSTRUCTING) => {}
        Event::MethodAdded(class, method) => {
            let (method, frames) = (changed(method, method.imp()), caller::frames());
            entry.add(
                "method_added",
                &fields!(class: *class.non_meta(), side: side(class), method: method, frames: frames),
            );
        }
        Event::MethodReplaced { method, new, .. } => {
            entry.add("method_replaced", &fields!(method: changed(method, new), frames: caller::frames()));
        }
        Event::MethodsExchanged { methods: [first, second], old } => {
            let methods = (changed(first, old[1]), changed(second, old[0]));
            entry.add("methods_exchanged", &fields!(methods: methods, frames: caller::frames()));
        }
    }
}

fn class_added(entry: &mut Entry, class: Class, runtime: &Runtime) {
    let pair = [class, class.metaclass()];
    let [instance_methods, class_methods] = pair.map(|class| match class.realized() {
        Some(class) => class.methods(runtime).collect(),
        None => methods(class.format().methods(class)),
    });
    let ro_bytes = |class: &Class| {
        class.format().record_bytes(*class) + class.format().methods(*class).map_or(0, MethodList::bytes)
    };
    entry.add(
        "class",
        &fields!(
            address: class,
            name: name(class),
            superclass: class.superclass(),
            is_built_in: class.declared_flags().contains(Flags::YIELDS_NAME),
            ro_bytes: pair.iter().map(ro_bytes).sum::<usize>(),
            instance_methods: instance_methods,
            class_methods: class_methods,
        ),
    );
    if let Some(class) = class.realized() {
        realized(entry, class);
    }
}

fn realized(entry: &mut Entry, class: Realized) {
    entry.add("realized", &fields!(class: *class, rw_bytes: 2 * size_of::<crate::core::class::rw::Rw>()));
}

fn category_added(entry: &mut Entry, class: Class, category: &Category) {
    entry.add(
        "category",
        &fields!(
            address: identity(category),
            name: category.name,
            class: class,
            class_name: name(class),
            instance_methods: methods(category.instance_side.methods),
            class_methods: methods(category.class_side.methods),
        ),
    );
}

/// An address in the category's image that no other category of its class has.
fn identity(category: &Category) -> usize {
    let list = category.instance_side.methods.or(category.class_side.methods);
    list.and_then(|list| list.iter().next()).map_or(category.name.as_ptr().addr(), Method::bits)
}

fn methods(list: Option<MethodList>) -> Vec<Method> {
    list.into_iter().flat_map(MethodList::iter).collect()
}

/// A lazily named class is not asked for its name.
fn name(class: Class) -> &'static CStr {
    class.name_if_known().unwrap_or(c"<unnamed>")
}

fn side(class: Realized) -> &'static CStr {
    if class.is_meta() { c"class" } else { c"instance" }
}

fn changed(method: Method, imp: Option<Imp>) -> impl Json {
    (method.bits(), method.text(), located(imp))
}

/// Where the code is, after telling the log which file that is in. No lock may be held.
fn located(imp: Option<Imp>) -> usize {
    let address = imp.map_or(0, Imp::address);
    let address = trampoline::block_of(address).map_or(address, Block::function);
    images::locate(address);
    address
}

impl Json for Class {
    fn write(&self, out: &mut String) {
        self.as_ptr().addr().write(out);
    }
}

impl Json for Method {
    fn write(&self, out: &mut String) {
        (self.bits(), self.text(), self.imp().map_or(0, Imp::address)).write(out);
    }
}

impl Json for Cause {
    fn write(&self, out: &mut String) {
        fields!(class: name(*self.class), side: side(self.class), selector: self.selector.text()).write(out);
    }
}

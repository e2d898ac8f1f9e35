//! The log that the `robjc` tool reads: a line of JSON per event. `schema` defines the records.
//!
//! Looking changes nothing: no class is realized and no message is sent for the log's sake, and `errno` is kept.
//! Classes and categories are described as they arrive, so the log of a program that crashes lacks only the
//! `snapshot`. Events that come under the runtime lock neither unwind nor ask the loader anything.

#[macro_use]
mod json;

mod caller;
mod channel;
mod images;
mod log;
mod ring;
mod schema;
mod snapshot;

use std::cell::Cell;
use std::ffi::CStr;

use super::Event;
use crate::core::class::category::Category;
use crate::core::class::initialize::Cause;
use crate::core::class::{Class, Flags, Method, MethodList, Realized};
use crate::core::dispatch::Imp;
use crate::core::runtime::Runtime;
use crate::loader::{Image, Step};
use crate::services::block::{Block, trampoline};
use log::Entry;
use schema::Event as Logged;

type Address = usize;
type Path = std::path::PathBuf;
/// A class's name lives as long as the class, which outlasts the event that is about it.
type Text = &'static CStr;

thread_local! {
    /// The class that this thread realized last, and its metaclass, until the log has the caller. No frame can be unwound
    /// at the time, under the lock.
    static LAST_REALIZED: Cell<Option<[Address; 2]>> = const { Cell::new(None) };
}

/// Whether the tool has asked for a log.
pub fn start() -> bool {
    log::start()
}

#[cold]
pub fn image(step: Step, image: &Image) {
    let Some(mut entry) = Entry::begin(step != Step::Added) else { return };
    match step {
        Step::Added => images::describe(image),
        Step::Mapped => entry.add(Logged::ImageMapped { header: image.range.start }),
        Step::Initialized => entry.add(Logged::ImageInitialized { header: image.range.start }),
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
            | Event::Extended(_)
            | Event::Amended(..)
            | Event::CategoryAdded(..)
            | Event::CategoryAttached(..)
    );
    let Some(mut entry) = Entry::begin(!is_under_lock) else { return };
    let stack = (&raw const entry).addr();
    match *event {
        Event::ClassAdded(class, runtime) => class_added(&mut entry, class, runtime),
        Event::ClassDisposed(class) => entry.add(Logged::Disposed { class: address(class) }),
        Event::Realized(class) => {
            LAST_REALIZED.set(Some([*class, class.metaclass()].map(address)));
            realized(&mut entry, class);
        }
        Event::Requested(subject) => {
            if let Some([class, _]) = LAST_REALIZED.take().filter(|pair| pair.contains(&subject)) {
                let (function, frames) = caller::entry_and_frames();
                entry.add(Logged::Requested { class, entry: function, frames });
            }
        }
        // What a class is built with is described when it is registered.
        Event::MethodAdded(class, _) | Event::Extended(class) | Event::Amended(class, _)
            if class.flags().contains(Flags::CONSTRUCTING) => {}
        Event::Extended(class) => entry.add(Logged::Extended { class: address(*class.non_meta()) }),
        Event::Amended(class, addition) => entry.add(Logged::Amended { class: address(*class.non_meta()), addition }),
        Event::CategoryAdded(class, category) => category_added(&mut entry, class, category),
        Event::CategoryAttached(class, category) => {
            entry.add(Logged::Attached { class: address(*class), category: identity(category) });
        }
        Event::LoadBegan { class, category, imp } => {
            entry.add(Logged::Load { class: address(*class), name: name(*class), category, imp: imp.address(), stack });
        }
        Event::InitializeBegan { class, imp, cause } => entry.add(Logged::Initialize(schema::Initialize {
            class: address(*class),
            name: name(*class),
            imp: imp.map(|imp| located(Some(imp))),
            cause: cause.map(message),
            frames: caller::frames(),
            stack,
        })),
        Event::LoadEnded | Event::InitializeEnded(_) => entry.add(Logged::End {}),
        Event::MethodAdded(class, method) => entry.add(Logged::MethodAdded {
            class: address(*class.non_meta()),
            is_meta: class.is_meta(),
            method: changed(method, method.imp()),
            frames: caller::frames(),
        }),
        Event::MethodReplaced { method, new } => {
            entry.add(Logged::MethodReplaced { method: changed(method, new), frames: caller::frames() });
        }
        Event::MethodsExchanged { methods: [first, second], old } => {
            let methods = (changed(first, old[1]), changed(second, old[0]));
            entry.add(Logged::MethodsExchanged { methods, frames: caller::frames() });
        }
    }
}

fn class_added(entry: &mut Entry, class: Class, runtime: &Runtime) {
    let pair = [class, class.metaclass()];
    let [instance_methods, class_methods] = pair.map(|class| match class.realized() {
        Some(class) => class.methods(runtime).map(method).collect(),
        None => methods(class.ro().methods()),
    });
    let ro_bytes = |class: &Class| class.ro().record_bytes() + class.ro().methods().map_or(0, MethodList::bytes);
    entry.add(Logged::Class(schema::Class {
        address: address(class),
        name: name(class),
        superclass: class.superclass().map(address),
        is_built_in: class.declared_flags().contains(Flags::YIELDS_NAME),
        has_rwe: pair.iter().filter_map(|class| class.realized()).any(|class| class.has_rwe(runtime)),
        ro_bytes: pair.iter().map(ro_bytes).sum::<usize>() as u64,
        instance_methods,
        class_methods,
    }));
    if let Some(class) = class.realized() {
        realized(entry, class);
    }
}

fn realized(entry: &mut Entry, class: Realized) {
    let rw_bytes = 2 * size_of::<crate::core::class::rw::Rw>() as u64;
    entry.add(Logged::Realized { class: address(*class), rw_bytes });
}

fn category_added(entry: &mut Entry, class: Class, category: &Category) {
    entry.add(Logged::Category(schema::Category {
        address: identity(category),
        name: category.name,
        class: address(class),
        class_name: name(class),
        instance_methods: methods(category.instance_side.methods),
        class_methods: methods(category.class_side.methods),
    }));
}

/// An address in the category's image that no other category of its class has.
fn identity(category: &Category) -> usize {
    let list = category.instance_side.methods.or(category.class_side.methods);
    list.and_then(|list| list.iter().next()).map_or(category.name.as_ptr().addr(), Method::bits)
}

fn methods(list: Option<MethodList>) -> Vec<schema::Method> {
    list.into_iter().flat_map(MethodList::iter).map(method).collect()
}

fn method(method: Method) -> schema::Method {
    schema::Method { address: method.bits(), selector: method.text(), imp: method.imp().map_or(0, Imp::address) }
}

fn address(class: Class) -> Address {
    class.as_ptr().addr()
}

/// A lazily named class is not asked for its name.
fn name(class: Class) -> &'static CStr {
    class.name_if_known().unwrap_or(c"<unnamed>")
}

fn message(cause: Cause) -> schema::Message {
    schema::Message { class: name(*cause.class), is_meta: cause.class.is_meta(), selector: cause.selector.text() }
}

fn changed(method: Method, imp: Option<Imp>) -> schema::Method {
    schema::Method { address: method.bits(), selector: method.text(), imp: located(imp) }
}

/// Where the code is, after telling the log which file that is in. No lock may be held.
fn located(imp: Option<Imp>) -> usize {
    let address = imp.map_or(0, Imp::address);
    let address = trampoline::block_of(address).map_or(address, Block::function);
    images::locate(address);
    address
}

//! Watching objects and messages: zombies, the message log, and the events that the tool's probe asks for.
//!
//! The core calls this file only from slow paths. Watching makes them the only paths: the side table's filter answers
//! "maybe" for every object, and the caches hide every answer. So a program that is not watched checks nothing.

mod answers;
#[allow(dead_code, reason = "the probe uses the rest")]
mod interface;
pub mod message_log;
mod stack;
mod zombies;

use std::ffi::c_void;
use std::sync::OnceLock;

use interface::{Attach, Birth, Probe};

use crate::core::class::Class;
use crate::core::dispatch::{Sel, interception};
use crate::core::object::{Object, count, side};
use crate::core::runtime::Runtime;
use crate::sys::options::{self, Opt};

static PROBE: OnceLock<&'static Probe> = OnceLock::new();

/// Only under the tool does this ask the loader. A weak reference would be lost in a static link.
fn find_probe() -> Option<&'static Probe> {
    options::variable(c"ROBJC_PROBE")?;
    // SAFETY: the name is terminated, and the symbol has that type.
    let attach: Option<Attach> =
        unsafe { std::mem::transmute(libc::dlsym(libc::RTLD_DEFAULT, c"robjc_probe_1".as_ptr())) };
    attach?(&answers::RUNTIME)
}

/// Comes before the fork handlers are installed, so that a fork takes the probe's lock after the runtime's.
pub fn start(runtime: &mut Runtime) {
    if let Some(probe) = find_probe() {
        PROBE.get_or_init(|| probe);
    }
    if has_zombies() || hook(|probe| probe.born).is_some() {
        side::suspect_all();
    }
    if hook(|probe| probe.retained).is_some() {
        count::take_care();
        interception::watch_name(sel!(c"retain").name());
    }
    if hook(|probe| probe.sent).is_some() {
        interception::watch_all(true, runtime);
    }
}

fn hook<F>(field: impl FnOnce(&Probe) -> Option<F>) -> Option<F> {
    field(PROBE.get()?)
}

fn has_zombies() -> bool {
    PROBE.get().map_or_else(|| Opt::Zombies.is_on(), |probe| probe.misused.is_some())
}

/// The runtime has made an instance of `class`, or without one a block.
#[cold]
pub fn born(object: Object, class: Option<Class>) {
    if has_zombies() {
        zombies::note_birth(object, class, true);
    } else if let Some(born) = hook(|probe| probe.born) {
        let class_name = class.map_or(c"block", Class::name).as_ptr();
        born(&Birth { object: object.address(), class: class.map_or(0, |class| class.as_ptr().addr()), class_name });
    }
}

/// An object is given a class, or without one is dead. That is all that a library tells of those that it allocates, and
/// only the probe sees it free them.
pub fn class_changed(object: Object, class: Option<Class>, had_class: bool) {
    match class {
        _ if PROBE.get().is_none() => {}
        Some(_) if has_zombies() => zombies::note_birth(object, class, !had_class),
        Some(_) => born(object, class),
        None if has_zombies() => zombies::expect_free(object),
        None => hook(|probe| probe.died).into_iter().for_each(|died| died(object.address())),
    }
}

/// The runtime is about to free a dead object's memory. True if it must not, since a zombie is there now.
///
/// # Safety
/// The object is dead, and the caller gives up `memory`, its block from `malloc`.
#[cold]
pub unsafe fn keeps_dead(object: Object, memory: *mut c_void) -> bool {
    // SAFETY: the caller's promise.
    has_zombies() && unsafe { zombies::bury(object, memory) }
}

/// The runtime adds to an object's count, with or without a message.
#[inline]
pub fn retained(object: Object) {
    hook(|probe| probe.retained).inspect(|retained| retained(object.address()));
}

/// A message is being sent, whose method is searched from `class`.
#[inline]
pub fn sent(receiver: Object, class: Class, selector: Sel) {
    message_log::add(receiver, class, selector);
    if let Some(sent) = hook(|probe| probe.sent) {
        sent(receiver.address(), class.as_ptr().addr(), selector.as_ptr().addr());
    } else if selector.name() == sel!(c"retain").name() {
        retained(receiver);
    }
}

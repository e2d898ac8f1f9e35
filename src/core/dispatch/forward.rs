//! Messages that no method handles.
//!
//! They go to the first of: the receiver's `forwardingTargetForSelector:`, the handler of `objc_setForwardHandler`,
//! the program's lookup hooks, `-forward::`, and a fatal error. Nothing found here is cached.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::messenger::{self, Returns};
use super::{Imp, Sel, lookup};
use crate::core::class::Class;
use crate::core::object::Object;
use crate::upward;

/// Indexed by [`Returns`].
static HANDLERS: [AtomicUsize; 2] = [const { AtomicUsize::new(0) }; 2];

pub fn set_handler(returns: Returns, handler: Option<Imp>) {
    HANDLERS[returns as usize].store(handler.map_or(0, Imp::address), Release);
}

/// The forwarder for a caller that looks a method up in `class` and then calls it. A lookup hook, which may throw, is
/// asked now only if nothing comes before it.
pub fn imp(class: Class, receiver: Option<Object>, selector: Sel) -> Imp {
    let returns = Returns::of(selector);
    let hooks_come_first =
        HANDLERS[returns as usize].load(Acquire) == 0 && !may_have_target(receiver.map_or(class, Object::class));
    hooks_come_first.then(|| upward::forwarder(receiver, selector)).flatten().unwrap_or(messenger::forwarder(returns))
}

/// Whether the class has a `forwardingTargetForSelector:` other than `NSObject`'s, which answers nil.
fn may_have_target(class: Class) -> bool {
    let answerer = |class| lookup::existing(class, sel!(c"forwardingTargetForSelector:"));
    let root = class.lineage().last().filter(|root| root.name() == c"NSObject");
    answerer(class).is_some_and(|imp| root.and_then(answerer) != Some(imp))
}

/// Where a message goes from `_objc_msgForward`: the receiver to use, and the function to jump to.
#[doc(alias("_objc_forward_handler"))]
pub fn route(receiver: Object, selector: Sel, returns: Returns) -> (Object, Imp) {
    if let Some(target) = target(receiver, selector).filter(|&target| target != receiver) {
        let imp = lookup::method_for_message(target.class(), target, selector);
        return (target, imp.unwrap_or(messenger::forwarder(returns)));
    }
    // SAFETY: only `set_handler` stores there.
    let handler = unsafe { Imp::from_address(HANDLERS[returns as usize].load(Acquire)) };
    let imp = handler.or_else(|| upward::forwarder(Some(receiver), selector));
    // A hook that hands back our own forwarder has no answer either.
    let imp = imp.filter(|&imp| imp != messenger::forwarder(returns));
    let imp = imp.or_else(|| upward::last_resort(receiver, returns));
    (receiver, imp.unwrap_or_else(|| unrecognized(receiver, Some(selector))))
}

fn target(receiver: Object, selector: Sel) -> Option<Object> {
    let question = sel!(c"forwardingTargetForSelector:");
    let answer = lookup::existing(receiver.class(), question).and_then(|imp| {
        // SAFETY: that method takes a selector and returns an object.
        unsafe {
            imp.cast::<unsafe extern "C-unwind" fn(Object, Sel, Sel) -> Option<Object>>()(
                receiver,
                question,
                selector.for_program(),
            )
        }
    });
    answer.or_else(|| upward::proxy(receiver, selector))
}

pub fn unrecognized(receiver: Object, selector: Option<Sel>) -> ! {
    let class = receiver.class();
    fatal!(
        "{}[{class} {}]: unrecognized selector sent to instance {:p} (no message forward handler is installed)",
        class.sign(),
        crate::sys::log::Text(selector.map_or(c"<null selector>", Sel::text)),
        receiver.as_ptr(),
    )
}

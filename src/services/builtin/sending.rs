//! `NSObject`'s methods for sending a selector, and for refusing one.

use crate::core::class::Class;
use crate::core::dispatch::{Imp, Sel, lookup};
use crate::core::object::Object;
use crate::sys::log::Text;

type Id = Option<Object>;

/// Refuses a null selector. A class that overrides the refusal may let the caller go on.
fn checked(receiver: Object, selector: Option<Sel>) -> Option<Sel> {
    if selector.is_none() {
        refuse(receiver, None);
    }
    selector
}

fn refuse(receiver: Object, selector: Option<Sel>) {
    // SAFETY: the method takes a selector and returns nothing.
    unsafe { send!(receiver, c"doesNotRecognizeSelector:", selector => ()) }
}

pub unsafe extern "C-unwind" fn perform(receiver: Object, command: Sel, selector: Option<Sel>) -> Id {
    // SAFETY: the caller's promise; a method ignores arguments that it does not take.
    unsafe { perform_with_two(receiver, command, selector, None, None) }
}

pub unsafe extern "C-unwind" fn perform_with_one(
    receiver: Object,
    command: Sel,
    selector: Option<Sel>,
    first: Id,
) -> Id {
    // SAFETY: as above.
    unsafe { perform_with_two(receiver, command, selector, first, None) }
}

pub unsafe extern "C-unwind" fn perform_with_two(
    receiver: Object,
    _: Sel,
    selector: Option<Sel>,
    first: Id,
    second: Id,
) -> Id {
    type Method = unsafe extern "C-unwind" fn(Object, Sel, Id, Id) -> Id;
    let selector = checked(receiver, selector)?;
    // SAFETY: the caller promises a method that takes at most these objects.
    unsafe { lookup::for_send(receiver, selector).cast::<Method>()(receiver, selector, first, second) }
}

pub extern "C-unwind" fn method_for(receiver: Object, _: Sel, selector: Option<Sel>) -> Option<Imp> {
    Some(lookup::for_send(receiver, checked(receiver, selector)?))
}

pub extern "C-unwind" fn instance_method_for(class: Class, _: Sel, selector: Option<Sel>) -> Option<Imp> {
    Some(lookup::for_send_from(class, None, checked(class.into(), selector)?))
}

pub extern "C-unwind" fn forward_invocation(receiver: Object, _: Sel, invocation: Id) {
    // SAFETY: an invocation's -selector takes nothing and returns a selector.
    refuse(receiver, invocation.and_then(|invocation| unsafe { send!(invocation, c"selector" => Option<Sel>) }));
}

pub extern "C" fn does_not_recognize(receiver: Object, _: Sel, selector: Option<Sel>) {
    let (class, selector) = (receiver.class(), Text(selector.map_or(c"<null selector>", Sel::text)));
    fatal!("{}[{class} {selector}]: unrecognized selector sent to instance {receiver:p}", class.sign())
}

pub extern "C" fn needs_foundation(receiver: Object, command: Sel) {
    fatal!("{}[NSObject {command}] not available without a Foundation", receiver.class().sign())
}

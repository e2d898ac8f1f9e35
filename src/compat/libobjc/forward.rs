//! GCC's oldest form of forwarding, for programs that set no hook: `-forward::`, or else `-doesNotRecognize:`.

use crate::core::class::Conventions;
use crate::core::dispatch::messenger::Returns;
use crate::core::dispatch::{Imp, lookup};
use crate::core::object::Object;

// In shim_forward.c, since only a C compiler can give the argument frame that `-forward::` takes.
unsafe extern "C-unwind" {
    fn robjc_gcc_forward();
    fn robjc_gcc_forward_stret();
}

/// A function that passes the message to one of those methods, if the receiver has either.
pub fn last_resort(receiver: Object, returns: Returns) -> Option<Imp> {
    let class = receiver.class();
    let has = |selector| lookup::existing(class, selector).is_some();
    let is_handled =
        class.follows(Conventions::FORWARDS_WITH_FRAME) && (has(sel!(c"forward::")) || has(sel!(c"doesNotRecognize:")));
    is_handled.then(|| match returns {
        Returns::InRegisters => imp!(robjc_gcc_forward),
        Returns::InMemory => imp!(robjc_gcc_forward_stret),
    })
}

//! Beside a Foundation, a protocol is an instance of that library's `NSObject`, as in objc4.
//!
//! `Protocol` moves under it. Code for GCC's runtime may still call the categories of `Object` on a protocol, and
//! code for Apple's those of the other class named `Protocol`, so both lend their methods.

use super::builtin::{OBJECT, PROTOCOL};
use crate::core::class::method::loan::{self, Winner};
use crate::core::class::{Class, list, pair, protocol};
use crate::core::runtime::Runtime;
use crate::services::builtin;

pub fn move_under(root: Class, runtime: &mut Runtime) {
    // Any ivar after the isa would lie over the protocol's name.
    if root.realize_locked(runtime).unaligned_size() > size_of::<Class>() {
        return;
    }
    pair::set_superclass(PROTOCOL.class(), root, runtime);
    let class = PROTOCOL.class().realize_locked(runtime);

    // The root's own versions of these would count in the memory before the record.
    let counting = method_list![
        (c"retain", c"@16@0:8", itself),
        (c"autorelease", c"@16@0:8", itself),
        (c"release", c"Vv16@0:8", nothing),
        (c"dealloc", c"v16@0:8", nothing),
        (c"retainCount", c"Q16@0:8", unlimited),
    ];
    // SAFETY: the list is a static.
    unsafe { list::methods(counting, &class) }.inspect(|&list| loan::lend(list, class, Winner::Last, runtime));
    for lender in [builtin::protocol_class(), OBJECT.class()] {
        loan::open(lender, false, class, Winner::Last, runtime);
        loan::open(lender, true, class.meta(runtime), Winner::Last, runtime);
    }
    protocol::share_class(*class, runtime);
}

extern "C" fn itself(protocol: protocol::Protocol) -> protocol::Protocol {
    protocol
}

extern "C" fn nothing() {}

extern "C" fn unlimited() -> usize {
    usize::MAX
}

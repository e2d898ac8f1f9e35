//! The runtime's own classes.
use crate::class::{Class, Flags};
static_class! {
    static PROTOCOL;
    static PROTOCOL_META;
    name: c"Protocol", size: 8, flags: Flags::empty(),
    instance: { methods: method_list![(c"x", c"v", 0)] },
    class: {},
}
static_class! {
    static SUB;
    static SUB_META;
    name: c"Sub", size: 8, flags: Flags::empty(),
    superclass: PROTOCOL, PROTOCOL_META, root: PROTOCOL_META,
    instance: { methods: method_list![(c"x", c"v", register)] },
    class: { methods: method_list![] },
}
pub fn protocol_class() -> Class {
    PROTOCOL.class()
}
pub fn register(_: &mut crate::runtime::Runtime) {}

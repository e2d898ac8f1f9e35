//! The runtime's own classes: `NSObject`, `Protocol`, and those of the literals that need no Foundation.
//!
//! They are statics in the default format, and each yields its name to a later class that has it.

#[macro_use]
mod define;

mod collection;
pub mod introspection;
mod lifetime;
mod nsobject;
mod number;
mod protocol;
mod sending;
pub mod string;

pub use nsobject::{NS_OBJECT, NS_OBJECT_META};

use crate::core::class::{Class, Flags, table};
use crate::core::runtime::Runtime;

static_class! {
    static UNRECOGNIZED_TAG;
    static UNRECOGNIZED_TAG_META;
    name: c"__NSUnrecognizedTaggedPointer", size: 8, flags: Flags::PERMANENT_INSTANCES,
    superclass: NS_OBJECT, NS_OBJECT_META, root: NS_OBJECT_META,
    instance: {},
    class: {},
}

pub fn register(runtime: &mut Runtime) {
    let classes = [
        &NS_OBJECT,
        &protocol::PROTOCOL,
        &string::PLAIN_STRING,
        &string::CF_STRING,
        &collection::EMPTY_ARRAY,
        &collection::EMPTY_DICTIONARY,
        &number::NUMBER,
        &number::BOOLEAN,
        &UNRECOGNIZED_TAG,
    ];
    // A Foundation may define these symbols first. Its image then adds the classes.
    let literals = [
        (&collection::ARRAY, &collection::ARRAY_META),
        (&collection::DICTIONARY, &collection::DICTIONARY_META),
        (&number::INTEGER, &number::INTEGER_META),
        (&number::FLOAT, &number::FLOAT_META),
        (&number::DOUBLE, &number::DOUBLE_META),
    ];
    let own = literals.into_iter().filter(|(record, meta)| record.class().metaclass() == meta.class());
    for record in classes.into_iter().chain(own.map(|(record, _)| record)) {
        table::add(record.class(), std::ptr::from_ref(record).addr(), runtime);
    }
    protocol::register(runtime);
}

pub fn protocol_class() -> Class {
    protocol::PROTOCOL.class()
}

/// The class of the tagged pointers whose tag has none.
pub fn unrecognized_tag_class() -> Class {
    UNRECOGNIZED_TAG.class()
}

//! `@[]` and `@{}`, which clang compiles to references to two constants.

use super::nsobject::{itself, zero};
use super::{NS_OBJECT, NS_OBJECT_META};
use crate::core::class::Flags;
use crate::core::class::ro::ClassRecord;
use crate::core::dispatch::Sel;
use crate::core::object::Object;

/// An instance that is only an isa.
#[repr(transparent)]
struct Constant(&'static ClassRecord);

#[unsafe(no_mangle)]
static __NSArray0__: &Constant = &Constant(&EMPTY_ARRAY);

#[unsafe(no_mangle)]
static __NSDictionary0__: &Constant = &Constant(&EMPTY_DICTIONARY);

static_class! {
    pub static EMPTY_ARRAY;
    static EMPTY_ARRAY_META;
    name: c"__NSArray0", size: size_of::<Constant>(), flags: Flags::PERMANENT_INSTANCES,
    superclass: NS_OBJECT, NS_OBJECT_META, root: NS_OBJECT_META,
    instance: {
        methods: method_list![
            (c"count", c"Q16@0:8", zero),
            (c"firstObject", c"@16@0:8", zero),
            (c"lastObject", c"@16@0:8", zero),
            (c"containsObject:", c"c24@0:8@16", zero),
            (c"objectAtIndex:", c"@24@0:8Q16", beyond_the_end),
            (c"objectAtIndexedSubscript:", c"@24@0:8Q16", beyond_the_end),
            (c"countByEnumeratingWithState:objects:count:", c"Q40@0:8^v16^@24Q32", zero),
            (c"copyWithZone:", c"@24@0:8^{_NSZone=}16", itself),
        ],
    },
    class: {},
}

static_class! {
    pub static EMPTY_DICTIONARY;
    static EMPTY_DICTIONARY_META;
    name: c"__NSDictionary0", size: size_of::<Constant>(), flags: Flags::PERMANENT_INSTANCES,
    superclass: NS_OBJECT, NS_OBJECT_META, root: NS_OBJECT_META,
    instance: {
        methods: method_list![
            (c"count", c"Q16@0:8", zero),
            (c"objectForKey:", c"@24@0:8@16", zero),
            (c"objectForKeyedSubscript:", c"@24@0:8@16", zero),
            (c"countByEnumeratingWithState:objects:count:", c"Q40@0:8^v16^@24Q32", zero),
            (c"copyWithZone:", c"@24@0:8^{_NSZone=}16", itself),
        ],
    },
    class: {},
}

extern "C" fn beyond_the_end(array: Object, command: Sel, index: usize) {
    fatal!("-[{} {command}]: index {index} is beyond the end", array.class())
}

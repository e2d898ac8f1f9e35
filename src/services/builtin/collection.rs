//! The arrays and dictionaries that clang makes at compile time: `@[]` and `@{}`, and from clang 23 on, for
//! `-fobjc-runtime=macosx-11` or later, every literal of constants.

use std::slice;

use super::nsobject::itself;
use super::{NS_OBJECT, NS_OBJECT_META};
use crate::core::class::Flags;
use crate::core::class::ro::ClassRecord;
use crate::core::dispatch::Sel;
use crate::core::object::Object;
use crate::sys::Bool;

#[repr(C)]
struct Array {
    isa: &'static ClassRecord,
    count: usize,
    objects: *const Object,
}

#[repr(C)]
struct Dictionary {
    isa: &'static ClassRecord,
    options: usize,
    count: usize,
    keys: *const Object,
    objects: *const Object,
}

/// An empty literal is only an isa, because a program may hold a copy of its symbol.
#[repr(transparent)]
struct Empty(&'static ClassRecord);

#[unsafe(no_mangle)]
static __NSArray0__struct: Empty = Empty(&EMPTY_ARRAY);
#[unsafe(no_mangle)]
static __NSArray0__: &Empty = &__NSArray0__struct;

#[unsafe(no_mangle)]
static __NSDictionary0__struct: Empty = Empty(&EMPTY_DICTIONARY);
#[unsafe(no_mangle)]
static __NSDictionary0__: &Empty = &__NSDictionary0__struct;

macro_rules! array_class {
    ($(#[$export:meta])? $class:ident, $meta:ident, $name:expr, $layout:ty) => {
        static_class! {
            $(#[$export])? pub static $class;
            pub static $meta;
            name: $name, size: size_of::<$layout>(), flags: Flags::PERMANENT_INSTANCES.union(Flags::YIELDS_NAME),
            superclass: NS_OBJECT, NS_OBJECT_META, root: NS_OBJECT_META,
            instance: {
                methods: method_list![
                    (c"count", c"Q16@0:8", count::<$layout>),
                    (c"firstObject", c"@16@0:8", first::<$layout>),
                    (c"lastObject", c"@16@0:8", last::<$layout>),
                    (c"containsObject:", c"c24@0:8@16", contains::<$layout>),
                    (c"objectAtIndex:", c"@24@0:8Q16", object_at::<$layout>),
                    (c"objectAtIndexedSubscript:", c"@24@0:8Q16", object_at::<$layout>),
                    (c"countByEnumeratingWithState:objects:count:", c"Q40@0:8^v16^@24Q32", enumerate::<$layout>),
                    (c"copyWithZone:", c"@24@0:8^{_NSZone=}16", itself),
                ],
            },
            class: {},
        }
    };
}

macro_rules! dictionary_class {
    ($(#[$export:meta])? $class:ident, $meta:ident, $name:expr, $layout:ty) => {
        static_class! {
            $(#[$export])? pub static $class;
            pub static $meta;
            name: $name, size: size_of::<$layout>(), flags: Flags::PERMANENT_INSTANCES.union(Flags::YIELDS_NAME),
            superclass: NS_OBJECT, NS_OBJECT_META, root: NS_OBJECT_META,
            instance: {
                methods: method_list![
                    (c"count", c"Q16@0:8", count::<$layout>),
                    (c"objectForKey:", c"@24@0:8@16", object_for::<$layout>),
                    (c"objectForKeyedSubscript:", c"@24@0:8@16", object_for::<$layout>),
                    (c"countByEnumeratingWithState:objects:count:", c"Q40@0:8^v16^@24Q32", enumerate::<$layout>),
                    (c"copyWithZone:", c"@24@0:8^{_NSZone=}16", itself),
                ],
            },
            class: {},
        }
    };
}

array_class!(EMPTY_ARRAY, EMPTY_ARRAY_META, c"__NSArray0", Empty);
array_class!(
    #[unsafe(export_name = "OBJC_CLASS_$_NSConstantArray")]
    ARRAY,
    ARRAY_META,
    c"NSConstantArray",
    Array
);
dictionary_class!(EMPTY_DICTIONARY, EMPTY_DICTIONARY_META, c"__NSDictionary0", Empty);
dictionary_class!(
    #[unsafe(export_name = "OBJC_CLASS_$_NSConstantDictionary")]
    DICTIONARY,
    DICTIONARY_META,
    c"NSConstantDictionary",
    Dictionary
);

trait Collection {
    /// An array's objects, or a dictionary's keys.
    fn members(&self) -> &[Object] {
        &[]
    }

    /// A dictionary's objects, in the order of its keys.
    fn values(&self) -> &[Object] {
        &[]
    }
}

impl Collection for Empty {}

impl Collection for Array {
    fn members(&self) -> &[Object] {
        // SAFETY: the compiler has put that many there.
        unsafe { storage(self.objects, self.count) }
    }
}

impl Collection for Dictionary {
    fn members(&self) -> &[Object] {
        // SAFETY: the compiler has put that many there.
        unsafe { storage(self.keys, self.count) }
    }

    fn values(&self) -> &[Object] {
        // SAFETY: the compiler has put that many there.
        unsafe { storage(self.objects, self.count) }
    }
}

/// # Safety
/// `first` is null, as in an instance that was allocated, or starts that many objects.
unsafe fn storage<'a>(first: *const Object, count: usize) -> &'a [Object] {
    // SAFETY: the caller's promise.
    if first.is_null() { &[] } else { unsafe { slice::from_raw_parts(first, count) } }
}

extern "C" fn count<T: Collection>(collection: &T) -> usize {
    collection.members().len()
}

extern "C" fn first<T: Collection>(array: &T) -> Option<Object> {
    array.members().first().copied()
}

extern "C" fn last<T: Collection>(array: &T) -> Option<Object> {
    array.members().last().copied()
}

unsafe extern "C" fn object_at<T: Collection>(array: Object, command: Sel, index: usize) -> Object {
    // SAFETY: the method belongs to the class with this layout.
    let found = unsafe { &*array.as_ptr().cast::<T>() }.members().get(index);
    *found.unwrap_or_else(|| fatal!("-[{} {command}]: index {index} is beyond the end", array.class()))
}

/// A literal has few members, and the order that clang gives its keys is of no use for another class's strings.
fn position(collection: &impl Collection, wanted: Option<Object>) -> Option<usize> {
    let wanted = wanted?;
    // SAFETY: that is the method's type.
    let is_equal = |member: Object| unsafe { send!(wanted, c"isEqual:", member => Bool) } != 0;
    collection.members().iter().position(|&member| member == wanted || is_equal(member))
}

extern "C-unwind" fn contains<T: Collection>(array: &T, _: Sel, object: Option<Object>) -> Bool {
    position(array, object).is_some().into()
}

extern "C-unwind" fn object_for<T: Collection>(dictionary: &T, _: Sel, key: Option<Object>) -> Option<Object> {
    dictionary.values().get(position(dictionary, key)?).copied()
}

/// The start of the record that `for ... in` passes.
#[repr(C)]
struct Enumeration {
    is_finished: usize,
    objects: *const Object,
    mutations: *const usize,
}

extern "C" fn enumerate<T: Collection>(collection: &T, _: Sel, state: &mut Enumeration) -> usize {
    let members = if state.is_finished == 0 { collection.members() } else { &[] };
    *state = Enumeration { is_finished: 1, objects: members.as_ptr(), mutations: &0 };
    members.len()
}

//! What the runtime and the probe offer each other. The probe is the library that the `robjc` tool preloads.
//!
//! Both crates compile this file. The runtime finds the probe by the symbol `robjc_probe_1`, whose number goes up with any
//! change here that a release has. Objects, classes and selectors are plain addresses.

use std::ffi::{c_char, c_void};
use std::marker::PhantomData;
use std::sync::atomic::AtomicU64;

/// The type of that symbol. It is called once, under the runtime lock, and gives nothing if the tool is not there.
pub type Attach = extern "C" fn(&'static Runtime) -> Option<&'static Probe>;

/// The most frames that a stack keeps.
pub const STACK_DEPTH: usize = 32;

/// What the runtime tells the probe.
#[repr(C)]
pub struct Probe {
    /// An object was made, or given another class.
    pub born: Option<extern "C" fn(&Birth)>,
    pub died: Option<extern "C" fn(object: usize)>,
    /// An object was retained.
    pub retained: Option<extern "C" fn(object: usize)>,
    /// Any message was sent. `class` is where the search for its method began.
    pub sent: Option<extern "C-unwind" fn(receiver: usize, class: usize, selector: usize)>,
    /// Turns zombies on. True if the tool will show the misuse.
    pub misused: Option<extern "C" fn(&Misuse) -> bool>,
}

/// What the probe may ask the runtime.
///
/// The `unsafe` functions need a class, selector or object that the runtime gave and that still exists, or else the
/// memory that their parameters name.
#[repr(C)]
pub struct Runtime {
    /// Fills in the positions of the callers, innermost first and without the runtime's and the probe's, and counts them.
    pub stack: unsafe extern "C" fn(positions: *mut usize, capacity: usize) -> usize,
    /// Describes each of these addresses of code, in order.
    pub describe: extern "C" fn(Slice<usize>, Visitor<Code>),
    pub answer: unsafe extern "C-unwind" fn(class: usize, selector: usize) -> Answer,
    /// Goes up whenever an [`Answer`] may have changed.
    pub version: &'static AtomicU64,
    /// The class, then each superclass.
    pub lineage: unsafe extern "C-unwind" fn(class: usize, Visitor<*const c_char>),
    /// Inherited ones too.
    pub ivars: unsafe extern "C" fn(class: usize, Visitor<Ivar>),
    /// The retain count, or `usize::MAX` if the object does not tell.
    pub count: unsafe extern "C-unwind" fn(object: usize) -> usize,
    /// The address of each weak variable that holds an object's address.
    pub weak_variables: extern "C" fn(Visitor<usize>),
    /// Visits those that own their value, and gives the bounds of the static memory that leads to them all.
    pub associations: extern "C" fn(Visitor<Association>) -> Bounds,
    /// Called in place of `free`. True if the memory now holds a zombie, and the runtime will free it later.
    pub keeps: unsafe extern "C" fn(memory: *mut c_void) -> bool,
}

#[repr(C)]
pub struct Birth {
    pub object: usize,
    /// Zero for a block.
    pub class: usize,
    pub class_name: *const c_char,
}

/// A use of a freed object.
#[repr(C)]
pub struct Misuse<'a> {
    pub object: usize,
    pub class_name: *const c_char,
    /// Null if the object was called as a block, or freed again.
    pub selector: *const c_char,
    /// The whole of it in a sentence.
    pub summary: *const c_char,
    pub used: Slice<'a, usize>,
    pub freed: Slice<'a, usize>,
    pub allocated: Slice<'a, usize>,
}

#[repr(C)]
pub struct Code {
    /// Null for code in no file.
    pub image: *const c_char,
    /// From the image's header.
    pub offset: usize,
    /// Such as `-[Person greet]`, or null.
    pub method: *const c_char,
}

#[repr(C)]
pub struct Answer {
    pub class_name: *const c_char,
    /// The class that has the method, or null if the message is forwarded.
    pub owner_name: *const c_char,
    pub is_class_method: bool,
    pub selector: *const c_char,
    /// Zero if each such message must pass through the runtime.
    pub imp: usize,
    /// A lookup gives that very function.
    pub serves_lookups: bool,
    /// The answer holds while [`Runtime::version`] has this value, which is never zero.
    pub version: u64,
}

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub enum Hold {
    /// Neither ARC nor a property says.
    Unknown,
    Strong,
    /// Weak or unretained.
    Unowned,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Ivar {
    pub name: *const c_char,
    pub types: *const c_char,
    pub offset: usize,
    pub hold: Hold,
    /// The class that declares it.
    pub class: usize,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Association {
    pub owner: usize,
    pub value: usize,
    pub key: usize,
    /// Null unless the key is a selector.
    pub key_name: *const c_char,
}

#[repr(C)]
pub struct Bounds {
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Slice<'a, T>(*const T, usize, PhantomData<&'a [T]>);

impl<'a, T> Slice<'a, T> {
    pub fn new(items: &'a [T]) -> Self {
        Slice(items.as_ptr(), items.len(), PhantomData)
    }

    pub fn get(&self) -> &'a [T] {
        // SAFETY: these are the parts of a slice with that lifetime.
        unsafe { std::slice::from_raw_parts(self.0, self.1) }
    }
}

/// A closure that can cross between the two libraries.
#[repr(C)]
pub struct Visitor<'a, T>(*mut c_void, unsafe extern "C" fn(*mut c_void, &T), PhantomData<&'a mut ()>);

impl<'a, T> Visitor<'a, T> {
    pub fn new<F: FnMut(&T)>(closure: &'a mut F) -> Self {
        unsafe extern "C" fn call<T, F: FnMut(&T)>(closure: *mut c_void, item: &T) {
            // SAFETY: `new` paired this function with a closure of that type.
            unsafe { (*closure.cast::<F>())(item) }
        }
        Visitor(std::ptr::from_mut(closure).cast(), call::<T, F>, PhantomData)
    }

    pub fn visit(&mut self, item: T) {
        // SAFETY: the closure is still borrowed.
        unsafe { (self.1)(self.0, &item) }
    }
}

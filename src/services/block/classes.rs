//! Blocks as objects: `_NSBlock`, which Foundations add methods to, and a subclass for each place a block can be.
//!
//! Compilers use the address of `_NSConcreteStackBlock` as an isa, so that symbol is the class record itself. Another
//! library may define the symbol first; nothing here reads or writes more of it than [`Place::is_class`] vouches for.

use std::ffi::{CStr, c_void};

use super::Block;
use crate::core::class::Conventions;
use crate::core::class::ro::{ClassRecord, Ro};
use crate::core::class::{self, Class, Flags};
use crate::core::dispatch::Sel;
use crate::core::object::pool;
use crate::core::runtime::Runtime;
use crate::services::builtin::{NS_OBJECT, NS_OBJECT_META};

static_class! {
    static BASE;
    static BASE_META;
    name: c"_NSBlock", size: size_of::<usize>(), flags: Flags::YIELDS_NAME,
    superclass: NS_OBJECT, NS_OBJECT_META, root: NS_OBJECT_META,
    instance: {
        methods: method_list![
            (c"copy", c"@16@0:8", copy),
            (c"copyWithZone:", c"@24@0:8^{_NSZone=}16", copy),
            (c"retain", c"@16@0:8", retain),
            (c"release", c"Vv16@0:8", release),
            (c"autorelease", c"@16@0:8", autorelease),
            (c"retainCount", c"Q16@0:8", retain_count),
            (c"_tryRetain", c"c16@0:8", try_retain),
            (c"_isDeallocating", c"c16@0:8", is_deallocating),
            (c"retainWeakReference", c"c16@0:8", try_retain),
            (c"allowsWeakReference", c"c16@0:8", is_alive),
        ]
    },
    class: {},
}

extern "C-unwind" fn copy(block: Block, _: Sel) -> Block {
    block.copy()
}

/// A library that has adopted blocks counts on `-retain` to move one off the stack: its timers do no more to keep one.
extern "C-unwind" fn retain(block: Block, _: Sel) -> Block {
    if is_adopted() { block.copy() } else { block.retain() }
}

unsafe extern "C-unwind" fn release(block: Block, _: Sel) {
    // SAFETY: the sender gives up a reference.
    unsafe { block.release() }
}

/// A pool would outlive a stack block.
unsafe extern "C-unwind" fn autorelease(block: Block, _: Sel) -> Block {
    if block.flags().is_on_heap() {
        // SAFETY: the sender gives up a reference.
        unsafe { pool::add(block.as_object()) };
    }
    block
}

extern "C" fn retain_count(block: Block, _: Sel) -> usize {
    block.flags().references()
}

extern "C" fn try_retain(block: Block, _: Sel) -> bool {
    block.try_retain()
}

extern "C" fn is_deallocating(block: Block, _: Sel) -> bool {
    block.is_deallocating()
}

extern "C" fn is_alive(block: Block, _: Sel) -> bool {
    !block.is_deallocating()
}

/// The class of the blocks in one place.
pub struct Place {
    /// Whichever definition the dynamic linker chose.
    symbol: *const ClassRecord,
    /// The symbol's.
    pub name: &'static CStr,
    metaclass: &'static ClassRecord,
    ro: &'static Ro,
}

macro_rules! place {
    ($place:ident, $symbol:literal, $name:expr, $flags:expr) => {
        pub fn $place() -> Place {
            const FLAGS: Flags = $flags.union(Flags::YIELDS_NAME);
            static RO: Ro = Ro::builtin($name, 0, size_of::<usize>(), FLAGS);
            static META_RO: Ro = Ro::builtin($name, Ro::META, size_of::<ClassRecord>(), FLAGS);
            static META: ClassRecord =
                // SAFETY: they are statics.
                unsafe { ClassRecord::new(&raw const NS_OBJECT_META, &raw const BASE_META, &META_RO) };
            #[unsafe(export_name = $symbol)]
            static RECORD: ClassRecord =
                // SAFETY: they are statics.
                unsafe { ClassRecord::new(&raw const META, &raw const BASE, &RO) };
            // SAFETY: the text has one NUL, at its end.
            let name = unsafe { CStr::from_bytes_with_nul_unchecked(concat!($symbol, "\0").as_bytes()) };
            Place { symbol: &raw const RECORD, name, metaclass: &META, ro: &RO }
        }
    };
}

place!(stack, "_NSConcreteStackBlock", c"__NSStackBlock__", Flags::empty());
place!(heap, "_NSConcreteMallocBlock", c"__NSMallocBlock__", Flags::empty());
place!(global, "_NSConcreteGlobalBlock", c"__NSGlobalBlock__", Flags::PERMANENT_INSTANCES);

pub fn places() -> [Place; 3] {
    [stack(), heap(), global()]
}

impl Place {
    pub fn symbol(&self) -> *const ClassRecord {
        self.symbol
    }

    /// False if the symbol is another library's, which is all zero, or a copy relocation too short for the record.
    pub fn is_class(&self) -> bool {
        // SAFETY: every definition has the first word. If that is the runtime's, more data follows the symbol.
        unsafe {
            self.symbol.cast::<*const ClassRecord>().read_volatile() == self.metaclass && (*self.symbol).ro() == self.ro
        }
    }

    fn class(&self) -> Option<Class> {
        // SAFETY: the record is whole, and static.
        self.is_class().then(|| unsafe { (*self.symbol).class() })
    }

    /// Makes another library's definition into the class.
    ///
    /// # Safety
    /// It has room for a class record, and holds nothing.
    pub unsafe fn move_in(&self, runtime: &mut Runtime) {
        // SAFETY: the caller's promise.
        unsafe { self.symbol.cast_mut().write(ClassRecord::new(self.metaclass, &raw const BASE, self.ro)) };
        self.register(runtime);
    }

    /// Gives the class its name, unless that is taken. Returns false if the symbol is no class.
    pub fn register(&self, runtime: &mut Runtime) -> bool {
        if let Some(class) = self.class().filter(|class| class::table::find(class.name(), runtime).is_none()) {
            class::table::add(class, 0, runtime);
        }
        self.is_class()
    }
}

/// Whether a heap block's isa is a class. compiler-rt's runtime leaves the stack's isa in its copies.
pub fn is_class(isa: *const c_void) -> bool {
    [heap(), stack()].iter().any(|place| place.symbol == isa.cast() && place.is_class())
}

fn all() -> impl Iterator<Item = Class> {
    std::iter::once(BASE.class()).chain(places().into_iter().filter_map(|place| place.class()))
}

pub fn register(runtime: &mut Runtime) {
    all().for_each(|class| class::table::add(class, 0, runtime));
}

fn is_adopted() -> bool {
    BASE.class().superclass() != Some(NS_OBJECT.class())
}

/// Puts `superclass` in the place of the runtime's `NSObject`, if nothing has been put there yet.
#[cfg(target_os = "linux")]
pub fn adopt(superclass: Class) -> bool {
    let runtime = &mut Runtime::lock();
    if is_adopted() {
        return false;
    }
    // Realized first, so that they do not inherit how the new ancestor lays out and counts its instances.
    all().for_each(|class| _ = class.realize_locked(runtime));
    // ARC takes `objc_retain` to return its argument, and would leak the copy that the message now makes.
    // But a Foundation whose `-retain` has become that function needs the copy.
    let needs_copy = superclass.realize_locked(runtime).follows(Conventions::RETAINS_BY_FUNCTION);
    if let Some(class) = stack().class().filter(|_| !needs_copy && !super::count::is_shared_with_compiler_rt()) {
        class.realize_locked(runtime).set_flags(Flags::PERMANENT_INSTANCES);
    }
    class::pair::set_superclass(BASE.class(), superclass, runtime);
    true
}
